#pragma once
#include "genesis/air_collision.hpp"

// Knuckles on a wall.
namespace subpixel::sonic::genesis::knuckles {
inline void stop(Player& s) { s.x_vel = s.y_vel = s.ground_speed = 0; }
inline void let_go(Player& s) { s.ability = dropping; }

inline void stand(Frame& f, Animation animation) {
    regain_footing(f.s);
    f.s.animation = animation;
    f.raise(event::landed);
}

/// The sensors that look past his hands and feet sit one pixel outside his radius.
inline int reach(const Frame& f) { return f.rules.glide_radius + 1; }

/// Whether the wall that he has glided into offers a hold: a flat face, or a ledge just above his hands.
inline bool find_hold(Frame& f) {
    Player& s = f.s;
    const Reading wall = s.facing_left ? sense_ahead<Direction::left>(f) : sense_ahead<Direction::right>(f);
    if (wall.distance == 0 && wall.other_distance == 0) {
        if (s.facing_left) nudge(s, Direction::right, 1);
        return true;
    }
    constexpr int ledge_reach = 12;
    const int ledge = sense<Direction::down>(f, s.x + (s.facing_left ? -reach(f) : reach(f)), s.y - reach(f));
    if (ledge < 0 || ledge >= ledge_reach) return false;
    nudge(s, Direction::down, ledge);
    return true;
}

inline void grab_wall(Frame& f) {
    Player& s = f.s;
    s.facing_left = within(s.ability_timer, 64, 191);
    if (!find_hold(f)) return let_go(s);
    stop(s);
    s.ability = climbing;
    s.ability_timer = 3;
    s.x_sub = byte(s.x >> 8);  // The game parks his x in the subpixel word, to notice if he is pushed off.
    f.raise(event::grabbed_wall);
}

/// One of the four moves that take him over a ledge. `ability_timer` counts them in fours.
inline void clamber(Frame& f) {
    struct Move {
        int forwards, down;
    };
    constexpr std::array<Move, 4> moves{{{3, -3}, {8, -10}, {-8, -12}, {8, -5}}};
    Player& s = f.s;
    const std::size_t index = s.ability_timer / 4 % moves.size();
    nudge(s, s.facing_left ? Direction::left : Direction::right, moves[index].forwards);
    nudge(s, Direction::down, moves[index].down);
    s.ability_timer = byte(s.ability_timer + 4);
    s.animation = Animation::clamber;
    if (index + 1 < moves.size()) return;
    if (s.facing_left) nudge(s, Direction::left, 1);
    stand(f, Animation::wait);
}

inline int gap_to_wall(Frame& f, int y) {
    return f.s.facing_left ? sense<Direction::left>(f, f.s.x - reach(f), y)
                           : sense<Direction::right>(f, f.s.x + f.rules.glide_radius, y);
}

/// It only paces the animation.
inline void tick_climb(Player& s) { s.ability_timer = byte(s.ability_timer - 1) % 4; }

inline void climb_up(Frame& f) {
    constexpr int ledge_gap = 4;
    Player& s = f.s;
    const int gap = gap_to_wall(f, s.y - reach(f));
    if (gap >= ledge_gap) {
        s.ability = clambering;
        s.ability_timer = 0;
        return clamber(f);
    }
    if (gap != 0) return;
    const int headroom = sense<Direction::up>(f, s.x, s.y - (f.rules.standing.height - 1));
    s.y = word(headroom < 0 ? s.y - headroom : std::max(s.y - 1, highest_y(f)));
    tick_climb(s);
}

inline void climb_down_or_hang(Frame& f) {
    Player& s = f.s;
    const bool descends = f.holds(button::down);
    if (descends && gap_to_wall(f, s.y + reach(f)) != 0) return let_go(s);
    const int floor = sense<Direction::down>(f, s.x, s.y + f.rules.standing.height);
    if (floor < 0) {
        nudge(s, Direction::down, floor);
        s.angle = s.sensed[0];  // Even a flagged one.
        return stand(f, Animation::wait);
    }
    if (descends) nudge(s, Direction::down, 1);
    if (descends || floor != 0) tick_climb(s);
}

inline void jump_off_wall(Frame& f) {
    Player& s = f.s;
    s.facing_left = !s.facing_left;
    s.x_vel = word(s.facing_left ? -f.rules.wall_jump_x_speed : f.rules.wall_jump_x_speed);
    s.y_vel = word(-f.rules.wall_jump_y_speed);
    s.ability = 0;
    take_ball_form(s);
    f.raise(event::jumped);
}

inline void climb(Frame& f) {
    stop(f.s);
    f.holds(button::up) ? climb_up(f) : climb_down_or_hang(f);
    if (f.s.ability == climbing && f.pressed) jump_off_wall(f);
}
}  // namespace subpixel::sonic::genesis::knuckles
