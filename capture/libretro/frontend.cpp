#include "libretro/frontend.hpp"

#include <cstdarg>
#include <stdexcept>

#include "subpixel/core/text.hpp"

namespace subpixel::libretro {
namespace {
Frontend* current = nullptr;

/// By libretro's joypad ids, whose names are the Super NES's: B, Y, Select, Start, Up, Down, Left, Right, A, X, L, R.
using Layout = std::array<Pad, 12>;
constexpr Layout nes_layout{button::b,    {},           button::select, button::start, button::up,
                            button::down, button::left, button::right,  button::a};
constexpr Layout genesis_layout{button::b,    button::a,     button::mode, button::start, button::up, button::down,
                                button::left, button::right, button::c,    button::y,     button::x,  button::z};

/// Video (1) and audio (2) are off. This bit adds that sound will never be wanted, so it need not be synthesised.
constexpr int never_any_audio = 8;

/// Null leaves the core's option at its default.
const char* core_option(std::string_view key, const Emulator::Options& options) {
    if (key == "fceumm_up_down_allowed") return "enabled";
    const bool is_genesis_region = key == "genesis_plus_gx_region_detect";
    if (!is_genesis_region && key != "nestopia_favored_system") return nullptr;
    if (options.pal) return "pal";
    if (options.region == Movie::Region::as_the_rom_asks) return nullptr;
    if (!is_genesis_region) return "ntsc";
    return options.region == Movie::Region::japan ? "ntsc-j" : "ntsc-u";
}
}  // namespace

Frontend::Frontend(const Api& core, const Emulator::Options& options)
    : options_(options),
      rom_path_(options.rom.string()),
      folder_(std::filesystem::absolute(options.rom).parent_path().string()) {
    if (current != nullptr) throw std::logic_error("only one emulator can run at a time");
    current = this;
    core.set_environment(answer);
    core.set_video_refresh([](const void*, unsigned, unsigned, std::size_t) {});
    core.set_audio_sample([](std::int16_t, std::int16_t) {});
    core.set_audio_sample_batch([](const std::int16_t*, std::size_t frames) { return frames; });
    core.set_input_poll([] {});
    core.set_input_state(is_held);
}

Frontend::~Frontend() { current = nullptr; }

bool Frontend::answer(unsigned question, void* data) {
    switch (question) {
        case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
            return true;
        case RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY:
            *static_cast<const char**>(data) = current->folder_.c_str();
            return true;
        case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY:
            // A file is no folder, so a run neither loads a saved game nor leaves one.
            *static_cast<const char**>(data) = current->rom_path_.c_str();
            return true;
        case RETRO_ENVIRONMENT_GET_VARIABLE: {
            auto& option = *static_cast<retro_variable*>(data);
            option.value = core_option(option.key, current->options_);
            return option.value != nullptr;
        }
        case RETRO_ENVIRONMENT_GET_LOG_INTERFACE:
            static_cast<retro_log_callback*>(data)->log = log;
            return true;
        case RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE:
            if (data != nullptr) *static_cast<int*>(data) = never_any_audio;
            return true;
        default:
            return false;
    }
}

void Frontend::log(retro_log_level level, const char* format, ...) {
    if (level != RETRO_LOG_ERROR) return;
    std::array<char, 256> text{};
    std::va_list arguments;
    va_start(arguments, format);
    std::vsnprintf(text.data(), text.size(), format, arguments);
    va_end(arguments);
    current->complaint_ = trim(text.data());
}

std::int16_t Frontend::is_held(unsigned port, unsigned device, unsigned /*index*/, unsigned id) {
    const Layout& layout = current->options_.console == Console::nes ? nes_layout : genesis_layout;
    const auto& pads = current->input_.pads;
    return (device & RETRO_DEVICE_MASK) == RETRO_DEVICE_JOYPAD && port < pads.size() && id < layout.size() &&
           pads[port].any(layout[id]);
}
}  // namespace subpixel::libretro
