#pragma once
#include "journal.hpp"
#include "subpixel/adapter/coaching.hpp"

namespace subpixel::puyo {
/// The frames that the last finished move lost, what became of any motion cancel, and better keys.
std::vector<Remark> review_last_move(const Journal& journal);
}  // namespace subpixel::puyo
