#include "frame_loop.hpp"

#include <fmt/core.h>

#include <utility>

#include "panels/panels.hpp"
#include "subpixel/formats/outputs.hpp"

namespace subpixel::lab {
namespace {
/// ImGui sizes some things from the frame before, so a change takes a few frames to come to rest.
constexpr int frames_to_rest = 3;

void draw_frame(Window& window, Lab& lab) {
    window.begin_frame();
    draw_window(lab);
    window.render();
}
}  // namespace

FrameLoop::FrameLoop(const Options& options) : window_(options.width, options.height, false), lab_(options) {
    lab_.speaker.connect();
}

bool FrameLoop::resting() const { return quiet_frames_ >= frames_to_rest; }

void FrameLoop::turn() {
    // Time spent standing still is not game time, or the press that ends it would start with a burst of steps.
    const bool was_animated = animated();
    bool busy = frames_before_events_ > 0;
    frames_before_events_ = std::max(0, frames_before_events_ - 1);
    for (SDL_Event event; frames_before_events_ == 0 && SDL_PollEvent(&event) != 0; busy = true) {
        frames_before_events_ = handle_event(lab_, event);
    }

    const Clock::time_point now = Clock::now();
    const double elapsed = std::chrono::duration<double>(now - std::exchange(last_turn_, now)).count();
    lab_.update(elapsed, was_animated ? elapsed : 0);
    draw_frame(window_, lab_);
    window_.show();
    window_.set_title(lab_.title());
    busy = busy || animated() || lab_.desk->searching() || lab_.desk->thinking;
    quiet_frames_ = busy ? 0 : std::min(quiet_frames_ + 1, frames_to_rest);
}

void take_screenshot(const Options& options) {
    Window window(options.width, options.height, true);
    Lab lab(options);
    Outputs outputs(options.force);
    if (lab.desk) outputs.protect(lab.desk->session.sources());
    OutputFile& file = outputs.add(*options.screenshot, FileKind::picture);
    if (!lab.notice.error && !lab.notice.text.empty())
        fmt::print(stderr, "note: {}\n", std::exchange(lab.notice, {}).text);
    for (int frame = 0; frame < frames_to_rest; ++frame) draw_frame(window, lab);
    file.write(window.png());
    outputs.commit();
}
}  // namespace subpixel::lab
