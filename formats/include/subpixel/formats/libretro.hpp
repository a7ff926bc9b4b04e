#pragma once
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "subpixel/core/cartridge.hpp"
#include "subpixel/formats/files.hpp"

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
        bool six_buttons = false;          ///< For the Genesis's pads.
        std::vector<std::string> codes{};  ///< Cheat codes, which the core decodes.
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
    /// A byte of work RAM as the console's CPU sees it. `offset` is less than `work_ram_size`.
    [[nodiscard]] std::uint8_t byte(std::uint32_t offset) const;

private:
    class Session;
    std::unique_ptr<Session> session_;
};
}  // namespace subpixel
