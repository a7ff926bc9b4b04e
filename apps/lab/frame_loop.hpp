#pragma once
#include <chrono>

#include "lab.hpp"
#include "window.hpp"

namespace subpixel::lab {
/// ImGui sizes some things from the frame before, so a change takes a few frames to come to rest.
inline constexpr int frames_to_rest = 3;

void draw_frame(Window& window, Lab& lab);

/// The lab in a window. It never waits, so that a host can drive it from any loop, a browser's included.
class FrameLoop {
public:
    /// While it is resting, a host may leave this long between turns.
    static constexpr int resting_wait_ms = 100;

    explicit FrameLoop(const Options& options);

    Lab& lab() { return lab_; }
    /// Call it when a browser has given back the WebGL context that it took away.
    void restore_graphics();

    /// Takes the events that are waiting, lets the time pass since the last turn, and shows one frame.
    void turn();
    [[nodiscard]] bool ended() const { return lab_.quitting; }
    /// Whether the picture will stay as it is until an event comes.
    [[nodiscard]] bool resting() const;

private:
    using Clock = std::chrono::steady_clock;
    [[nodiscard]] bool animated() const { return !lab_.playing() || lab_.desk->transport.moving(); }

    Window window_;
    Lab lab_;
    Clock::time_point last_turn_ = Clock::now();
    int frames_before_events_ = 0;
    int quiet_frames_ = 0;
};
}  // namespace subpixel::lab
