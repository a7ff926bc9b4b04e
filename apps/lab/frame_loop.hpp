#pragma once
#include <chrono>

#include "lab.hpp"
#include "window.hpp"

namespace subpixel::lab {
/// The lab in a window. It never waits, so that a host can drive it from any loop, a browser's included.
class FrameLoop {
public:
    explicit FrameLoop(const Options& options);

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

/// Draws what the options ask for into their screenshot file, with no display.
void take_screenshot(const Options& options);
}  // namespace subpixel::lab
