#pragma once
#include <cstdint>

#include "subpixel/sonic/drop_dash.hpp"

namespace subpixel::sonic::genesis {
enum class Character : std::uint8_t { sonic, tails, knuckles };

/// How the player runs in one condition.
struct Running {
    int top_speed = 0;
    int acceleration = 0;  ///< Also friction. It is doubled in the air and halved in a roll.
    int deceleration = 0;
};

/// How far the sensors sit from the player's centre, in pixels.
struct Radii {
    int width = 0;
    int height = 0;
};

/// The limit on each of the three margins, in pixels.
inline constexpr int widest_margin = 64;

/// The constants and switches of the one Genesis engine. Speeds are in 1/256 pixel a frame, and the defaults are
/// Sonic 2's. `subpixel games sonic2` gives each one's meaning and range.
struct Rules {
    Character character = Character::sonic;  ///< Who player 1 is.

    // Running
    Running dry{0x600, 0xC, 0x80};
    Running wet{0x300, 0x6, 0x40};
    Running super_dry{0xA00, 0x30, 0x100};
    Running super_wet{0x500, 0x18, 0x80};
    Running shoes{0xC00, 0x18, 0x80};
    int shoes_duration = 1200;
    bool shoes_water_fix = false;
    int super_friction = 0xC;
    int turn_speed = 0x80;
    int skid_speed = 0x400;
    int skid_frames = 25;
    bool ground_speed_cap = false;
    bool push_needs_facing = false;
    bool square_wall_checks = false;
    bool animation_clears_pushing = true;
    bool impatience = true;
    bool balance_faces_drop = false;
    bool duck_beats_look_up = false;
    bool duck_while_moving = false;

    // Slopes
    int slope_factor = 0x20;
    int roll_slope_factor = 0x50;
    bool slope_pulls_at_rest = false;
    int slope_rest_threshold = 0xD;
    int slip_speed = 0x280;
    int slip_lock = 30;
    bool gradual_slip = false;
    int slip_push = 0x80;
    int snap_distance = 14;
    bool snap_scales_with_speed = true;
    bool sharp_turns_snap = true;

    // Rolling
    int roll_start_speed = 0x80;
    int unroll_speed = 1;
    int roll_deceleration = 0x20;
    bool roll_brake_scales = false;
    bool fixed_super_roll_friction = false;
    int super_roll_friction = 6;
    int roll_speed_cap = 0x1000;

    // The spindash
    bool spindash = true;
    bool spindash_boundary_fix = false;
    int spindash_speed = 0x800;
    int super_spindash_speed = 0xB00;
    int spindash_step = 0x80;
    int spindash_rev = 0x200;
    int spindash_max_charge = 0x800;

    // Jumping and falling
    int gravity = 0x38;
    int buoyancy = 0x28;
    int jump_force = 0x680;
    int super_jump_force = 0x800;
    int water_jump_force = 0x380;
    int jump_cutoff = 0x400;
    int water_jump_cutoff = 0x200;
    int jump_headroom = 6;
    int air_drag_window = 0x400;
    int rise_speed_cap = 0xFC0;
    int steep_landing_cap = 0xFC0;
    int water_exit_cap = 0x1000;
    bool air_speed_cap = true;
    bool roll_jump_lock = true;
    bool roll_jump_stands = true;
    bool second_press_unlocks = false;
    bool wall_hit_ends_collision = true;
    bool deep_ceiling_is_wall = false;
    bool uncurl_by_radius = false;
    bool fast_water_exit_doubles = true;

    // The Drop Dash
    bool drop_dash = false;
    bool drop_dash_as_posted = false;
    bool drop_dash_from_roll = false;
    bool prototype_drop_dash = false;
    int drop_dash_frames = drop_dash_charge_frames;
    int drop_dash_rise_limit = 0x400;
    DropDashSpeeds drop{0x800, 0xC00};
    DropDashSpeeds super_drop{0xC00, 0xD00};

    // Size and bounds
    Radii standing{9, 19};
    Radii curled{7, 14};
    int push_radius = 10;
    int left_margin = 16;
    int right_margin = -40;
    int boss_right_margin = 24;
    bool right_bound_inclusive = true;
    bool level_wrap = true;

    // What the game has
    bool super_form = true;
    bool path_swappers = true;
    bool springs = true;
    int yellow_spring_speed = 0xA00;
    int red_spring_speed = 0x1000;
    int spring_lock = 15;

    // Among objects
    int rebound_speed = 0x100;
    int hurt_x_speed = 0x200;
    int hurt_y_speed = 0x400;
    int hurt_gravity = 0x30;
    int hurt_buoyancy = 0x20;
    int invulnerable_frames = 120;
    int invincibility_duration = 1200;
    int death_speed = 0x700;

    // Tails
    bool tails_playable = true;
    int tails_height_radius = 15;
    int tails_skid_frames = 33;
    bool tails_roll_brake_scales = true;
    bool flight = false;
    int flight_fuel = 240;
    int flight_gravity = 0x8;
    int flight_lift = 0x20;
    int flight_rise_limit = 0x100;

    // Knuckles
    bool knuckles_playable = false;
    int knuckles_jump_force = 0x600;
    int knuckles_water_jump_force = 0x300;
    int glide_radius = 10;
    int glide_speed = 0x400;
    int glide_top_speed = 0x1800;
    int glide_acceleration = 0x4;
    int glide_sink_speed = 0x80;
    int glide_gravity = 0x20;
    int slide_friction = 0x20;
    int glide_landing_lock = 15;
    int wall_jump_x_speed = 0x400;
    int wall_jump_y_speed = 0x380;
};

inline constexpr Rules sonic2_rules{};

inline constexpr Rules sonic1_rules = [] {
    Rules rules;
    rules.ground_speed_cap = true;
    rules.animation_clears_pushing = false;
    rules.impatience = false;
    rules.balance_faces_drop = true;
    rules.snap_scales_with_speed = false;
    rules.sharp_turns_snap = false;
    rules.roll_brake_scales = true;
    rules.spindash = false;
    rules.super_form = false;
    rules.path_swappers = false;
    rules.tails_playable = false;
    return rules;
}();

inline constexpr Rules sonic3k_rules = [] {
    Rules rules;
    rules.skid_frames = rules.tails_skid_frames = 17;
    rules.push_needs_facing = true;
    rules.square_wall_checks = true;
    rules.impatience = false;
    rules.balance_faces_drop = true;
    rules.duck_beats_look_up = true;
    rules.duck_while_moving = true;
    rules.slope_pulls_at_rest = true;
    rules.gradual_slip = true;
    rules.roll_start_speed = 0x100;
    rules.unroll_speed = 0x80;
    rules.fixed_super_roll_friction = true;
    rules.air_speed_cap = false;
    rules.second_press_unlocks = true;
    rules.wall_hit_ends_collision = false;
    rules.deep_ceiling_is_wall = true;
    rules.uncurl_by_radius = true;
    rules.fast_water_exit_doubles = false;
    rules.right_margin = rules.boss_right_margin;
    rules.right_bound_inclusive = false;
    rules.tails_roll_brake_scales = false;
    rules.flight = true;
    rules.knuckles_playable = true;
    return rules;
}();
}  // namespace subpixel::sonic::genesis
