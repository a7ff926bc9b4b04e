#include "subpixel/session/transport.hpp"

#include <algorithm>
#include <cmath>

#include "subpixel/core/limits.hpp"

namespace subpixel {
namespace {
constexpr double longest_stall = 0.25;
constexpr double rewind_speed = 2;
/// More changes than this would make a mashed button lag behind the finger in slow motion.
constexpr int most_changes = 3;

Pad bit(std::size_t index) { return {static_cast<std::uint16_t>(1U << index)}; }
}  // namespace

int StepClock::advance(double seconds, double steps_per_second) {
    owed_ += std::min(seconds, longest_stall) * steps_per_second;
    const double steps = std::floor(owed_);
    owed_ -= steps;
    return static_cast<int>(steps);
}

void TapLatch::hold(Input held) {
    for (std::size_t player = 0; player < lanes_.size(); ++player) {
        Lane& lane = lanes_[player];
        const Pad raw = held.pads[player];
        Pad now = raw;
        for (const Pad axis : {button::left | button::right, button::up | button::down}) {
            if (!raw.all(axis)) continue;
            now = now.without(axis) | (lane.raw.all(axis) ? lane.held & axis : axis.without(lane.raw));
            if (now.all(axis)) now = now.without(axis);
        }
        for (std::size_t index = 0; index < lane.changes.size(); ++index) {
            if (now.any(bit(index)) == lane.held.any(bit(index))) continue;
            if (++lane.changes[index] > most_changes) lane.changes[index] -= 2;
        }
        lane.raw = raw;
        lane.held = now;
    }
}

Input TapLatch::take() {
    for (Lane& lane : lanes_) {
        for (std::size_t index = 0; index < lane.changes.size(); ++index) {
            if (lane.changes[index] == 0) continue;
            --lane.changes[index];
            lane.taken.bits ^= bit(index).bits;
        }
    }
    return {lanes_[0].taken, lanes_[1].taken};
}

void TapLatch::settle() {
    for (Lane& lane : lanes_) lane = {lane.raw, lane.held, lane.held};
}

bool TapLatch::has_press() const {
    for (const Lane& lane : lanes_) {
        for (std::size_t index = 0; index < lane.changes.size(); ++index) {
            if (lane.changes[index] > (lane.taken.any(bit(index)) ? 1 : 0)) return true;
        }
    }
    return false;
}

void Transport::play(Session& session) {
    if (session.frame() == session.length()) return take_over(session);
    mode_ = Mode::replaying;
}

void Transport::replay(Session& session) {
    if (session.frame() == session.length()) session.seek(0);
    mode_ = Mode::replaying;
}

void Transport::rewind(bool held) {
    if (held == (mode_ == Mode::rewinding)) return;
    if (held) after_rewind_ = mode_ == Mode::paused ? Mode::paused : Mode::ready;
    mode_ = held ? Mode::rewinding : after_rewind_;
}

Events Transport::step(Session& session) {
    pause();
    const Input held = buttons.held();
    if (held != Input{} || session.frame() == session.length()) {
        session.begin_edit();
        session.set_pads(session.frame(), with_computer(session, held));
    }
    session.seek(session.frame() + 1);
    return session.events();
}

Events Transport::advance(Session& session, double seconds) {
    if ((mode_ == Mode::ready || mode_ == Mode::replaying) && buttons.has_press()) take_over(session);
    if (mode_ != Mode::recording) buttons.settle();
    if (!moving()) return {};

    const double rate = session.game().steps_per_second() * speed * (mode_ == Mode::rewinding ? rewind_speed : 1);
    const auto steps = static_cast<std::size_t>(clock_.advance(seconds, rate));
    if (mode_ == Mode::rewinding) {
        session.seek(session.frame() - std::min(steps, session.frame()));
        return {};
    }
    Events events;
    for (std::size_t i = 0; i < steps && moving(); ++i) events |= run_step(session);
    return events;
}

void Transport::take_over(Session& session) {
    session.begin_edit();
    session.splice(session.frame(), session.length(), {});
    mode_ = Mode::recording;
    steps_lost_ = 0;
}

Input Transport::with_computer(const Session& session, Input input) {
    if (people(session) == session.engine().players()) return input;
    // Its later steps stay when one is replaced, and they follow from this one.
    const bool recorded = session.frame() < session.length();
    input.pads[1] = recorded ? session.inputs()[session.frame()].pads[1] : computer->play(session);
    return input;
}

Events Transport::run_step(Session& session) {
    if (mode_ == Mode::recording && session.length() < limits::frames) {
        const Input input = with_computer(session, buttons.take());
        session.splice(session.frame(), 0, {&input, 1});
    }
    if (session.frame() == session.length()) {
        wait_for_player();
        return {};
    }
    session.seek(session.frame() + 1);
    const Events events = session.events();
    if (waits_for_moves && events.any(coaching_of(session)->move_begins)) stop_recording();
    // A loss is raised on every step, but should sound once, and there is nothing to record for long after it.
    steps_lost_ = events.any(player_lost) ? steps_lost_ + 1 : 0;
    if (steps_lost_ > session.game().steps_per_second()) stop_recording();
    return steps_lost_ > 1 ? Events{events.bits & ~player_lost.bits} : events;
}
}  // namespace subpixel
