#pragma once
#include <libretro.h>

#include "subpixel/formats/files.hpp"

namespace subpixel::libretro {
/// A core's shared library, open.
class Library {
public:
    /// Throws Error unless the file is a core that speaks our version of the interface.
    explicit Library(const Path& path);

    /// The core's own version of a function that libretro.h declares: `find<decltype(retro_run)>("retro_run")`.
    template <class Function>
    [[nodiscard]] Function* find(const char* name) const {
        return reinterpret_cast<Function*>(address_of(name));
    }

private:
    struct Close {
        void operator()(void* handle) const;
    };

    [[nodiscard]] void* address_of(const char* name) const;

    Path path_;
    std::unique_ptr<void, Close> handle_;
};

/// The functions of a core that we call. All are looked up at once, so that none is found missing half-way.
struct Api {
    Library library;

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a member.
#define SUBPIXEL_IMPORT(name) decltype(retro_##name)* name = library.find<decltype(retro_##name)>("retro_" #name)
    SUBPIXEL_IMPORT(set_environment);
    SUBPIXEL_IMPORT(set_video_refresh);
    SUBPIXEL_IMPORT(set_audio_sample);
    SUBPIXEL_IMPORT(set_audio_sample_batch);
    SUBPIXEL_IMPORT(set_input_poll);
    SUBPIXEL_IMPORT(set_input_state);
    SUBPIXEL_IMPORT(init);
    SUBPIXEL_IMPORT(deinit);
    SUBPIXEL_IMPORT(load_game);
    SUBPIXEL_IMPORT(unload_game);
    SUBPIXEL_IMPORT(get_system_info);
    SUBPIXEL_IMPORT(get_system_av_info);
    SUBPIXEL_IMPORT(get_region);
    SUBPIXEL_IMPORT(set_controller_port_device);
    SUBPIXEL_IMPORT(cheat_set);
    SUBPIXEL_IMPORT(reset);
    SUBPIXEL_IMPORT(run);
    SUBPIXEL_IMPORT(get_memory_data);
    SUBPIXEL_IMPORT(get_memory_size);
#undef SUBPIXEL_IMPORT
};
}  // namespace subpixel::libretro
