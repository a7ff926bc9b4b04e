#pragma once
#include <SDL.h>

#include "subpixel/session/synthesiser.hpp"

namespace subpixel::lab {
/// The synthesiser on the default sound device. Without a device it is silent.
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker() { SDL_CloseAudioDevice(device_); }

    bool on = true;

    void connect();
    [[nodiscard]] bool connected() const { return device_ != 0; }
    void play(std::span<const Cue> cues, Events events);

private:
    Synthesiser synthesiser_;
    SDL_AudioDeviceID device_ = 0;
};
}  // namespace subpixel::lab
