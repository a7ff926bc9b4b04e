#pragma once
#include <stdexcept>

namespace subpixel {
/// Bad input. The message names the place and the cure, and is fit to show a user as it is.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};
}  // namespace subpixel
