#include "act/act.hpp"

#include "act/objects/debris.hpp"

namespace subpixel::sonic::act {
using genesis::Camera;

Act::Act(State& state, const Rules& both_rules, const World& level)
    : s(state),
      world(level),
      rules(both_rules[leader]),
      view_x(state.camera.x),
      view_y(state.camera.y),
      contacts_{Contact(state.players[leader], both_rules[leader], *level.terrain, bounds_[leader]),
                Contact(state.players[follower], both_rules[follower], *level.terrain, bounds_[follower])},
      near_left_((state.camera.x - 128) & ~127) {}

Bounds bounds_of(const State& s, const Limits& limits, const World& world) {
    return {.left = limits.left,
            .right = limits.right + Camera::width,
            .top = limits.top,
            .bottom = limits.bottom + Camera::height,
            .water_y = world.water_y ? std::optional<int>(s.water_y) : std::nullopt,
            .boss_lock = s.boss_lock};
}

void Act::refresh_bounds() {
    bounds_[leader] = bounds_of(s, s.limits, world);
    if (world.has_sidekick) bounds_[follower] = bounds_of(s, s.sidekick_limits, world);
}

Object* Act::create_from(int first, std::uint8_t id, int x, int y) {
    for (int index = first; index < slot_count; ++index) {
        Object& o = slot(index);
        if (o.id != 0) continue;
        s.slots_used = std::max(s.slots_used, byte(index + 1));
        o = {.id = id, .x = word(x), .y = word(y)};
        return &o;
    }
    return nullptr;
}

namespace {
/// Whether a thing with this centre and half size shows in a view that starts at 0.
constexpr bool reaches(int centre, int half_size, int view_size) {
    return static_cast<unsigned>(centre + half_size) < static_cast<unsigned>(view_size + 2 * half_size);
}
}  // namespace

/// The game's margin above and below is taken round the 2,048 pixels at which its levels wrap.
bool Act::is_in_view(int x, int y, int half_width) const {
    constexpr int margin = 32;
    return reaches(x - view_x, half_width, Camera::width) &&
           ((y - view_y + margin) & 0x7FF) < Camera::height + 2 * margin;
}

void Act::update_on_screen() {
    for (std::size_t i = 0; i < std::min(drawn_count_, drawn_.size()); ++i) {
        Object& o = slot(drawn_[i]);
        if (o.id == 0) continue;
        const bool is_level = !o.has_height || reaches(o.y - view_y, o.half_height, Camera::height);
        o.on_screen = is_in_view(o.x, o.has_height ? view_y : o.y, o.half_width) && is_level;
    }
    drawn_count_ = 0;
}

void Act::finish() {
    if (!s.finished) raise(event::finished);
    s.finished = true;
}

void Act::show_results() {
    Player& player = sonic();
    player.shield = false;
    player.invincible = player.speed_shoes = 0;
    finish();
    create(results.id, 0, 0);
}
}  // namespace subpixel::sonic::act
