#pragma once
#include <set>
#include <string_view>

#include "subpixel/commands/options.hpp"

namespace subpixel::commands {
/// Gives the options their values from a JSON object, and returns those that got any. Throws Error, naming `job`, for
/// an option that is unknown or of the wrong type.
std::set<const Option*> read_options(std::string_view job, const Options& options, std::string_view json);
}  // namespace subpixel::commands
