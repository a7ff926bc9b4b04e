// Which of the `chain` job's options go together.
#pragma once
#include "subpixel/puyo/chain_job.hpp"

namespace subpixel::puyo {
enum class ChainTask : std::uint8_t { table, solo, build, finesse, resolve, search };

/// Throws Error for an option that would do nothing in that task.
void check_options(const ChainRequest& request, ChainTask task);
}  // namespace subpixel::puyo
