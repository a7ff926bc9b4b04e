#pragma once
#include <string>

#include "subpixel/commands/command.hpp"

// What `--help` prints. packaging/make-manual makes the manual page from it.
namespace subpixel::cli {
/// For the whole program.
std::string program_help();
/// For one command, or for a group of them.
std::string command_help(const commands::CommandInfo& info);
}  // namespace subpixel::cli
