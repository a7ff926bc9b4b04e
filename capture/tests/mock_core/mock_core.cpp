// A libretro core with a Genesis's work RAM and pad, and no CPU. Its "ROM" is text: each line is one video frame, and
// lists the bytes to store as pairs of a decimal offset and value. Once a line has stored a 1 at `runs_like_sonic`, it
// also counts video frames and pauses as Sonic 2 does.
#include <libretro.h>

#include <array>
#include <cstdio>
#include <sstream>
#include <string>

namespace {
retro_environment_t environment;
retro_input_state_t input_state;
std::istringstream script;
std::array<std::uint16_t, 0x8000> words;  // In the host's order, as real cores keep them.

constexpr unsigned runs_like_sonic = 1, pad_at = 0xF604, frame_count_at = 0xFE0E, start_bit = 0x80;
bool paused;

void store(unsigned offset, unsigned value) {
    const unsigned shift = offset % 2 == 0 ? 8 : 0;
    std::uint16_t& word = words.at(offset / 2);
    word = (word & ~(0xFF << shift)) | (value & 0xFF) << shift;
}

/// Where the Sonic games keep the pad, in their order: Up, Down, Left, Right, B, C, A, Start.
unsigned store_pad() {
    constexpr std::array ids{RETRO_DEVICE_ID_JOYPAD_UP,    RETRO_DEVICE_ID_JOYPAD_DOWN, RETRO_DEVICE_ID_JOYPAD_LEFT,
                             RETRO_DEVICE_ID_JOYPAD_RIGHT, RETRO_DEVICE_ID_JOYPAD_B,    RETRO_DEVICE_ID_JOYPAD_A,
                             RETRO_DEVICE_ID_JOYPAD_Y,     RETRO_DEVICE_ID_JOYPAD_START};
    unsigned held = 0;
    for (unsigned bit = 0; bit < ids.size(); ++bit) held |= input_state(0, RETRO_DEVICE_JOYPAD, 0, ids[bit]) << bit;
    const unsigned pressed = held & ~(words[pad_at / 2] >> 8);
    store(pad_at, held);
    return pressed;
}
}  // namespace

unsigned retro_api_version() { return RETRO_API_VERSION; }
void retro_set_environment(retro_environment_t callback) { environment = callback; }
void retro_set_input_state(retro_input_state_t callback) { input_state = callback; }
void retro_set_video_refresh(retro_video_refresh_t /*callback*/) {}
void retro_set_audio_sample(retro_audio_sample_t /*callback*/) {}
void retro_set_audio_sample_batch(retro_audio_sample_batch_t /*callback*/) {}
void retro_set_input_poll(retro_input_poll_t /*callback*/) {}
void retro_init() { std::puts("mock: hello"); }
void retro_deinit() { std::puts("mock: goodbye"); }
void retro_unload_game() {}
void retro_get_system_info(retro_system_info* info) { info->library_name = "Mock"; }
void retro_get_system_av_info(retro_system_av_info* /*info*/) {}
unsigned retro_get_region() { return RETRO_REGION_NTSC; }
void retro_set_controller_port_device(unsigned /*port*/, unsigned device) { std::printf("mock: pad %X\n", device); }
void retro_cheat_set(unsigned /*index*/, bool /*enabled*/, const char* code) { std::printf("mock: code %s\n", code); }
void* retro_get_memory_data(unsigned /*id*/) { return words.data(); }
std::size_t retro_get_memory_size(unsigned /*id*/) { return sizeof words; }

void retro_reset() {
    script.clear();
    script.seekg(0);
}

bool retro_load_game(const retro_game_info* game) {
    words = {};
    paused = false;
    retro_reset();
    retro_variable region{"genesis_plus_gx_region_detect", nullptr};
    if (environment(RETRO_ENVIRONMENT_GET_VARIABLE, &region)) std::printf("mock: region %s\n", region.value);
    script.str(std::string(static_cast<const char*>(game->data), game->size));
    if (script.peek() != '!') return true;
    retro_log_callback logger{};
    if (environment(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, &logger)) logger.log(RETRO_LOG_ERROR, "bad %s\n", "header");
    return false;
}

void retro_run() {
    const auto is_sonic = [] { return words[runs_like_sonic / 2] == 1; };
    const bool pressed_start = (store_pad() & start_bit) != 0;
    if (is_sonic()) ++words[frame_count_at / 2];
    if (paused) {
        paused = !pressed_start;
        return;
    }
    std::string line;
    std::getline(script, line);
    std::istringstream pairs(line);
    for (unsigned offset = 0, value = 0; pairs >> offset >> value;) store(offset, value);
    paused = is_sonic() && pressed_start;
}
