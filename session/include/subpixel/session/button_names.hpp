#pragma once
#include <string>
#include <vector>

#include "subpixel/core/input.hpp"

namespace subpixel {
/// One at a time, in the order in which keys are written.
std::vector<Pad> each_button(Pad buttons);
/// "Up" or "A".
std::string name_of_button(Pad button);
}  // namespace subpixel
