#include <fmt/core.h>

#include "frame_loop.hpp"
#include "windowless.hpp"

namespace subpixel::lab {
namespace {
/// A desktop leaves the waiting to the program.
void run_on_desktop(const Options& options) {
    constexpr Uint64 shortest_frame_ms =
        4;  // Keeps the loop from spinning where swapping does not wait for the display.
    FrameLoop loop(options);
    loop.lab().speaker.connect();
    while (!loop.ended()) {
        if (loop.resting()) SDL_WaitEventTimeout(nullptr, FrameLoop::resting_wait_ms);
        const Uint64 start = SDL_GetTicks64();
        loop.turn();
        const Uint64 spent = SDL_GetTicks64() - start;
        if (spent < shortest_frame_ms) SDL_Delay(static_cast<Uint32>(shortest_frame_ms - spent));
    }
}

void report_failure(const char* message) {
#ifdef _WIN32
    if (_fileno(stderr) < 0) {  // Explorer has started it, with no console.
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Subpixel lab", message, nullptr);
        return;
    }
#endif
    fmt::print(stderr, "subpixel-lab: {}\n", message);
}
}  // namespace
}  // namespace subpixel::lab

int main(int argc, char** argv) {
    using namespace subpixel::lab;
    try {
        const std::optional<Options> options = parse_options(argc, argv);
        if (options) options->windowless() ? save_picture(*options) : run_on_desktop(*options);
        return 0;
    } catch (const std::exception& error) {
        report_failure(error.what());
        return 2;
    }
}
