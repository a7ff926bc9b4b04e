#include "speaker.hpp"

namespace subpixel::lab {
void Speaker::connect() {
    if (connected() || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    SDL_AudioSpec wanted{};
    wanted.freq = Synthesiser::sample_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 1;
    wanted.samples = 512;  // 11 ms, which is less than a step.
    wanted.userdata = &synthesiser_;
    wanted.callback = [](void* synthesiser, Uint8* bytes, int size) {
        static_cast<Synthesiser*>(synthesiser)->render({reinterpret_cast<float*>(bytes), size / sizeof(float)});
    };
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    SDL_PauseAudioDevice(device_, 0);
}

void Speaker::play(std::span<const Cue> cues, Events events) {
    if (!on || !connected() || events == Events{}) return;
    SDL_LockAudioDevice(device_);
    synthesiser_.play(cues, events);
    SDL_UnlockAudioDevice(device_);
}
}  // namespace subpixel::lab
