#pragma once
#include <string>

#include "libretro/library.hpp"
#include "subpixel/core/cartridge.hpp"

namespace subpixel::libretro {
/// What a core's callbacks read and write. They take no context, so only one can exist at a time.
class Frontend {
public:
    /// Hands the core its callbacks. `folder` is where it may look for files of its own.
    Frontend(const Api& core, Console console, const Path& folder);
    Frontend(const Frontend&) = delete;
    Frontend& operator=(const Frontend&) = delete;
    ~Frontend();

    void hold(Input input) { input_ = input; }
    /// The last error that the core logged, if any.
    [[nodiscard]] const std::string& complaint() const { return complaint_; }

private:
    static bool answer(unsigned question, void* data);
    static void log(retro_log_level level, const char* format, ...);
    static std::int16_t is_held(unsigned port, unsigned device, unsigned index, unsigned id);

    Console console_;
    std::string folder_;
    Input input_;
    std::string complaint_;
};
}  // namespace subpixel::libretro
