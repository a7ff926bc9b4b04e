#pragma once
#include <cstdint>

#include "subpixel/sonic/drop_dash.hpp"

namespace subpixel::sonic::mania {
/// One pixel, or one pixel a frame, in Mania's 16.16 numbers.
inline constexpr std::int32_t pixel = 0x10000;

enum class Character : std::uint8_t { sonic };

/// The constants that speed shoes replace.
struct Running {
    std::int32_t top_speed = 0;
    std::int32_t acceleration = 0;
    std::int32_t friction = 0;
    std::int32_t deceleration = 0;
    std::int32_t air_acceleration = 0;
};

/// The constants that Super Sonic has his own values of.
struct Form : Running {
    std::int32_t jump_force = 0;
    std::int32_t spindash_speed = 0;
    DropDashSpeeds drop{};
};

/// A pose's collision box, in pixels from the centre.
struct Hitbox {
    int top = 0;
    int bottom = 0;
    int feet = 0;  ///< How far the outer feet are from the middle one.
};

struct SpringSpeeds {
    std::int32_t straight = 0;
    std::int32_t diagonal = 0;  ///< On each axis.
};

/// Sonic Mania's constants. `subpixel games mania` gives each one's meaning and range.
struct Rules {
    Character character = Character::sonic;
    Form normal{{6 * pixel, 0xC00, 0xC00, 0x8000, 0x1800}, 0x68000, 8 * pixel, {8 * pixel, 12 * pixel}};
    Form super{{10 * pixel, 0x3000, 0xC00, pixel, 0x6000}, 8 * pixel, 11 * pixel, {12 * pixel, 13 * pixel}};

    std::int32_t gravity = 0x3800;
    std::int32_t jump_cutoff = 4 * pixel;
    std::int32_t air_drag_window = 4 * pixel;
    std::int32_t landing_speed_cap = 24 * pixel;
    std::int32_t takeoff_speed_cap = 16 * pixel;

    std::int32_t skid_speed = 4 * pixel;
    std::int32_t slope_factor = 0x2000;
    std::int32_t slope_min_speed = 0x2000;
    std::int32_t slip_speed = 2 * pixel;
    int slip_lock = 30;

    std::int32_t roll_start_speed = 0x8800;
    std::int32_t roll_friction = 0x600;
    std::int32_t roll_deceleration = 0x2000;
    std::int32_t roll_slope_factor = 0x5000;
    std::int32_t roll_uphill_factor = 0x1400;
    std::int32_t roll_speed_cap = 18 * pixel;

    std::int32_t spindash_rev = 2 * pixel;
    std::int32_t spindash_max_charge = 9 * pixel;

    bool drop_dash = true;
    int drop_dash_frames = drop_dash_charge_frames;
    std::int32_t drop_dash_rise_limit = 4 * pixel;
    bool drop_dash_from_roll = false;

    std::int32_t fire_dash_speed = 8 * pixel;
    std::int32_t lightning_jump_speed = 0x58000;
    std::int32_t bubble_drop_speed = 8 * pixel;
    std::int32_t bubble_bounce_force = 0x78000;

    Running shoes{12 * pixel, 0x1800, 0xC00, 0x8000, 0x3000};
    int shoes_duration = 1320;
    int invincibility_duration = 1260;

    std::int32_t water_gravity = 0x1000;
    std::int32_t water_jump_force = 0x38000;
    std::int32_t water_bubble_bounce_force = 4 * pixel;
    std::int32_t water_run_speed = 0x78000;
    int drown_frames = 1800;

    SpringSpeeds yellow_spring{10 * pixel, 0x74000};
    SpringSpeeds red_spring{16 * pixel, 0xB4000};
    int spring_lock = 16;

    std::int32_t hurt_x_speed = 2 * pixel;
    std::int32_t hurt_y_speed = 4 * pixel;
    std::int32_t hurt_gravity = 0x3000;
    std::int32_t water_hurt_gravity = 0xF00;
    int invulnerable_frames = 120;
    std::int32_t death_speed = 0x68000;

    int view_width = 424;
    int view_height = 240;
    int box_lip = 8;
    int push_radius = 10;
    Hitbox standing{-20, 20, 9};
    Hitbox ball{-15, 15, 7};
    Hitbox hurt_box{-15, 15, 9};
    Hitbox spindash_box{-20, 20, 9};
    Hitbox drop_dash_box{-15, 15, 7};
};

inline constexpr Rules stock_rules{};
}  // namespace subpixel::sonic::mania
