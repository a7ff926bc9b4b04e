#include "search/way_left.hpp"

#include <cstdlib>

namespace subpixel::sonic::genesis {
namespace {
constexpr int subpixels = 256;

/// Gravity soon takes back a rise, and a fall ends, so only speed across counts. On the ground nearly all does, as
/// a curve will turn it, unless he is plainly going the wrong way.
int useful_speed(const Player& player, DistanceField::Slope slope) {
    const int across = slope.right * player.x_vel >> 4;
    if (player.airborne) return across;
    const bool has_just_dashed = player.x_vel == 0 && player.y_vel == 0;
    if (has_just_dashed) return slope.right * player.ground_speed >> 4;
    const int along = std::abs(player.ground_speed);
    return 2 * across > -along ? along - ((along - across) >> 3) : across;
}
}  // namespace

WayLeft::WayLeft(const Rules& rules, const World& world, Area goal, bool can_wrap)
    : rules_(rules),
      // A little less than a full charge gives, for friction and hills.
      dash_speed_((rules.spindash_speed + rules.spindash_step * (rules.spindash_max_charge >> 8)) * 9 / 10),
      rise_time_(16 * subpixels / std::max(1, rules.gravity)),
      braking_time_(16 * subpixels / std::max(1, rules.dry.deceleration)),
      goal_(goal),
      wraps_to_(can_wrap && rules.level_wrap && world.left == 0 ? std::optional(world.right) : std::nullopt),
      field_(world, goal) {}

[[gnu::flatten]] void WayLeft::after(std::span<const std::byte* const> players, int lookahead,
                                     float* __restrict grains) const {
    for (const std::byte* player : players) *grains++ = after(*reinterpret_cast<const Player*>(player), lookahead);
}

float WayLeft::after(const Player& player, int lookahead) const {
    constexpr int fastest = 20 * subpixels;
    constexpr unsigned usual_speed = 8;
    const auto [pixels, speed] = player.zipping ? course_through_ground(player) : course_round_walls(player);
    const int frames = std::min(lookahead, static_cast<int>(static_cast<unsigned>(pixels) / usual_speed));
    const std::int64_t covered =
        std::max<std::int64_t>(speed * frames, rules_.spindash ? with_spindash(player, speed, frames) : INT32_MIN);
    return static_cast<float>(std::int64_t{pixels} * subpixels +
                              std::max<std::int64_t>(0, fastest * frames - covered)) /
           (subpixels * tile_size);
}

int WayLeft::straight_from(int x, int y) const {
    return std::max(std::max(std::max(goal_.left - x, x - goal_.right), std::max(goal_.top - y, y - goal_.bottom)), 0);
}

WayLeft::Course WayLeft::course_round_walls(const Player& player) const {
    const DistanceField::Slope slope = field_.at(player.x, player.y, player.path_b);
    const int past_middle = slope.right * ((player.x & 15) - 8) + slope.down * ((player.y & 15) - 8);
    return {std::max(straight_from(player.x, player.y), slope.distance - (past_middle >> 4)),
            useful_speed(player, slope)};
}

// A zip heeds no walls, and is fast enough to leave by the level's left side and come back at its right.
WayLeft::Course WayLeft::course_through_ground(const Player& player) const {
    const int direct = straight_from(player.x, player.y);
    const int wrapped = wraps_to_ ? std::max<int>(0, player.x) + straight_from(*wraps_to_, player.y) : direct;
    const bool is_leftwards = wrapped < direct || player.x > goal_.right;
    return {std::min(direct, wrapped), is_leftwards ? -player.x_vel : player.x_vel};
}

// What he would cover in so many frames if he landed, braked, crouched and revved as soon as he could.
std::int64_t WayLeft::with_spindash(const Player& player, int speed, int frames) const {
    constexpr int usual_fall = 16, usual_unrolling = 24, revs = 6;
    const auto dashing = [&](std::int64_t wait) {
        return dash_speed_ * (std::int64_t{frames} * subpixels - wait) >> 8;
    };
    if (player.spindash)
        return dashing(subpixels + std::max(0, rules_.spindash_max_charge - player.spindash_charge) / 2);
    const int coasting = player.airborne  ? usual_fall + std::max(0, -player.y_vel) * rise_time_ / (16 * subpixels)
                         : player.rolling ? usual_unrolling
                                          : 0;
    const std::int64_t braking =
        std::int64_t{std::abs(player.airborne ? player.x_vel : player.ground_speed)} * braking_time_ >> 4;
    const int crouching = player.animation == Animation::duck ? 0 : 1;
    return std::int64_t{speed} * coasting + (speed * braking >> 9) +
           dashing((coasting + crouching + revs) * subpixels + braking);
}
}  // namespace subpixel::sonic::genesis
