#include "search/heuristic.hpp"

#include <cstdlib>

#include "search/guide_readers.hpp"

namespace subpixel::sonic::genesis {
namespace {
constexpr int subpixels = 256;

/// The way to the goal, less what he could cover of it by keeping his speed or by stopping for a spindash. Judged by
/// position and speed alone, a stop would look like a disaster for the twenty frames before it pays.
class WayLeft final : public Heuristic {
public:
    WayLeft(const Rules& rules, const World& world, Area goal, std::optional<int> wraps_to,
            std::vector<const Field*> fields)
        : rules_(rules), goal_(goal), wraps_to_(wraps_to), field_(world, goal), fields_(std::move(fields)) {}

    [[nodiscard]] bool covers(const Field& field) const override {
        return std::find(fields_.begin(), fields_.end(), &field) != fields_.end();
    }

    void estimate(std::span<const std::byte* const> states, int lookahead, float* distances) const override {
        for (std::size_t i = 0; i < states.size(); ++i)
            distances[i] = static_cast<float>(way_left(*reinterpret_cast<const Player*>(states[i]), lookahead)) /
                           (subpixels * tile_size);
    }

    [[nodiscard]] Reader reader(const Field& field) const override { return guide_reader(field); }

private:
    struct Course {
        int pixels;
        int speed;  ///< Along it.
    };

    [[nodiscard]] int straight_from(int x, int y) const {
        return std::max({0, goal_.left - x, x - goal_.right, goal_.top - y, y - goal_.bottom});
    }

    [[nodiscard]] Course course_round_walls(const Player& player) const {
        const DistanceField::Slope slope = field_.at(player.x, player.y, player.path_b);
        const int past_middle = slope.right * ((player.x & 15) - 8) + slope.down * ((player.y & 15) - 8);
        return {std::max(straight_from(player.x, player.y), slope.distance - past_middle / 16),
                useful_speed(player, slope)};
    }

    /// A zip heeds no walls, and is fast enough to leave by the level's left side and come back at its right.
    [[nodiscard]] Course course_through_ground(const Player& player) const {
        const int direct = straight_from(player.x, player.y);
        const int wrapped = wraps_to_ ? std::max<int>(0, player.x) + straight_from(*wraps_to_, player.y) : direct;
        const bool is_leftwards = wrapped < direct || player.x > goal_.right;
        return {std::min(direct, wrapped), is_leftwards ? -player.x_vel : player.x_vel};
    }

    /// In subpixels. Speed counts as a shortfall from `fastest`, so that the sum is never negative.
    [[nodiscard]] std::int64_t way_left(const Player& player, int lookahead) const {
        constexpr int fastest = 20 * subpixels;
        constexpr int usual_speed = 8;
        const auto [pixels, speed] = player.zipping ? course_through_ground(player) : course_round_walls(player);
        const int frames = std::min(lookahead, pixels / usual_speed);
        const std::int64_t covered =
            std::max<std::int64_t>(speed * frames, rules_.spindash ? with_spindash(player, speed, frames) : INT32_MIN);
        return std::int64_t{pixels} * subpixels + std::max<std::int64_t>(0, fastest * frames - covered);
    }

    /// Gravity soon takes back a rise, and a fall ends, so only speed across counts. On the ground nearly all does, as
    /// a curve will turn it, unless he is plainly going the wrong way.
    static int useful_speed(const Player& player, DistanceField::Slope slope) {
        const int across = slope.right * player.x_vel / 16;
        if (player.airborne) return across;
        const bool has_just_dashed = player.x_vel == 0 && player.y_vel == 0;
        if (has_just_dashed) return slope.right * player.ground_speed / 16;
        const int along = std::abs(player.ground_speed);
        return across > -along / 2 ? along - (along - across) / 8 : across;
    }

    /// What he would cover in so many frames if he landed, braked, crouched and revved as soon as he could.
    [[nodiscard]] std::int64_t with_spindash(const Player& player, int speed, int frames) const {
        constexpr int usual_fall = 16, usual_unrolling = 24, revs = 6;
        const auto dashing = [&](std::int64_t wait) {
            return dash_speed_ * (std::int64_t{frames} * subpixels - wait) / subpixels;
        };
        if (player.spindash)
            return dashing(subpixels + std::max(0, rules_.spindash_max_charge - player.spindash_charge) / 2);
        const int coasting = player.airborne  ? usual_fall + std::max(0, -player.y_vel) * rise_time_ / (16 * subpixels)
                             : player.rolling ? usual_unrolling
                                              : 0;
        const std::int64_t braking =
            std::int64_t{std::abs(player.airborne ? player.x_vel : player.ground_speed)} * braking_time_ / 16;
        const int crouching = player.animation == Animation::duck ? 0 : 1;
        return std::int64_t{speed} * coasting + speed * braking / (2 * subpixels) +
               dashing((coasting + crouching + revs) * subpixels + braking);
    }

    Rules rules_;
    /// A little less than a full charge gives, for friction and hills.
    int dash_speed_ = (rules_.spindash_speed + rules_.spindash_step * (rules_.spindash_max_charge >> 8)) * 9 / 10;
    /// Sixteenths of a frame for each pixel a frame that must be lost.
    int rise_time_ = 16 * subpixels / std::max(1, rules_.gravity);
    int braking_time_ = 16 * subpixels / std::max(1, rules_.dry.deceleration);
    Area goal_;
    std::optional<int> wraps_to_;
    DistanceField field_;
    std::vector<const Field*> fields_;
};

void narrow(int& low, int& high, Value least, Value most) {
    low = static_cast<int>(std::clamp<Value>(least, low, high));
    high = static_cast<int>(std::clamp<Value>(most, low, high));
}
}  // namespace

std::shared_ptr<const Heuristic> make_heuristic(const Targets& targets, const Rules& rules, const World& world,
                                                std::optional<Area> finish) {
    Area goal;
    std::vector<const Field*> fields;
    for (const Target& target : targets.goals) {
        if (target.field->name == "x") {
            narrow(goal.left, goal.right, target.low, target.high);
        } else if (target.field->name == "y") {
            narrow(goal.top, goal.bottom, target.low, target.high);
        } else if (target.field->name == "finished" && target.low > 0 && finish) {
            narrow(goal.left, goal.right, finish->left, finish->right);
            narrow(goal.top, goal.bottom, finish->top, finish->bottom);
        } else {
            continue;
        }
        fields.push_back(target.field);
    }
    if (fields.empty() || !DistanceField::suits(world)) return nullptr;
    // An act's finish is not there until the camera has come all the way.
    const bool can_wrap = rules.level_wrap && world.left == 0 && !finish;
    return std::make_shared<WayLeft>(rules, world, goal, can_wrap ? std::optional(world.right) : std::nullopt,
                                     std::move(fields));
}
}  // namespace subpixel::sonic::genesis
