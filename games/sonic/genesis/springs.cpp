// Sonic 2's springs.
#include "genesis/drop_dash.hpp"
#include "genesis/memory.hpp"

namespace subpixel::sonic::genesis {
namespace {
/// The height of a diagonal spring's face above its centre, where the player is. The game keeps one for every two
/// pixels, and on the last pixel of a mirrored spring it reads a byte from far beyond that table.
int diagonal_height(const Spring& spring, int column) {
    if (spring.way_y() < 0) return column < 0 ? 5 : std::clamp(38 - 2 * column, -4, 16);
    if (column <= 0) return column < 0 ? 28 : -12;
    return std::clamp(2 * column - 38, -16, 4);
}

Block block_of(const Spring& spring, int player_x) {
    if (spring.way_x() == 0 || spring.way_y() == 0) {
        return Block::around(spring.x, spring.y, spring.half_width(), spring.half_height(),
                             spring.way_y() == 0 ? 15 : 16);
    }
    const int reach = spring.half_width() + solid_margin;
    const int from_left = player_x - spring.x + reach;
    const int top = diagonal_height(spring, (spring.way_x() > 0 ? from_left : 2 * reach - 1 - from_left) >> 1);
    const int raise = top - diagonal_height(spring, 0);
    Block block = Block::around(spring.x, spring.y - raise, spring.half_width(), spring.half_height(), top - raise);
    block.sloped = true;
    return block;
}

void apply_options(Player& s, const Spring& spring) {
    if (spring.cancels_drift && spring.way_x() == 0) s.x_vel = 0;
    if (spring.cancels_drift && spring.way_y() == 0) s.y_vel = 0;
    if (spring.twirls) {
        s.ground_speed = s.facing_left ? -1 : 1;
        s.animation = Animation::walk;
    }
    if (spring.path_b) s.path_b = *spring.path_b;
}

/// A spring that fires first pulls him into itself by a few pixels.
void fire(Contact& sonic, const Spring& spring, Memory& memory) {
    const int pull = spring.way_x() != 0 && spring.way_y() != 0 ? 6 : 8;
    sonic.move_by(-spring.way_x() * pull, -spring.way_y() * pull);
    sonic.throw_from(spring);
    if (spring.way_y() == 0) Contact::forget_pushing(memory);
}
}  // namespace

void Contact::throw_from(const Spring& spring) {
    Player& s = *player_;
    if (s.dead) return;
    const int speed = spring.red ? rules_->red_spring_speed : rules_->yellow_spring_speed;
    if (spring.way_x() != 0) {
        s.x_vel = word(spring.way_x() * speed);
        s.facing_left = spring.way_x() < 0;
    }
    if (spring.way_y() != 0) {
        s.y_vel = word(spring.way_y() * speed);
        take_off();
        if (spring.way_y() < 0) s.animation = Animation::spring;
    } else {
        s.ground_speed = s.x_vel;
        s.move_lock = byte(rules_->spring_lock);
        s.pushing = false;
        if (!s.rolling) s.animation = Animation::walk;
    }
    apply_options(s, spring);
    raise(event::sprung);
}

bool Contact::meet(const Spring& spring, Memory& memory) {
    const Player& s = *player_;
    const Side side = solid(block_of(spring, s.x), memory);
    const auto is_on_face = [&](int slack) {
        return (s.x > spring.x - spring.way_x() * slack) == (spring.way_x() > 0);
    };
    bool fires = false;
    if (spring.way_y() > 0) {
        fires = side == Side::bottom;
    } else if (spring.way_y() < 0) {
        fires = side == Side::top && (spring.way_x() == 0 || is_on_face(4));
    } else {
        fires = pushes(memory) && is_on_face(0);
    }
    if (fires) fire(*this, spring, memory);
    return fires;
}

bool Contact::catch_lingerer(const Spring& spring, Memory& memory) {
    const Player& s = *player_;
    const int ahead = spring.way_x() > 0 ? s.x - spring.x : spring.x - 1 - s.x;
    const bool lingers = spring.way_y() == 0 && !s.airborne && spring.way_x() * s.ground_speed >= 0 && ahead >= 0 &&
                         ahead < linger_range && s.y >= spring.y - linger_height && s.y < spring.y + linger_height;
    if (lingers) fire(*this, spring, memory);
    return lingers;
}

[[gnu::flatten]] bool Contact::spring(const Spring& spring, Memory& memory) {
    if (memory.bits >= remembered::one_frame_of_rest) memory.bits -= remembered::one_frame_of_rest;
    const bool fired =
        meet(spring, memory) || (memory.bits < remembered::one_frame_of_rest && catch_lingerer(spring, memory));
    if (fired && spring.way_y() == 0) {
        remembered::clear(memory, remembered::rest_bits);
        memory.bits |= spring_rest * remembered::one_frame_of_rest;
    }
    if (!fired && stands_on(memory)) balance_on(block_of(spring, player_->x).box);
    return fired;
}
}  // namespace subpixel::sonic::genesis
