#pragma once
#include <string>

#include "libretro/emulator.hpp"
#include "libretro/library.hpp"

namespace subpixel::libretro {
/// What a core's callbacks read and write. They take no context, so only one can exist at a time.
class Frontend {
public:
    /// Hands the core its callbacks. `options` must outlive this.
    Frontend(const Api& core, const Emulator::Options& options);
    Frontend(const Frontend&) = delete;
    Frontend& operator=(const Frontend&) = delete;
    ~Frontend();

    void hold(Input input) { input_ = input; }
    /// In UTF-8, as cores want it on every system.
    [[nodiscard]] const std::string& rom_path() const { return rom_path_; }
    /// The last error that the core logged, if any.
    [[nodiscard]] const std::string& complaint() const { return complaint_; }

private:
    static bool answer(unsigned question, void* data);
    static void log(retro_log_level level, const char* format, ...);
    static std::int16_t is_held(unsigned port, unsigned device, unsigned index, unsigned id);

    const Emulator::Options& options_;
    std::string rom_path_;
    std::string folder_;  ///< Where the core may look for files of its own.
    Input input_;
    std::string complaint_;
};
}  // namespace subpixel::libretro
