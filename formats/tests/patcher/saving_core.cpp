// A libretro core that only saves the content that it is given, as CONTENT.loaded, after the front end has patched it.
#include <libretro.h>

#include <fstream>
#include <string>

namespace {
retro_video_refresh_t show_frame = nullptr;
}  // namespace

void retro_get_system_info(retro_system_info* info) { *info = {"saving core", "1", "bin", false, true}; }
void retro_get_system_av_info(retro_system_av_info* info) { *info = {{16, 16, 16, 16, 1}, {60, 48000}}; }

bool retro_load_game(const retro_game_info* game) {
    std::ofstream file(std::string(game->path) + ".loaded", std::ios::binary);
    return file.write(static_cast<const char*>(game->data), static_cast<std::streamsize>(game->size)).good();
}

// RetroArch counts only the frames that it is shown, so without these it would never reach --max-frames.
void retro_set_video_refresh(retro_video_refresh_t callback) { show_frame = callback; }
void retro_run() { show_frame(nullptr, 16, 16, 0); }

// A front end insists on all of these.
unsigned retro_api_version() { return RETRO_API_VERSION; }
unsigned retro_get_region() { return RETRO_REGION_NTSC; }
void retro_init() {}
void retro_deinit() {}
void retro_reset() {}
void retro_unload_game() {}
void retro_cheat_reset() {}
void retro_cheat_set(unsigned, bool, const char*) {}
void retro_set_environment(retro_environment_t) {}
void retro_set_audio_sample(retro_audio_sample_t) {}
void retro_set_audio_sample_batch(retro_audio_sample_batch_t) {}
void retro_set_input_poll(retro_input_poll_t) {}
void retro_set_input_state(retro_input_state_t) {}
void retro_set_controller_port_device(unsigned, unsigned) {}
bool retro_load_game_special(unsigned, const retro_game_info*, size_t) { return false; }
size_t retro_serialize_size() { return 0; }
bool retro_serialize(void*, size_t) { return false; }
bool retro_unserialize(const void*, size_t) { return false; }
void* retro_get_memory_data(unsigned) { return nullptr; }
size_t retro_get_memory_size(unsigned) { return 0; }
