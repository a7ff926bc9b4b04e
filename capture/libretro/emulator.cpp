#include "libretro/emulator.hpp"

#include <fmt/core.h>

#include <bit>
#include <utility>

#include "libretro/diverted_output.hpp"
#include "libretro/frontend.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
/// A Genesis core takes any bytes for a ROM, so the likely slips are caught here.
std::string read_rom(const Path& path) {
    std::string bytes = read_bytes(path);
    if (bytes.empty()) throw Error(path.string() + ": it is empty; give --rom the game's ROM");
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("7z\xBC\xAF")) {
        throw Error(path.string() + ": it is an archive; unpack it and give --rom the ROM inside");
    }
    return bytes;
}

unsigned pad_device(const Emulator::Options& options) {
    if (options.console == Console::nes) return RETRO_DEVICE_JOYPAD;
    const unsigned kind = options.six_buttons ? 1 : 0;
    return RETRO_DEVICE_SUBCLASS(RETRO_DEVICE_JOYPAD, kind);
}
}  // namespace

class Emulator::Session {
public:
    explicit Session(Options wanted)
        : options(std::move(wanted)),
          rom(read_rom(options.rom)),
          core{libretro::Library(options.core)},
          frontend(core, options) {
        core.init();
    }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() {
        switch_off();
        core.deinit();
    }

    void switch_on() {
        load_rom();
        retro_system_av_info unused{};
        core.get_system_av_info(&unused);  // Every frontend asks, so a core may finish setting up here.
        for (const unsigned port : {0U, 1U}) core.set_controller_port_device(port, pad_device(options));
        for (unsigned i = 0; i < options.codes.size(); ++i) core.cheat_set(i, true, options.codes[i].c_str());
        find_ram();
    }

    void switch_off() {
        if (std::exchange(loaded, false)) core.unload_game();
    }

    Options options;
    std::string rom;
    libretro::DivertedOutput diverted;
    libretro::Api core;
    libretro::Frontend frontend;
    bool loaded = false;
    const std::uint8_t* ram = nullptr;

private:
    [[nodiscard]] std::string cure() const {
        return fmt::format("check that the core and the ROM are both for the {}",
                           options.console == Console::nes ? "NES" : "Genesis");
    }

    void load_rom() {
        const retro_game_info game{frontend.rom_path().c_str(), rom.data(), rom.size(), nullptr};
        loaded = core.load_game(&game);
        if (loaded) return;
        const std::string& complaint = frontend.complaint();
        throw Error(fmt::format("{}: {} cannot load it{}; {}", options.rom.string(), options.core.filename().string(),
                                complaint.empty() ? "" : " and says " + in_quotes(complaint), cure()));
    }

    void find_ram() {
        ram = static_cast<const std::uint8_t*>(core.get_memory_data(RETRO_MEMORY_SYSTEM_RAM));
        const std::size_t size = ram == nullptr ? 0 : core.get_memory_size(RETRO_MEMORY_SYSTEM_RAM);
        if (size == work_ram_size(options.console)) return;
        throw Error(fmt::format("{}: it shows {} bytes of work RAM, not {}; {}", options.core.string(), size,
                                work_ram_size(options.console), cure()));
    }
};

Emulator::Emulator(Options options) : session_(std::make_unique<Session>(std::move(options))) { session_->switch_on(); }

Emulator::~Emulator() = default;

void Emulator::run(Input input) {
    session_->frontend.hold(input);
    session_->core.run();
}

void Emulator::reset() { session_->core.reset(); }

void Emulator::power_cycle() {
    session_->switch_off();
    session_->switch_on();
}

bool Emulator::is_pal() const { return session_->core.get_region() == RETRO_REGION_PAL; }

bool Emulator::hides_opposites() const {
    retro_system_info info{};
    session_->core.get_system_info(&info);
    return info.library_name == std::string_view("Nestopia");
}

/// Genesis cores keep each of the 68000's words in the host's byte order.
WorkRam Emulator::work_ram() const {
    return {session_->ram, session_->options.console == Console::genesis && std::endian::native == std::endian::little};
}
}  // namespace subpixel
