#pragma once
#include <algorithm>
#include <cstdint>

/// The Drop Dash by itself, for a game that keeps its own collision. Both of our engines call these functions. Speeds
/// may be in any fixed-point format, as long as it is the same one throughout.
namespace subpixel::sonic {
/// The values of a `jump_ability` counter. Set it to `ready` on a jump and to `none` on landing.
namespace jump_ability {
inline constexpr std::uint8_t none = 0, ready = 1, charging = 2;
}

/// Frames of holding, after the press, that Mania asks for.
inline constexpr int drop_dash_charge_frames = 20;

/// Call this on each frame of a jump until it returns true, which means charged, except while the player rises faster
/// than 4 pixels a frame. Letting go merely pauses the count; once it is charged, letting go should cancel it.
constexpr bool charge_drop_dash(std::uint8_t& counter, bool jump_pressed, bool jump_held,
                                int frames = drop_dash_charge_frames) {
    if (counter == jump_ability::ready && jump_pressed) {
        counter = jump_ability::charging;
        return false;
    }
    return counter >= jump_ability::charging && jump_held && ++counter >= jump_ability::charging + frames;
}

struct DropDashSpeeds {
    std::int32_t base = 0;
    std::int32_t cap = 0;  ///< Limits a forward dash only.
};

/// The player on the frame after touchdown.
struct DropDashLanding {
    std::int32_t ground_speed = 0;
    std::int32_t x_vel = 0;  ///< As rebuilt from the ground speed. Only its sign matters.
    std::uint8_t angle = 0;
    bool facing_left = false;
    bool left_held = false;  ///< Both at once count as neither.
    bool right_held = false;
};

struct DropDashLaunch {
    std::int32_t ground_speed = 0;
    bool facing_left = false;
};

constexpr DropDashLaunch launch_drop_dash(const DropDashLanding& landing, DropDashSpeeds speeds) {
    const bool left = landing.left_held == landing.right_held ? landing.facing_left : landing.left_held;
    const std::int64_t boost = left ? -std::int64_t{speeds.base} : speeds.base;
    const bool forwards = left ? landing.x_vel <= 0 : landing.x_vel >= 0;

    // The shifts round down, so a dash to the left can be one unit faster than its mirror image.
    std::int64_t speed = boost;
    if (forwards) {
        speed += landing.ground_speed >> 2;
        speed = left ? std::max(speed, -std::int64_t{speeds.cap}) : std::min(speed, std::int64_t{speeds.cap});
    } else if (landing.angle != 0) {
        speed += landing.ground_speed >> 1;
    }
    return {static_cast<std::int32_t>(speed), left};
}
}  // namespace subpixel::sonic
