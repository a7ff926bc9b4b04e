// Solid objects. The game has no state for standing on one: he leaves the ground on every frame, and it lands him
// again.
#include <utility>

#include "mania/frame.hpp"

namespace subpixel::sonic::mania {
namespace {
/// One way out of an object, along one axis.
struct Exit {
    Side side = Side::none;
    std::int64_t to = 0;
    std::int64_t length = 0;
};

Exit exit_by(Side side, std::int32_t from, int distance) {
    const std::int64_t to = std::int64_t{(from >> 16) + distance} * pixel;
    return {side, to, std::abs((to - from) >> 16)};
}

/// Resting against the left side counts as meeting it, and against the right does not.
Exit sideways_exit(const State& s, const Rect& him, const Rect& it) {
    if (it.top >= him.bottom - 1 || it.bottom <= him.top + 1) return {};
    if (s.x >> 16 <= (it.left + it.right) >> 1) {
        return him.right >= it.left ? exit_by(Side::left, s.x, it.left - him.right) : Exit{};
    }
    return him.left < it.right ? exit_by(Side::right, s.x, it.right - him.left) : Exit{};
}

Exit upright_exit(const State& s, const Rect& him, const Rect& it) {
    if (it.left >= him.right - 1 || it.right <= him.left + 1) return {};
    if (s.y >> 16 < (it.top + it.bottom) >> 1) {
        return him.bottom >= it.top ? exit_by(Side::top, s.y, it.top - him.bottom) : Exit{};
    }
    return him.top < it.bottom ? exit_by(Side::bottom, s.y, it.bottom - him.top) : Exit{};
}

constexpr std::uint8_t bit_of(Side side) { return byte(1 << static_cast<int>(side)); }

/// Whether a box that moves so can crush him with that side. The top's case is part of landing.
bool bears_down(const Body& body, Side side) {
    if (side == Side::bottom) return body.fine_dy() >= 0;
    return side == Side::left ? body.fine_dx() <= 0 : side == Side::right && body.fine_dx() >= 0;
}
}  // namespace

Rect Contact::hitbox(bool upside_down) const {
    const Rect him = rect_of(*player_, *rules_);
    const int twice_y = 2 * (player_->y >> 16);
    return upside_down ? Rect{him.left, twice_y - him.bottom, him.right, twice_y - him.top} : him;
}

void Contact::press(Side side) { pressed_ |= bit_of(side); }

bool Contact::is_crushed() const {
    const auto both = [&](Side one, Side other) { return (pressed_ & bit_of(one)) && (pressed_ & bit_of(other)); };
    return both(Side::left, Side::right) || both(Side::top, Side::bottom);
}

void Contact::stand_on(const Rect& rect, std::int32_t its_y_vel) {
    State& s = *player_;
    if (s.airborne && s.y_vel >= 0) {
        s.airborne = false;
        s.ground_speed = s.x_vel;
        s.angle = 0;
    }
    s.y_vel = std::min(s.y_vel, 0);
    s.move_lock = 0;
    s.ground_side = Direction::down;
    s.stood = true;
    unsigned supported = 0;
    for (const int offset : balance_points) {
        const std::int64_t x = s.x + std::int64_t{offset} * pixel;
        supported = supported << 1 | (x >= rect.left * Body::pixel && x <= rect.right * Body::pixel ? 1 : 0);
    }
    s.feet = (s.feet | supported) & 0b11111;
    if (its_y_vel <= 0) press(Side::top);
}

/// A floor with no sides, which he cannot pass through in one frame however fast he falls.
bool Contact::catch_on(const Rect& rect, std::int32_t its_y_vel) {
    State& s = *player_;
    const Rect him = hitbox(false);
    const int height = him.bottom - (s.y >> 16);
    if (s.y_vel < 0 || rect.left >= him.right || rect.right <= him.left || him.bottom < rect.top) return false;
    if (((std::int64_t{s.y} - s.y_vel) >> 16) + height > rect.bottom) return false;
    s.y = long_word((rect.top - height) * Body::pixel);
    stand_on(rect, its_y_vel);
    return true;
}

/// Only the last object that he stands on carries him. His speeds stay as they are, so a jump inherits nothing.
void Contact::carry(const Body& body) {
    State& s = *player_;
    if (!carried_) {
        uncarried_x_ = s.x;
        uncarried_y_ = s.y;
    }
    carried_ = true;
    place(s, Vector{uncarried_x_, uncarried_y_ & -pixel} + pixels(body.dx(), body.dy()));
}

/// It also catches him on the way up, if it rises faster than he does.
bool Contact::catch_and_carry(const Rect& rect, const Body& body) {
    State& s = *player_;
    const std::int32_t y_vel = s.y_vel;
    s.y_vel = limited(y_vel - std::min(body.dy(), 0) * Body::pixel);
    const bool caught = catch_on(rect, body.fine_dy());
    caught ? carry(body) : void(s.y_vel = y_vel);
    return caught;
}

void Contact::stop_against(int outwards) {
    State& s = *player_;
    const std::int32_t on_foot = s.ground_side == Direction::up ? -s.ground_speed : s.ground_speed;
    if ((s.airborne ? s.x_vel : on_foot) * outwards < 0) s.x_vel = s.ground_speed = 0;
    s.move_lock = 0;
    if (!s.airborne && cues_.held == outwards) s.ground_speed = outwards * pixel / 2;
}

Side Contact::push_out_of(const Rect& rect, std::int32_t its_y_vel, bool upside_down) {
    State& s = *player_;
    const Rect him = hitbox(upside_down);
    const Exit across = sideways_exit(s, him, rect);
    const Exit along = upright_exit(s, him, rect);
    if (across.side != Side::none && (along.side == Side::none || across.length < along.length)) {
        s.x = long_word(across.to);
        stop_against(across.side == Side::left ? -1 : 1);
        return across.side;
    }
    if (along.side != Side::none) s.y = long_word(along.to);
    if (along.side == Side::top) stand_on(rect, its_y_vel);
    if (along.side == Side::bottom) s.y_vel = std::max(s.y_vel, 0);
    return along.side;
}

Side Contact::block(const Body& body, bool upside_down) {
    if (is_dead()) return Side::none;
    const Side side = push_out_of(body.rect(), 0, upside_down);
    press(side);
    return side;
}

// A moving object meets him where it was before its move, and then takes him along.

[[gnu::flatten]] Side Contact::box(const Body& body, Memory& /*memory*/) {
    if (is_dead()) return Side::none;
    State& s = *player_;
    const Rect rect = body.last_rect();
    const Rect lip{rect.left, rect.top, rect.right, std::min(rect.top + rules_->box_lip, rect.bottom)};
    const bool on_lip = rules_->box_lip > 0 && catch_on(lip, body.fine_dy());
    const Side side = push_out_of(rect, body.fine_dy(), false);
    if (side == Side::top) carry(body);
    if (bears_down(body, side)) {
        press(side);
        const int outwards = side == Side::left ? -1 : 1;
        if (side != Side::bottom && cues_.held == outwards) {
            s.ground_speed = limited(body.fine_dx());
            s.x_vel = limited(s.ground_speed + outwards * Figures(s, *rules_).acceleration());
        }
    }
    if (side == Side::none && !on_lip) return Side::none;
    return is_crushed() ? Side::crushed : side == Side::none ? Side::top : side;
}

[[gnu::flatten]] Side Contact::platform(const Body& body, Memory& /*memory*/) {
    if (is_dead() || !catch_and_carry(body.last_rect(), body)) return Side::none;
    return is_crushed() ? Side::crushed : Side::top;
}

Side Contact::slope(const Body& body, Heights heights, Memory& memory) {
    constexpr int thickness = 16;
    const bool was_on = !std::exchange(memory, {}).empty();
    if (is_dead()) return Side::none;
    State& s = *player_;
    Rect rect = body.last_rect();
    if (!heights.empty()) {
        const auto column = static_cast<std::uint64_t>(std::clamp((s.x >> 16) - rect.left, 0, body.width() - 1));
        rect.top = rect.bottom - heights[column * heights.size() / static_cast<std::uint64_t>(body.width())];
    }
    // He keeps to it over a rise or a drop of the size that he would follow on tiles.
    const int grip = was_on ? thickness + std::abs(s.x_vel) / pixel : 0;
    rect.bottom = rect.top + std::max(grip, thickness);
    const Rect him = hitbox(false);
    const int gap = rect.top - him.bottom;
    const bool is_over = rect.left < him.right && rect.right > him.left;
    if (is_over && s.airborne && s.y_vel == 0 && gap > 0 && gap <= grip) s.y = long_word(s.y + gap * Body::pixel);

    if (!catch_and_carry(rect, body)) return Side::none;
    memory.bits = 1;
    return is_crushed() ? Side::crushed : Side::top;
}
}  // namespace subpixel::sonic::mania
