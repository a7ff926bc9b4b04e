#include "subpixel/session/synthesiser.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace subpixel {
namespace {
constexpr double volume = 0.2;
/// A tone that began at full volume would click.
constexpr double attack_seconds = 0.002;
/// Square waves and noise sound much louder than the other two at one amplitude.
constexpr double harsh_level = 0.5;
constexpr std::uint16_t noise_taps = 0xB400;  // A maximal 16-bit shift register.
}  // namespace

void Synthesiser::play(std::span<const Cue> cues, Events events) {
    for (const Cue& cue : cues) {
        if (!events.any(cue.event)) continue;
        std::erase_if(voices_,
                      [&](const Voice& voice) { return voice.cue == &cue || voice.cue->event.any(cue.silences); });
        if (cue.tone.seconds > 0) voices_.push_back({&cue});
    }
}

double Synthesiser::next_sample(Voice& voice) {
    const Tone& tone = voice.cue->tone;
    const double progress = std::min(1.0, voice.seconds / tone.seconds);
    const double envelope = std::min(1.0, voice.seconds / attack_seconds) * (1 - progress);
    voice.seconds += 1.0 / sample_rate;
    voice.phase += std::lerp(tone.start_hertz, tone.end_hertz, progress) / sample_rate;
    if (voice.phase >= 1) {
        voice.phase -= std::floor(voice.phase);
        const bool bit = (noise_register_ & 1) != 0;
        noise_register_ = static_cast<std::uint16_t>(noise_register_ >> 1 ^ (bit ? noise_taps : 0));
        voice.noise = bit ? 1 : -1;
    }
    switch (tone.wave) {
        case Tone::Wave::square:
            return envelope * (voice.phase < 0.5 ? harsh_level : -harsh_level);
        case Tone::Wave::triangle:
            return envelope * (4 * std::abs(voice.phase - 0.5) - 1);
        case Tone::Wave::sine:
            return envelope * std::sin(2 * std::numbers::pi * voice.phase);
        case Tone::Wave::noise:
            break;
    }
    return envelope * voice.noise * harsh_level;
}

void Synthesiser::render(std::span<float> samples) {
    for (float& sample : samples) {
        double sum = 0;
        for (Voice& voice : voices_) sum += next_sample(voice);
        sample = static_cast<float>(std::clamp(sum * volume, -1.0, 1.0));
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.seconds >= voice.cue->tone.seconds; });
}
}  // namespace subpixel
