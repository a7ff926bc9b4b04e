#pragma once
#include <algorithm>

#include "subpixel/tmnt/tmnt.hpp"

namespace subpixel::tmnt {
constexpr bool is_airborne(Action action) { return action == Action::air || action == Action::air_spinning; }

/// One update of the turtle.
class Tick {
public:
    Tick(State& state, Pad pad, const Rules& rules, const Room& room)
        : s_(state), held_(pad), pressed_(pad.without(state.previous)), rules_(rules), room_(room) {}

    Events run() {
        if (s_.fallen == 0) move();
        if (s_.fallen != 0) return player_lost;
        if (is_airborne(s_.action)) {
            fly();
        } else if (s_.action == Action::floor_gone) {
            start_falling();
        } else {
            act_on_ground();
        }
        advance_swing();
        choose_pose(s_, rules_);
        s_.previous = held_ & (button::a | button::b);
        return events_;
    }

    static void choose_pose(State& s, const Rules& rules) {
        s.spinning = s.action == Action::air_spinning && s.swing == Swing::none ? 1 : 0;
        s.box_half_height = s.spinning != 0 ? rules.spinning_half_height
                            : s.is_low()    ? rules.crouching_half_height
                                            : rules.standing_half_height;
    }

private:
    /// The game would scroll or take a life here. Ending the run once he is out of sight is our own rule.
    static constexpr int out_of_sight = (Room::rows + 1) * Room::cell_size;

    [[nodiscard]] bool hits(Probe probe, int side = 1) const {
        return room_.is_solid(byte(s_.x.pixel() + side * probe.forward), byte(s_.y.pixel() + probe.down));
    }

    [[nodiscard]] bool hits_any(std::span<const Probe> probes, int side = 1) const {
        return std::any_of(probes.begin(), probes.end(), [&](Probe probe) { return hits(probe, side); });
    }

    [[nodiscard]] int facing() const { return s_.facing_left != 0 ? -1 : 1; }
    [[nodiscard]] int heading() const { return s_.x_vel < 0 ? -1 : 1; }

    void walk_towards(bool left) {
        s_.facing_left = left ? 1 : 0;
        s_.x_vel = word(facing() * rules_.walk_speed);
    }

    /// Speeds act one step after they are set, which is why a jump's first step does not rise.
    void move() {
        s_.fallen = s_.y.raw + s_.y_vel >= out_of_sight << 8 ? 1 : 0;
        s_.x.move(s_.x_vel);
        s_.y.move(s_.y_vel);
        s_.x.set_pixel(std::min<int>(std::max<int>(s_.x.pixel(), rules_.left_limit), rules_.right_limit));
        s_.y.set_pixel(std::max(s_.y.pixel(), rules_.top_limit - 1));
    }

    void act_on_ground() {
        if (pressed_.any(button::a)) return take_off();
        try_swing();
        if (held_.any(button::left | button::right)) return walk();
        s_.x_vel = 0;
        const bool looking = held_.any(button::up | button::down);
        if (held_.any(button::down)) s_.action = Action::crouching;
        if (!looking) s_.action = Action::standing;
        if (!hits(looking ? probe::crouching_floor : probe::standing_floor)) s_.action = Action::floor_gone;
    }

    void walk() {
        if (s_.swing == Swing::down && s_.swing_began_on_ground != 0) {
            s_.x_vel = 0;
            return;
        }
        walk_towards(held_.any(button::left));
        if (hits_any(probe::walking_wall, facing())) s_.x_vel = 0;
        s_.action = hits_any(probe::walking_floor) ? Action::walking : Action::floor_gone;
    }

    void take_off() {
        s_.y_vel = rules_.takeoff_speed;
        s_.counter = 0;
        s_.a_held = 1;
        s_.action = Action::air;
        if (hits_any(probe::air_wall, facing())) s_.x_vel = 0;
        events_ |= event::jumped;
    }

    void start_falling() {
        s_.action = Action::air;
        stop_rising();
    }

    /// With the counter spent, neither the cut nor the boost can follow.
    void stop_rising() {
        s_.y_vel = 0;
        s_.counter = rules_.high_tick;
    }

    void fly() {
        apply_gravity();
        const bool swing_began = try_swing();
        steer(swing_began);
        if (!held_.any(button::a)) s_.a_held = 0;
        choose_height();
        if (s_.y.pixel() < rules_.top_limit) {
            s_.y.set_pixel(rules_.top_limit);
            return stop_rising();
        }
        if (s_.y_vel < 0 && hits(probe::ceiling)) {
            stop_rising();
            events_ |= event::bumped;
        }
        if (hits_any(probe::air_wall, heading())) s_.x_vel = 0;
        if (s_.y_vel >= 0 && hits(probe::landing)) land();
    }

    /// Only the whole pixels are capped. The fraction keeps wrapping, so a long fall never settles on one speed.
    void apply_gravity() {
        const std::int16_t speed = word(s_.y_vel + rules_.gravity);
        s_.y_vel = word(std::clamp<int>(speed >> 8, rules_.rise_cap, rules_.fall_cap) * 256 + byte(speed));
    }

    void steer(bool swing_began) {
        if (!held_.any(button::left | button::right)) return;
        walk_towards(!held_.any(button::right));  // On the ground it is Left that wins.
        if (!swing_began && hits(probe::air_wall[1], facing())) s_.x_vel = 0;
    }

    /// The button is looked at on just two steps of a jump, which is why there are three heights and none between.
    void choose_height() {
        const bool counting = s_.counter < rules_.high_tick;
        if (counting) ++s_.counter;
        if (rules_.double_jump) {
            if (pressed_.any(button::a) && s_.double_jump_used == 0) {
                s_.double_jump_used = 1;
                boost();
            }
        } else if (counting && s_.counter == rules_.short_tick) {
            if (s_.a_held == 0) {
                s_.y_vel = rules_.short_speed;
                events_ |= event::cut_short;
            }
        } else if (counting && s_.counter == rules_.high_tick && s_.a_held != 0) {
            boost();
        }
    }

    void boost() {
        s_.y_vel = rules_.high_speed;
        if (rules_.spin && s_.swing == Swing::none) s_.action = Action::air_spinning;
        events_ |= event::boosted;
    }

    /// The loops are bounded because a row that is solid from end to end would hang the real game.
    void land() {
        s_.y.move(-256);
        for (int left = 256; left > 0 && hits(probe::landed_feet); --left) s_.y.move(-256);
        for (int left = 128; left > 0 && hits(probe::landed_wall, heading()); --left) s_.x.move(word(-512 * heading()));
        s_.x_vel = s_.y_vel = 0;
        s_.action = Action::standing;
        s_.double_jump_used = 0;
        events_ |= event::landed;
    }

    bool try_swing() {
        if (!pressed_.any(button::b) || s_.swing != Swing::none) return false;
        const bool planted = !is_airborne(s_.action) && !held_.any(button::a);
        const bool can_stab_down = planted || s_.turtle == Turtle::leonardo || s_.turtle == Turtle::donatello;
        s_.swing = held_.any(button::up)                      ? Swing::up
                   : held_.any(button::down) && can_stab_down ? Swing::down
                                                              : Swing::forward;
        s_.swing_began_on_ground = planted ? 1 : 0;
        const std::array by_turtle{rules_.leonardo, rules_.raphael, rules_.michelangelo, rules_.donatello};
        const SwingLengths lengths = by_turtle[static_cast<std::size_t>(s_.turtle)];
        s_.swing_left = s_.swing == Swing::up ? lengths.up : s_.swing == Swing::down ? lengths.down : lengths.forward;
        events_ |= event::swung;
        return true;
    }

    void advance_swing() {
        if (s_.swing_left > 0) {
            --s_.swing_left;
            return;
        }
        s_.swing = Swing::none;
        s_.swing_began_on_ground = 0;
    }

    State& s_;
    Pad held_;
    Pad pressed_;
    const Rules& rules_;
    const Room& room_;
    Events events_;
};
}  // namespace subpixel::tmnt
