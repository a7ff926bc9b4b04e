#pragma once
#include <optional>
#include <string>
#include <vector>

#include "subpixel/jobs/scenario.hpp"

namespace subpixel::lab {
struct Options {
    std::optional<Path> scenario;
    Overrides overrides;
    std::optional<Path> input;
    std::size_t from_row = 0;
    std::optional<std::string> keys;
    std::optional<std::size_t> frame;
    std::optional<Path> screenshot;
    int width = 0;  ///< 0 to suit the display.
    int height = 0;
    std::string panel = "rules";
    std::vector<std::string> overlays;
    std::vector<std::string> plots;
    double zoom = 1;
};

/// Nothing if the arguments asked only for help or the version, which has then been printed.
std::optional<Options> parse_options(int argc, char** argv);
}  // namespace subpixel::lab
