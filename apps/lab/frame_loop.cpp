#include "frame_loop.hpp"

#include <utility>

#include "panels/panels.hpp"

namespace subpixel::lab {
void draw_frame(Window& window, Lab& lab) {
    window.begin_frame();
    draw_window(lab);
    window.render();
}

FrameLoop::FrameLoop(const Options& options) : window_(options.width, options.height, false), lab_(options) {}

void FrameLoop::restore_graphics() {
    window_.restore_graphics();
    quiet_frames_ = 0;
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
    busy = busy || animated() || lab_.working();
    quiet_frames_ = busy ? 0 : std::min(quiet_frames_ + 1, frames_to_rest);
}
}  // namespace subpixel::lab
