#pragma once
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "subpixel/adapter/ram_map.hpp"
#include "subpixel/formats/movie.hpp"

namespace subpixel {
/// The size of a console's work RAM, in bytes.
constexpr std::uint32_t work_ram_size(Console console) { return console == Console::nes ? 0x800 : 0x10000; }

/// The user's ROM in the user's libretro core, without video or sound.
///
/// A core's state is global, so only one may exist at a time. While it does, the process's standard output goes to
/// standard error, because cores print as they please.
class Emulator {
public:
    struct Options {
        Path core;
        Path rom;
        Console console = Console::genesis;
        std::vector<std::string> codes{};  ///< Cheat codes, which the core decodes.
        bool six_buttons = false;          ///< For the Genesis's pads.
        bool pal = false;
        Movie::Region region = Movie::Region::as_the_rom_asks;
    };

    /// Switches the console on. Throws Error if the core is none, is for another console or refuses the ROM.
    explicit Emulator(Options options);
    Emulator(const Emulator&) = delete;
    Emulator& operator=(const Emulator&) = delete;
    ~Emulator();

    /// Runs one video frame with these buttons held.
    void run(Input input);
    void reset();
    void power_cycle();

    [[nodiscard]] bool is_pal() const;
    /// Whether the core clears Left with Right, and Up with Down, and has no option against it.
    [[nodiscard]] bool hides_opposites() const;
    /// It has `work_ram_size` bytes, and lasts until the next power cycle.
    [[nodiscard]] WorkRam work_ram() const;

private:
    class Session;
    std::unique_ptr<Session> session_;
};
}  // namespace subpixel
