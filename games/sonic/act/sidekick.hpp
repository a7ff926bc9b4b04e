#pragma once
#include "act/act.hpp"
#include "controls.hpp"

// The computer's Tails: a second player whose pad is worked out from what Sonic did 16 frames ago.
namespace subpixel::sonic::act::sidekick {
using Mode = Sidekick::Mode;

struct Buttons {
    Pad held{};
    bool pressed = false;
};

inline constexpr int patience = 300;
/// Where he waits after being lost while following. After being lost in flight it is 0.
inline constexpr int far_away = 0x4000;

inline const Footprint& footprint(const State& s) {
    return s.sidekick.trail[s.sidekick.oldest % s.sidekick.trail.size()];
}

inline Buttons last_buttons(const State& s) {
    const auto& trail = s.sidekick.trail;
    const Footprint& last = trail[(s.sidekick.oldest + trail.size() - 1) % trail.size()];
    return {{last.held}, last.pressed};
}

inline void leave_footprint(State& s, const genesis::Cues::Place& place, Buttons buttons) {
    Sidekick& mind = s.sidekick;
    mind.trail[mind.oldest % mind.trail.size()] = {.x = place.x,
                                                   .y = place.y,
                                                   .held = byte((buttons.held & read_buttons).bits),
                                                   .pressed = buttons.pressed,
                                                   .facing_left = place.facing_left,
                                                   .pushing = place.pushing,
                                                   .unsettled = place.unsettled};
    mind.oldest = byte((mind.oldest + 1U) % mind.trail.size());
}

/// It leaves his radii, speeds and running constants as they were.
inline void reset_status(Player& tails, bool airborne) {
    tails.airborne = airborne;
    tails.facing_left = tails.rolling = tails.on_object = tails.roll_jumping = tails.pushing = tails.underwater = false;
}

inline void take_wing(Player& tails) {
    reset_status(tails, true);
    tails.held = tails.intangible = true;
    tails.animation = Animation::fly;
}

inline void take_control(Act& act, bool airborne) {
    Player& tails = act.player(follower);
    reset_status(tails, airborne);
    tails.held = tails.intangible = false;
    tails.animation = Animation::walk;
    tails.x_vel = tails.y_vel = tails.ground_speed = 0;
    act.s.sidekick.mode = Mode::following;
}

inline void send_away(Act& act, int x) {
    Player& tails = act.player(follower);
    take_wing(tails);
    tails.x = word(x);
    tails.y = 0;
    act.s.sidekick.mode = Mode::waiting;
    act.s.sidekick.frames_off_screen = 0;
}

inline void lose(Act& act) {
    send_away(act, far_away);
    act.s.sidekick.human_frames = 0;
}

inline void start_flying(Act& act) {
    act.s.sidekick.mode = Mode::flying;
    act.player(follower).spindash = false;
    act.player(follower).spindash_charge = 0;
}

inline void wait_to_return(Act& act, Pad human) {
    constexpr int height = 192;
    const Player& sonic = act.sonic();
    const bool is_settled = !sonic.held && !sonic.airborne && !sonic.roll_jumping && !sonic.underwater;
    if (!human.any(button::abc | button::start) && (act.s.level_frame % 64 != 0 || !is_settled)) return;
    start_flying(act);
    act.player(follower).x = sonic.x;
    act.player(follower).y = word(sonic.y - height);
}

inline void fly_back(Act& act) {
    constexpr int above_water = 16;
    Sidekick& mind = act.s.sidekick;
    Player& tails = act.player(follower);
    mind.frames_off_screen = mind.on_screen ? 0 : mind.frames_off_screen + 1;
    if (mind.frames_off_screen >= patience) return send_away(act, 0);

    const Footprint& goal = footprint(act.s);
    const int to_x = word(goal.x - tails.x);
    const int to_y = (act.world.water_y ? std::min<int>(goal.y, act.s.water_y - above_water) : goal.y) - tails.y;
    const int speed = std::min(std::abs(to_x) / 16, 12) + std::abs(act.sonic().x_vel >> 8) + 1;
    if (to_x != 0) tails.facing_left = to_x < 0;
    tails.x = word(tails.x + std::clamp(to_x, -speed, speed));
    tails.y = word(tails.y + std::clamp(to_y, -1, 1));
    if (goal.unsettled || std::abs(to_x) > speed || to_y != 0) return;
    take_control(act, true);
    tails.move_lock = 0;
    tails.path_b = act.sonic().path_b;
}

/// He is lost after five seconds off screen, or at once if what he stands on there is not what it was.
inline void check_still_here(Act& act) {
    constexpr std::uint8_t sonics_id = 1;  // What he has stood on at first, to the game.
    Sidekick& mind = act.s.sidekick;
    const int footing = act.s.wakes[follower].footing;
    const std::uint8_t id = footing == 0 ? sonics_id : act.slot(footing - 1).id;
    if (mind.on_screen) {
        mind.frames_off_screen = 0;
    } else if ((act.player(follower).on_object && id != mind.footing_id) || ++mind.frames_off_screen >= patience) {
        return lose(act);
    }
    mind.footing_id = id;
}

/// Returns how far he was from the footprint.
inline int steer_towards(Player& tails, const Footprint& goal, Buttons& buttons) {
    constexpr int near = 16;
    const int to_x = word(goal.x - tails.x);
    if (to_x == 0) {
        tails.facing_left = goal.facing_left;
        return 0;
    }
    if (std::abs(to_x) >= near)
        buttons.held = buttons.held.without(sideways) | (to_x < 0 ? button::left : button::right);
    if (tails.ground_speed != 0 && tails.facing_left == (to_x < 0)) tails.x = word(tails.x + (to_x < 0 ? -1 : 1));
    return std::abs(to_x);
}

inline Buttons copy_sonic(Act& act) {
    constexpr int jump_range = 64, jump_height = 32;
    Sidekick& mind = act.s.sidekick;
    Player& tails = act.player(follower);
    const Footprint& goal = footprint(act.s);
    Buttons buttons{{goal.held}, goal.pressed};
    if (!tails.pushing || goal.pushing) {
        const int distance = steer_towards(tails, goal, buttons);
        if (mind.jumping) buttons.held |= button::abc;
        if (mind.jumping && tails.airborne) return buttons;
        mind.jumping = false;
        if ((act.s.level_frame % 256 != 0 && distance >= jump_range) || word(tails.y - goal.y) < jump_height)
            return buttons;
    }
    if (act.s.level_frame % 64 != 0 || tails.animation == Animation::duck) return buttons;
    mind.jumping = true;
    return {buttons.held | button::abc, true};
}

inline Buttons follow(Act& act, Buttons human) {
    Sidekick& mind = act.s.sidekick;
    Player& tails = act.player(follower);
    if (act.sonic().dead) {
        start_flying(act);
        take_wing(tails);
        return human;
    }
    check_still_here(act);
    if (mind.human_frames != 0) {
        --mind.human_frames;
        return human;
    }
    if (tails.intangible) return human;
    if (tails.move_lock != 0 && tails.ground_speed == 0) mind.mode = Mode::stuck;
    return copy_sonic(act);
}

/// A slope has stopped him, so he spindashes up it.
inline Buttons spindash_free(Act& act, Buttons human) {
    Sidekick& mind = act.s.sidekick;
    Player& tails = act.player(follower);
    check_still_here(act);
    if (mind.human_frames != 0 || tails.move_lock != 0 || (!tails.spindash && tails.ground_speed != 0)) return human;
    if (!tails.spindash)
        tails.facing_left = static_cast<std::uint16_t>(tails.x) >= static_cast<std::uint16_t>(act.sonic().x);
    if (act.s.level_frame % 128 == 0) {
        mind.mode = Mode::following;
        return {};
    }
    const bool presses = tails.spindash ? act.s.level_frame % 32 == 0 : tails.animation == Animation::duck;
    return {presses ? button::down | button::abc : button::down, presses};
}

inline Buttons think(Act& act, Buttons human) {
    constexpr int human_turn = 600;
    Sidekick& mind = act.s.sidekick;
    if (human.held.any(read_buttons)) mind.human_frames = human_turn;
    switch (mind.mode) {
        case Mode::starting:
            take_control(act, false);
            return human;
        case Mode::waiting:
            wait_to_return(act, human.held);
            return human;
        case Mode::flying:
            fly_back(act);
            return human;
        case Mode::stuck:
            return spindash_free(act, human);
        default:
            return follow(act, human);
    }
}

/// Takes a dead Tails away once he is below the screen, where he falls for one frame more. It says whether it did.
inline bool retire(Act& act) {
    constexpr int out_of_sight = 256;
    Player& tails = act.player(follower);
    if (!tails.dead || tails.y <= act.s.sidekick_limits.bottom + out_of_sight) return false;
    tails.dead = tails.spindash = false;
    lose(act);
    act.contact(follower).move_finely(tails.x_vel * 256, tails.y_vel * 256);
    tails.y_vel = word(tails.y_vel + act.rules.gravity);
    return true;
}
}  // namespace subpixel::sonic::act::sidekick
