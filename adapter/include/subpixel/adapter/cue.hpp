#pragma once
#include <cstdint>

#include "subpixel/core/events.hpp"

namespace subpixel {
/// A sound to synthesise: one sweep that fades out.
struct Tone {
    enum class Wave : std::uint8_t { square, triangle, sine, noise };

    Wave wave = Wave::square;
    double start_hertz = 0;
    double end_hertz = 0;
    double seconds = 0;  ///< 0 for silence.
};

/// What a front end does when an event is raised.
struct Cue {
    Events event{};
    Tone tone{};
    Events silences{};   ///< Stops the tones that these events started.
    int camera_lag = 0;  ///< Steps, this one included, for which the camera stops following x.
    int shake = 0;       ///< The view moves by this many pixels, then minus that, then by one less, down to 1.
    bool dust = false;   ///< A puff at the player's feet.
};
}  // namespace subpixel
