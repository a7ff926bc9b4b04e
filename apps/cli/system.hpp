#pragma once
#include <cstdio>
#include <string>
#include <vector>

// All in which the command line's hosts differ.
namespace subpixel::cli {
/// What follows the program's name, in UTF-8.
std::vector<std::string> arguments_of(int argc, char** argv);

/// Makes standard output carry bytes as they are, so that a trace or a patch is the same on every system.
void use_plain_output();

bool is_terminal(std::FILE* stream);
}  // namespace subpixel::cli
