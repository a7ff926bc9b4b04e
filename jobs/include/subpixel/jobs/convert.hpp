#pragma once
#include <optional>
#include <string>
#include <vector>

#include "subpixel/formats/inputs.hpp"

namespace subpixel {
struct Conversion {
    Path input;
    Path output;  ///< A trace, a key file or a movie, by its extension.
    InputOptions options{};
    std::optional<Path> into{};  ///< A movie that the output is to be a copy of, with the input in it.
    /// The row of the output movie at which the input begins. Without `into`, the rows before it are idle.
    std::optional<std::size_t> at{};
};

struct Converted {
    std::size_t rows = 0;  ///< Those that came from the input.
    std::vector<std::string> notes;
};

Converted convert_inputs(const Conversion& conversion);
}  // namespace subpixel
