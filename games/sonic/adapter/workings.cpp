#include "workings.hpp"

#include <fmt/core.h>

#include <cmath>
#include <limits>

#include "subpixel/sonic/drop_dash.hpp"

namespace subpixel::sonic {
namespace {
constexpr Events any_drop_dash = event::drop_dashed | event::super_drop_dashed;

std::string pixels_text(std::int32_t speed, int per_pixel = unit::speed.per_pixel) {
    return fmt::format("{}", std::round(100.0 * speed / per_pixel) / 100 + 0.0);  // The sum turns -0 into 0.
}

std::vector<Working> launch_workings(const DropDashLanding& landing, DropDashSpeeds speeds, int per_pixel) {
    constexpr std::int32_t no_cap = std::numeric_limits<std::int32_t>::max();
    const auto size = [&](std::int32_t speed) { return pixels_text(std::abs(speed), per_pixel); };
    const auto side = [](bool left) { return left ? "left" : "right"; };
    const DropDashLaunch launch = launch_drop_dash(landing, speeds);
    const std::int32_t uncapped = launch_drop_dash(landing, {speeds.base, no_cap}).ground_speed;

    // How much of a speed of 4 the launch keeps tells which of its formulas applies.
    DropDashLanding probe = landing;
    probe.ground_speed = 4;
    const std::int32_t quarters_kept = launch_drop_dash(probe, {0, no_cap}).ground_speed;

    std::string lands = "He lands with no speed";
    if (landing.ground_speed != 0) {
        lands = fmt::format("He lands going {} at {}", side(landing.ground_speed < 0), size(landing.ground_speed));
    }
    lands += fmt::format(", and {} {}. ", launch.facing_left == landing.facing_left ? "faces" : "turns",
                         side(launch.facing_left));
    if (quarters_kept == 0) {
        return {{lands + "That is backwards on the flat, so his speed is thrown away.",
                 fmt::format("{} + nothing = {}", size(speeds.base), size(launch.ground_speed))}};
    }
    const std::int32_t way = launch.facing_left ? -1 : 1;
    std::string sum =
        fmt::format("{} {} {} ÷ {} = {}", size(speeds.base), way * landing.ground_speed < 0 ? '-' : '+',
                    size(landing.ground_speed), 4 / quarters_kept, pixels_text(way * uncapped, per_pixel));
    if (uncapped != launch.ground_speed) sum += ", limited to " + size(launch.ground_speed);
    return {{lands + (quarters_kept == 1 ? "That counts as forwards, so a quarter of his speed is added."
                                         : "That is backwards on a slope, so half of his speed is taken off."),
             sum}};
}

std::string speeds_text(const genesis::Player& player) {
    return fmt::format("ground speed {}, x speed {}", pixels_text(player.ground_speed), pixels_text(player.x_vel));
}

/// The same frame played with the bounds out of reach shows what the release did before they had their say.
std::vector<Working> release_workings(const genesis::Player& before, Pad pad, const genesis::Rules& rules, World world,
                                      const genesis::Player& after, bool stopped) {
    constexpr int out_of_reach = 1 << 20;
    world.left = -out_of_reach;
    world.right = out_of_reach;
    genesis::Player released = before;
    genesis::step(released, pad, rules, world);

    const std::string look = fmt::format("The bounds test looks at x plus the x speed, {} {} {}", before.x,
                                         released.x_vel < 0 ? '-' : '+', pixels_text(std::abs(released.x_vel)));
    const bool stands = after.ground_speed == 0;
    return {
        {rules.spindash_boundary_fix ? "The release sets the ground speed, and the fix sets the x speed from it."
                                     : "The release sets the ground speed, but leaves the x speed alone.",
         speeds_text(released)},
        {look + (stopped ? ". That is on the limit or past it, so both speeds are cleared." : ". That is inside."),
         speeds_text(after)},
        {stands ? "The frame ends, with no speed left for the roll." : "The frame ends. He rolls off on the next one.",
         fmt::format("x {}", after.x)},
    };
}
}  // namespace

std::vector<Working> workings_of(const genesis::Player& before, Pad pad, const genesis::Rules& rules,
                                 const World& world) {
    genesis::Player after = before;
    const Events events = genesis::step(after, pad, rules, world);
    if (events.any(event::spindash_released)) {
        return release_workings(before, pad, rules, world, after, events.any(event::hit_bound));
    }
    if (events.any(event::jumped) && !before.airborne) {
        return {{"The jump adds to the x speed that the last frame left, whatever the ground speed is.",
                 speeds_text(after)}};
    }
    // As posted, he dashes within the frame of touchdown, so no state holds the speed of his landing.
    if (!events.any(any_drop_dash) || before.airborne) return {};
    return launch_workings({before.ground_speed, before.ground_speed, before.angle, before.facing_left,
                            pad.any(button::left), pad.any(button::right)},
                           before.super ? rules.super_drop : rules.drop, unit::speed.per_pixel);
}

std::vector<Working> workings_of(const mania::State& before, Pad pad, const mania::Rules& rules, const World& world) {
    mania::State after = before;
    if (!mania::step(after, pad, rules, world).any(any_drop_dash)) return {};
    return launch_workings({before.ground_speed, before.x_vel, before.angle, before.facing_left, pad.any(button::left),
                            pad.any(button::right)},
                           (before.super ? rules.super : rules.normal).drop, unit::fine_speed.per_pixel);
}
}  // namespace subpixel::sonic
