#pragma once
#include <optional>
#include <string>
#include <vector>

#include "subpixel/jobs/input_request.hpp"
#include "subpixel/jobs/scenario.hpp"

namespace subpixel::lab {
struct Options {
    std::optional<Path> scenario;
    std::optional<std::string> lesson;
    Overrides overrides;
    InputRequest input;
    std::optional<std::size_t> frame;
    std::optional<Path> screenshot;
    std::optional<Path> gif;
    std::optional<std::size_t> until;  ///< The GIF's last frame.
    bool force = false;                ///< See Outputs.
    int width = 0;                     ///< 0 to suit the display.
    int height = 0;
    std::string panel;  ///< Empty for the one that suits the game.
    bool roll = false;
    bool compact = false;
    bool touch = false;
    bool hint = false;
    std::vector<std::string> overlays;
    std::vector<std::string> plots;
    double zoom = 1;
    std::optional<double> speed;

    [[nodiscard]] bool windowless() const { return screenshot || gif; }
};

/// Nothing if the arguments asked only for help or the version, which has then been printed.
std::optional<Options> parse_options(int argc, char** argv);
}  // namespace subpixel::lab
