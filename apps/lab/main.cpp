#include <fmt/core.h>

#include "frame_loop.hpp"
#include "windowless.hpp"

namespace subpixel::lab {
namespace {
/// A desktop leaves the waiting to the program.
void run_on_desktop(const Options& options) {
    constexpr int resting_wait_ms = 100;
    constexpr Uint64 shortest_frame_ms =
        4;  // Keeps the loop from spinning where swapping does not wait for the display.
    for (FrameLoop loop(options); !loop.ended();) {
        if (loop.resting()) SDL_WaitEventTimeout(nullptr, resting_wait_ms);
        const Uint64 start = SDL_GetTicks64();
        loop.turn();
        const Uint64 spent = SDL_GetTicks64() - start;
        if (spent < shortest_frame_ms) SDL_Delay(static_cast<Uint32>(shortest_frame_ms - spent));
    }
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
        fmt::print(stderr, "subpixel-lab: {}\n", error.what());
        return 2;
    }
}
