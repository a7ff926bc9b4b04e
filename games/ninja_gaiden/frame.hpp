#pragma once
#include "subpixel/ninja_gaiden/ninja_gaiden.hpp"

namespace subpixel::ninja_gaiden {
/// One update of Ryu.
class Frame {
public:
    Frame(State& state, Pad pad, const Rules& rules, const Room& room)
        : s_(state), held_(pad), pressed_(pad.without(state.previous)), rules_(rules), room_(room) {}

    Events run() {
        if (s_.dead != 0) return player_lost;
        if (s_.airborne != 0) fall();
        if (s_.y >= highest_probing_y) probe_room();
        land_grab_or_drop();
        count_action_down();
        touches(contact::holding) ? act_holding_on() : act_freely();
        move_sideways();
        s_.previous = held_ & (button::a | button::b);
        return events_;
    }

private:
    /// Above this he keeps whatever he last touched.
    static constexpr int highest_probing_y = 72;
    static constexpr int deadly_y = 248;

    [[nodiscard]] bool touches(Contact any) const { return (s_.contact & any) != 0; }
    [[nodiscard]] Contact at(Probe probe) const {
        return room_.at(byte(s_.x.pixel() + probe.right), byte(s_.y + probe.down));
    }

    /// Only whole pixels of speed move him, and nothing caps it. y wraps, so the top of the screen kills too.
    void fall() {
        s_.y = byte(s_.y + (s_.y_vel >> 8));
        s_.y_vel = word(s_.y_vel + rules_.gravity);
        if (s_.y < deadly_y) return;
        s_.dead = 1;
        events_ |= player_lost;
    }

    void probe_room() {
        s_.contact = touches(contact::loose) ? still_loose() : walls();
        if (s_.y_vel >= 0 && ((at(probe::right_foot) | at(probe::left_foot)) & contact::floor) != 0) {
            s_.contact = byte((s_.contact & ~contact::holdable) | contact::floor);
        } else if (touches(contact::holding)) {
            s_.facing_left = touches(contact::hold_on_right | contact::ladder) ? 0 : 1;
        }
    }

    [[nodiscard]] Contact still_loose() const {
        const int right = (at(probe::upper_right) | at(probe::lower_right)) & contact::holding;
        const int left = (at(probe::upper_left) | at(probe::lower_left)) & contact::holdable;
        return (right | left) != 0 ? contact::loose : Contact{};
    }

    /// Rising into a wall from below makes him loose, which is why no ceiling stops him.
    [[nodiscard]] Contact walls() const {
        const auto side = [this](Probe lower, Probe upper, int wanted) {
            if (const int found = at(lower) & wanted; found != 0) return found;
            return (at(upper) & contact::holding) != 0 ? int{contact::loose} : 0;
        };
        return byte(side(probe::lower_right, probe::upper_right, contact::right_wall | contact::ladder) |
                    side(probe::lower_left, probe::upper_left, contact::left_wall));
    }

    void land_grab_or_drop() {
        if (s_.airborne == 0) {
            if (!touches(contact::floor | contact::holding)) leave_ground(0);
        } else if (touches(contact::floor)) {
            const int depth = s_.y % Room::cell_size;
            if (depth >= rules_.landing_depth) return;
            s_.y = byte(s_.y - depth);
            end_flight(Action::stand, event::landed);
        } else if (touches(contact::holding)) {
            end_flight(Action::hold_on, event::grabbed);
        }
    }

    void leave_ground(int pixels_a_step) {
        s_.airborne = 1;
        s_.y_vel = word(pixels_a_step * 256);
    }

    /// `y_vel` stays, so a ladder that he caught while rising has no floor at its foot.
    void end_flight(Action action, Events event) {
        s_.airborne = s_.attacking = 0;
        start(action);
        events_ |= event;
    }

    /// An action that is already running goes on undisturbed.
    void start(Action action, std::uint8_t steps = 0) {
        if (s_.action == action) return;
        s_.action = action;
        s_.action_left = steps;
    }

    void count_action_down() {
        if (s_.action_left == 0 || --s_.action_left != 0) return;
        s_.action = Action::stand;
        s_.attacking = 0;
    }

    void act_holding_on() {
        const Pad away = touches(contact::hold_on_right | contact::ladder) ? button::left : button::right;
        if ((held_ & read_buttons) == (button::a | away)) return jump_off();
        if (!touches(contact::ladder) || !held_.any(button::up | button::down)) return start(Action::hold_on);
        if (!held_.any(button::up)) {
            ++s_.y;
        } else if ((at(probe::upper_right) & contact::ladder) != 0) {
            --s_.y;
        }
        start(Action::climb);
    }

    void jump_off() {
        leave_ground(rules_.wall_jump_speed);
        s_.facing_left ^= 1U;
        s_.x_speed = rules_.run_speed;
        s_.contact = contact::loose;
        start(Action::jump);
        events_ |= event::wall_jumped;
    }

    /// At most one button: none if opposite ones are held, and a side before Up or Down.
    [[nodiscard]] Pad direction() const {
        if (!is_pressable(held_)) return {};
        const Pad side = held_ & sides;
        return side.empty() ? held_ & button::directions : side;
    }

    void act_freely() {
        if (pressed_.any(button::b)) return try_swing(direction());
        if (pressed_.any(button::a)) return try_jump();
        s_.airborne == 0 && s_.attacking == 0 ? walk(direction()) : steer(direction());
    }

    void try_swing(Pad way) {
        if (s_.attacking != 0) return;
        const bool flying = s_.airborne != 0;
        if (way == button::up) {
            start(flying ? Action::air_throw : Action::ground_throw, rules_.throw_steps);
        } else if (flying) {
            start(Action::air_sword, rules_.air_sword_steps);
        } else {
            start(way == button::down ? Action::crouching_sword : Action::sword, rules_.sword_steps);
        }
        // The game forgets the flag here, so that letting go of Down ends the swing at once.
        s_.attacking = flying && way == button::down ? 0 : 1;
        events_ |= event::swung;
    }

    /// A swing that this cuts off never clears `attacking`.
    void try_jump() {
        if (s_.airborne != 0) return;
        leave_ground(rules_.takeoff_speed);
        start(Action::jump);
        events_ |= event::jumped;
    }

    void walk(Pad way) {
        if (!way.any(sides)) return start(way == button::down ? Action::crouch : Action::stand);
        s_.facing_left = way == button::left ? 1 : 0;
        s_.x_speed = rules_.run_speed;
        start(Action::run);
    }

    void steer(Pad way) {
        if (way.any(button::up | button::down)) return;
        if (s_.attacking == 0) start(Action::jump);
        if (way.empty()) return;
        s_.x_speed = (way == button::left) == (s_.facing_left != 0) ? rules_.run_speed : rules_.back_speed;
    }

    /// This reads the buttons and not the direction, so Left with Right moves him right at his last speed.
    void move_sideways() {
        using enum Action;
        if (s_.action == crouch || s_.action == sword || s_.action == crouching_sword || s_.action == ground_throw)
            return;
        if (touches(contact::holding)) return;
        if (held_.any(button::right)) {
            if (!touches(contact::stops_right) && s_.x.pixel() < rules_.right_limit) s_.x.move(s_.x_speed);
        } else if (held_.any(button::left)) {
            if (!touches(contact::stops_left) && s_.x.pixel() >= rules_.left_limit) s_.x.move(word(-s_.x_speed));
        }
    }

    static constexpr Pad sides = button::left | button::right;

    State& s_;
    Pad held_;
    Pad pressed_;
    const Rules& rules_;
    const Room& room_;
    Events events_;
};
}  // namespace subpixel::ninja_gaiden
