#pragma once
#include "subpixel/commands/command.hpp"

namespace subpixel::commands {
/// The job `jobs`, which describes every other job and its options, so that a binding needs no list of its own.
std::unique_ptr<Command> make_job_list();
}  // namespace subpixel::commands
