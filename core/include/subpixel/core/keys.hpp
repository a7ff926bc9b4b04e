#pragma once
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "subpixel/core/input.hpp"

namespace subpixel {
/// S is Start, E is Select and M is Mode.
inline constexpr std::string_view button_letters = "UDLRABCXYZSEM";

/// Reads `RA`, in any order or case; `.` is no button. Throws Error for a letter that is outside `allowed` or
/// comes twice.
Pad parse_pad(std::string_view letters, Pad allowed = button::every);
std::string to_string(Pad pad);

/// Reads one step: `RA`, `RA|L` for two players, or `RA~2` for one that comes after two frames of lag.
Input parse_input(std::string_view letters, Pad allowed = button::every);
std::string to_string(Input input);

/// Splits typed input into its runs (`R*30`). Spaces, commas and semicolons separate them, and `#` starts a comment.
std::vector<std::string> split_keys(std::string_view keys);

/// The same, without keeping them all.
void for_each_run(std::string_view keys, const std::function<void(std::string_view)>& visit);

/// Reads typed input such as `R*30 RA*4 .*20` and adds one entry a step to `inputs`. `RRRR` is `R*4`.
void append_keys(std::vector<Input>& inputs, std::string_view keys, Pad allowed = button::every);
std::vector<Input> parse_keys(std::string_view keys, Pad allowed = button::every);
std::string to_keys(std::span<const Input> inputs);
}  // namespace subpixel
