#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "subpixel/adapter/cue.hpp"

namespace subpixel {
/// Mixes the tones that a game's events call for, in mono.
class Synthesiser {
public:
    static constexpr int sample_rate = 48'000;

    /// Starts and stops tones as the cues for `events` say. A tone that is still sounding starts again.
    void play(std::span<const Cue> cues, Events events);
    /// Overwrites `samples` with the next of the sound, from -1 to 1.
    void render(std::span<float> samples);

private:
    struct Voice {
        const Cue* cue = nullptr;
        double seconds = 0;
        double phase = 0;  ///< In cycles, from 0 to 1.
        double noise = 1;  ///< Noise holds one random level for a cycle.
    };

    double next_sample(Voice& voice);

    std::vector<Voice> voices_;
    std::uint16_t noise_register_ = 1;
};
}  // namespace subpixel
