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
}  // namespace

Frontend::Frontend(const Api& core, Console console, const Path& folder) : console_(console), folder_(folder.string()) {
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

/// A core whose options go unanswered keeps its defaults.
bool Frontend::answer(unsigned question, void* data) {
    switch (question) {
        case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
            return true;
        case RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY:
            *static_cast<const char**>(data) = current->folder_.c_str();
            return true;
        case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY:
            // No folder at all, so that a run neither loads a saved game nor leaves one.
            *static_cast<const char**>(data) = "/dev/null";
            return true;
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
    const Layout& layout = current->console_ == Console::nes ? nes_layout : genesis_layout;
    const auto& pads = current->input_.pads;
    return (device & RETRO_DEVICE_MASK) == RETRO_DEVICE_JOYPAD && port < pads.size() && id < layout.size() &&
           pads[port].any(layout[id]);
}
}  // namespace subpixel::libretro
