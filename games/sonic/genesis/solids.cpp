// What a solid object does to a player.
#include "genesis/air_collision.hpp"
#include "genesis/memory.hpp"

namespace subpixel::sonic::genesis {
namespace {
/// He meets a top this many pixels before his feet do.
constexpr int top_slack = 4;
/// Any deeper into a top, and he is not on it.
constexpr int deepest = 16;

Block block_of(const Body& body, int top) {
    Rect box = body.rect();
    box.top = top;
    return {box, top - 1, body.dx()};
}
}  // namespace

bool Contact::stands_on(Memory memory) const {
    return (memory.bits & remembered::standing) != 0 && (player_->claims >> remembered::claim(memory) & 1) != 0;
}

bool Contact::pushes(Memory memory) { return (memory.bits & remembered::pushing) != 0; }
void Contact::forget_pushing(Memory& memory) { remembered::clear(memory, remembered::pushing); }

void Contact::forget_standing(Memory& memory) {
    Player& s = *player_;
    if (stands_on(memory)) s.claims = byte(s.claims & ~(1 << remembered::claim(memory)));
    if (s.claims == 0) s.footing = 0;
    remembered::clear(memory, remembered::standing | remembered::claim_bits);
}

void Contact::seat(Memory& memory) {
    Player& s = *player_;
    // The object that he leaves may not have run yet, so its bit is not given out again at once.
    const int claim = s.claims == 0 ? 0 : (s.footing + 1) % 8;
    if (s.on_object) s.claims = byte(s.claims & ~(1 << s.footing));
    s.claims = byte(s.claims | 1 << claim);
    s.footing = claim & 7;
    remembered::set_standing(memory, claim);
    Frame f = Frame::of(*this);
    stand_on_object(f);
    supported_ = true;
}

void Contact::unseat(Memory& memory) {
    forget_standing(memory);
    player_->on_object = false;
    balance_on({});
}

void Contact::drop(Memory& memory) {
    unseat(memory);
    player_->airborne = true;
}

void Contact::stop_touching(Memory& memory) {
    Player& s = *player_;
    if (!pushes(memory)) return;
    forget_pushing(memory);
    s.pushing = false;
    if (s.animation == Animation::roll) return;
    s.animation = Animation::walk;
    restart_animation(s);
}

void Contact::balance_on(std::optional<Rect> footing) {
    constexpr int far_out = 4;
    Player& s = *player_;
    const int edge = s.character == Character::tails ? 4 : 2;
    s.brink_left = footing && s.x < footing->left + edge;
    s.brink_right = footing && !s.brink_left && s.x >= footing->right - edge;
    s.brink_far = footing && (s.x < footing->left - far_out || s.x >= footing->right + far_out);
}

Side Contact::ride(const Block& block, int margin, Memory& memory) {
    Player& s = *player_;
    if (s.airborne || s.x < block.box.left - margin || s.x >= block.box.right + margin) {
        drop(memory);
        return Side::none;
    }
    if (block.sloped ? s.on_object : !is_out_of_reach()) {
        s.y = word(block.ride_y - radii().height);
        s.x = word(s.x + block.dx);
    }
    supported_ = true;
    return Side::top;
}

/// Standing against an object counts as pushing it.
Side Contact::hit_side(int depth_x, int depth_y, bool from_left, Memory& memory) {
    constexpr int lip = 4;
    Player& s = *player_;
    const bool stops = std::abs(depth_y) > lip;
    if (stops && depth_x != 0 && (depth_x < 0) == (s.x_vel < 0)) s.x_vel = s.ground_speed = 0;
    if (stops) nudge(s, Direction::left, depth_x);
    s.pushing = stops && !s.airborne;
    forget_pushing(memory);
    if (s.pushing) memory.bits |= remembered::pushing;
    return from_left ? Side::left : Side::right;
}

Side Contact::solid(const Block& block, Memory& memory) {
    Player& s = *player_;
    if (stands_on(memory)) return ride(block, solid_margin, memory);
    forget_standing(memory);

    const Rect& box = block.box;
    const int radius = radii_of(s, *rules_).height;
    const int span_x = box.right - box.left + 2 * solid_margin;
    const int span_y = box.bottom - box.top + 2 * radius;
    const int from_left = s.x - box.left + solid_margin;
    const int from_top = s.y - box.top + radius + top_slack;
    if (from_left < 0 || from_left > span_x || from_top < 0 || from_top >= span_y || s.intangible) {
        stop_touching(memory);
        return Side::none;
    }
    if (s.dead) return Side::none;

    const bool on_left = 2 * from_left <= span_x;
    const int depth_x = on_left ? from_left : from_left - span_x;
    const int depth_y = 2 * from_top <= span_y ? from_top : from_top - span_y - top_slack;
    const bool squeezed = depth_y < 0 && s.y_vel == 0 && !s.airborne;
    if (std::abs(depth_x) <= std::abs(depth_y) || (squeezed && std::abs(depth_x) < deepest)) {
        return hit_side(depth_x, depth_y, on_left, memory);
    }
    if (squeezed) {
        kill();
        raise(event::crushed);
        return Side::crushed;
    }
    if (depth_y < 0) {
        if (s.y_vel < 0) nudge(s, Direction::up, depth_y);
        s.y_vel = std::max<std::int16_t>(s.y_vel, 0);
        return Side::bottom;
    }
    if (depth_y >= deepest) stop_touching(memory);
    if (depth_y >= deepest || s.x < box.left + block.inset || s.x >= box.right - block.inset || s.y_vel < 0) {
        return Side::none;
    }
    nudge(s, Direction::up, depth_y - (top_slack - 1));
    seat(memory);
    return Side::top;
}

Side Contact::top_solid(const Block& block, Memory& memory) {
    Player& s = *player_;
    if (stands_on(memory)) return ride(block, 0, memory);
    forget_standing(memory);

    if (s.y_vel < 0 || s.x < block.box.left || s.x >= block.box.right || is_out_of_reach()) return Side::none;
    const int depth = s.y + radii().height + top_slack - block.box.top;
    if (depth <= 0 || depth > deepest) return Side::none;
    // The game compares without sign, so feet inside the level miss a top that is above it.
    if (block.box.top < 0 && block.box.top + depth >= 0) return Side::none;
    nudge(s, Direction::up, depth - (top_slack - 1));
    seat(memory);
    return Side::top;
}

Side Contact::support(const Body& body, Side side) {
    if (side == Side::top) balance_on(body.rect());
    return side;
}

Side Contact::box(const Body& body, Memory& memory) { return support(body, solid(block_of(body, body.top()), memory)); }

Side Contact::platform(const Body& body, Memory& memory) { return slope(body, {}, memory); }

Side Contact::slope(const Body& body, Heights heights, Memory& memory) {
    int top = body.top();
    if (!heights.empty()) {
        const int carried = stands_on(memory) ? body.dx() : 0;
        const std::int64_t column = std::clamp(player_->x + carried - body.left(), 0, body.width() - 1);
        top = body.rect().bottom - heights[static_cast<std::size_t>(column * std::ssize(heights) / body.width())];
    }
    return support(body, top_solid(block_of(body, top), memory));
}
}  // namespace subpixel::sonic::genesis
