#pragma once
#include <array>
#include <cstdint>

#include "subpixel/session/coaching.hpp"

namespace subpixel {
/// Turns the time between two displayed frames into whole steps, and carries the remainder over.
class StepClock {
public:
    /// A stall, such as a dragged window, counts as a quarter of a second.
    int advance(double seconds, double steps_per_second);

private:
    double owed_ = 0.5;  ///< Starts half way, so that jitter does not straddle a step when the two rates agree.
};

/// Passes buttons from a keyboard or pad to the steps, so that a press or a release shorter than a step lasts one.
class TapLatch {
public:
    /// Call it on every change. Of two opposite directions, the one pressed later counts.
    void hold(Input held);
    /// The input for one step.
    Input take();
    /// Forgets the taps that no step has taken.
    void settle();

    [[nodiscard]] Input held() const { return {lanes_[0].held, lanes_[1].held}; }
    /// Whether a button has gone down that no step has seen.
    [[nodiscard]] bool has_press() const;

private:
    struct Lane {
        Pad raw;
        Pad held;
        Pad taken;
        std::array<std::uint8_t, 16> changes{};  ///< For each button, how many the steps have yet to see.
    };
    std::array<Lane, 2> lanes_{};
};

/// Moves a session's playhead in real time, and records what the players press.
class Transport {
public:
    enum class Mode : std::uint8_t {
        ready,      ///< Stands still until a button is pressed, and records from there.
        paused,     ///< Stands still whatever is pressed, for stepping with buttons held.
        replaying,  ///< Plays the run until it ends or a button takes over.
        recording,
        rewinding,
    };

    TapLatch buttons;
    double speed = 1;
    /// In a game with a coach: plays player 2, if there is one, in every step that is recorded.
    std::optional<ComputerPlayer> computer;
    /// In a game with a coach: recording stops whenever a move begins.
    bool waits_for_moves = false;

    /// How many of the players hold their own buttons.
    [[nodiscard]] int people(const Session& session) const { return computer ? 1 : session.engine().players(); }
    [[nodiscard]] Mode mode() const { return mode_; }
    [[nodiscard]] bool moving() const { return mode_ != Mode::ready && mode_ != Mode::paused; }

    void pause() { mode_ = Mode::paused; }
    void wait_for_player() { mode_ = Mode::ready; }
    /// Waits for the player, unless it is paused already.
    void stand_still() { mode_ = mode_ == Mode::paused ? mode_ : Mode::ready; }
    void stop_recording() { mode_ = mode_ == Mode::recording ? Mode::ready : mode_; }
    /// Replays what lies ahead of the playhead, or records if nothing does.
    void play(Session& session);
    /// Runs backwards while `held`, then stands still.
    void rewind(bool held);
    /// Pauses one frame on. Buttons that are held replace that step's input; the later steps stay.
    Events step(Session& session);
    /// Replays from the playhead, or from the start if that is at the end. It never records.
    void replay(Session& session);
    /// Lets time pass, and returns the events of the steps taken.
    Events advance(Session& session, double seconds);

private:
    void take_over(Session& session);
    Input with_computer(const Session& session, Input input);
    Events run_step(Session& session);

    Mode mode_ = Mode::ready;
    Mode after_rewind_ = Mode::ready;
    StepClock clock_;
    int steps_lost_ = 0;
};
}  // namespace subpixel
