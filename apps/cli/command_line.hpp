#pragma once
#include <string>
#include <vector>

namespace subpixel::cli {
/// Parses the arguments, runs the command, reports any error and gives the exit status.
int run_command_line(const std::vector<std::string>& arguments);
}  // namespace subpixel::cli
