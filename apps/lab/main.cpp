#include <fmt/core.h>

#include <chrono>
#include <thread>

#include "lab.hpp"
#include "panels/panels.hpp"
#include "window.hpp"

namespace subpixel::lab {
namespace {
using Clock = std::chrono::steady_clock;

/// ImGui sizes some things from the frame before, so a change takes a few frames to come to rest.
constexpr int frames_to_rest = 3;
constexpr int resting_wait_ms = 100;
/// Keeps the loop from spinning where swapping does not wait for the display.
constexpr std::chrono::milliseconds shortest_frame{4};

void draw_frame(Window& window, Lab& lab) {
    window.begin_frame();
    draw_window(lab);
    window.render();
}

void take_screenshot(const Options& options) {
    Window window(options.width, options.height, true);
    Lab lab(options);
    std::vector<Path> sources = lab.desk ? lab.desk->session.scenario().files : std::vector<Path>{};
    OutputFile file(*options.screenshot, sources);
    if (!lab.notice.error && !lab.notice.text.empty())
        fmt::print(stderr, "note: {}\n", std::exchange(lab.notice, {}).text);
    for (int frame = 0; frame < frames_to_rest; ++frame) draw_frame(window, lab);
    file.write(window.png());
    file.commit();
}

void run_window(const Options& options) {
    Window window(options.width, options.height, false);
    Lab lab(options);
    lab.speaker.connect();
    int frames_before_events = 0;
    int quiet_frames = 0;
    for (Clock::time_point before = Clock::now(); !lab.quitting;) {
        const bool animated = !lab.playing() || lab.desk->transport.moving();
        if (animated || frames_before_events > 0) quiet_frames = 0;
        if (++quiet_frames > frames_to_rest) SDL_WaitEventTimeout(nullptr, resting_wait_ms);
        frames_before_events = std::max(0, frames_before_events - 1);
        for (SDL_Event event; frames_before_events == 0 && SDL_PollEvent(&event) != 0; quiet_frames = 0) {
            frames_before_events = handle_event(lab, event);
        }

        const Clock::time_point now = Clock::now();
        const double elapsed = std::chrono::duration<double>(now - std::exchange(before, now)).count();
        // Time spent standing still is not game time, or the press that ends it would start with a burst of steps.
        lab.update(elapsed, animated ? elapsed : 0);
        draw_frame(window, lab);
        window.show();
        window.set_title(lab.title());
        std::this_thread::sleep_until(now + shortest_frame);
    }
}
}  // namespace
}  // namespace subpixel::lab

int main(int argc, char** argv) {
    using namespace subpixel::lab;
    try {
        const std::optional<Options> options = parse_options(argc, argv);
        if (options) options->screenshot ? take_screenshot(*options) : run_window(*options);
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "subpixel-lab: {}\n", error.what());
        return 2;
    }
}
