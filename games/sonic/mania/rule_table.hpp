#pragma once
#include "subpixel/sonic/mania_rules.hpp"
#include "tables.hpp"

namespace subpixel::sonic::mania::table {
using enum Certainty;

inline constexpr std::array<std::string_view, 1> characters{"sonic"};
inline constexpr Domain speed = range(0, 64 * pixel, unit::fine_speed);
inline constexpr Domain force = range(0, 4 * pixel, unit::fine_acceleration);

inline constexpr auto rules = std::to_array<Rule>({
    {"character", one_of(characters), "Who is played; only Sonic is modelled", member<&Rules::character>()},

    // Running and jumping
    {"top_speed", speed, "The speed that running reaches", member<&Rules::normal, &Form::top_speed>()},
    {"acceleration", force, "Speed gained by running", member<&Rules::normal, &Form::acceleration>()},
    {"friction", force, "Speed lost with no direction held", member<&Rules::normal, &Form::friction>()},
    {"deceleration", force, "Speed lost by braking", member<&Rules::normal, &Form::deceleration>()},
    {"air_acceleration", force, "Speed gained by steering in the air",
     member<&Rules::normal, &Form::air_acceleration>()},
    {"jump_force", speed, "The speed of a jump", member<&Rules::normal, &Form::jump_force>()},
    {"spindash_speed", speed, "The speed of an uncharged spindash", member<&Rules::normal, &Form::spindash_speed>()},
    {"drop_dash_speed", speed, "The speed that a Drop Dash adds",
     member<&Rules::normal, &Form::drop, &DropDashSpeeds::base>()},
    {"drop_dash_cap", speed, "The limit on a forward Drop Dash",
     member<&Rules::normal, &Form::drop, &DropDashSpeeds::cap>()},
    {"super_top_speed", speed, "The speed that running reaches as Super Sonic",
     member<&Rules::super, &Form::top_speed>()},
    {"super_acceleration", force, "Speed gained by running as Super Sonic",
     member<&Rules::super, &Form::acceleration>()},
    {"super_friction", force, "Speed lost with no direction held as Super Sonic",
     member<&Rules::super, &Form::friction>()},
    {"super_deceleration", force, "Speed lost by braking as Super Sonic", member<&Rules::super, &Form::deceleration>()},
    {"super_air_acceleration", force, "Speed gained by steering in the air as Super Sonic",
     member<&Rules::super, &Form::air_acceleration>()},
    {"super_jump_force", speed, "The speed of a jump as Super Sonic", member<&Rules::super, &Form::jump_force>()},
    {"super_spindash_speed", speed, "The speed of an uncharged spindash as Super Sonic",
     member<&Rules::super, &Form::spindash_speed>()},
    {"super_drop_dash_speed", speed, "The speed that a Drop Dash adds as Super Sonic",
     member<&Rules::super, &Form::drop, &DropDashSpeeds::base>()},
    {"super_drop_dash_cap", speed, "The limit on a forward Drop Dash as Super Sonic",
     member<&Rules::super, &Form::drop, &DropDashSpeeds::cap>()},
    {"gravity", force, "Added to y_vel on each frame in the air", member<&Rules::gravity>()},
    {"jump_cutoff", speed, "Letting go of jump slows the rise to this", member<&Rules::jump_cutoff>()},
    {"air_drag_window", speed, "While he rises slower than this, x_vel loses 1/32 a frame",
     member<&Rules::air_drag_window>()},
    {"landing_speed_cap", speed, "The most ground speed that a landing gives", member<&Rules::landing_speed_cap>()},
    {"takeoff_speed_cap", speed, "The limit on y_vel when he runs off the ground", member<&Rules::takeoff_speed_cap>()},
    {"skid_speed", speed, "Braking above this speed is a skid", member<&Rules::skid_speed>()},

    // Slopes and rolling
    {"slope_factor", force, "The pull of a vertical wall on a runner; gentler slopes pull by their sine",
     member<&Rules::slope_factor>()},
    {"slope_min_speed", speed, "With no direction held, slopes pull only above this speed",
     member<&Rules::slope_min_speed>()},
    {"slip_speed", speed, "Slower than this, he falls off walls and ceilings", member<&Rules::slip_speed>()},
    {"slip_lock", few_frames, "How long a slip ignores Left and Right", member<&Rules::slip_lock>()},
    {"roll_start_speed", speed, "The least speed at which Down starts a roll", member<&Rules::roll_start_speed>()},
    {"roll_friction", force, "Speed lost in a roll", member<&Rules::roll_friction>()},
    {"roll_deceleration", force, "Speed lost by braking in a roll", member<&Rules::roll_deceleration>()},
    {"roll_slope_factor", force, "The pull of a vertical wall on a roll downhill", member<&Rules::roll_slope_factor>()},
    {"roll_uphill_factor", force, "The same uphill", member<&Rules::roll_uphill_factor>()},
    {"roll_speed_cap", speed, "The limit on a roll", member<&Rules::roll_speed_cap>()},
    {"spindash_rev", speed, "Charge added by each press; half its whole pixels add to the launch",
     member<&Rules::spindash_rev>()},
    {"spindash_max_charge", speed, "The limit on the charge", member<&Rules::spindash_max_charge>()},

    // The second press
    {"drop_dash", on_off, "Sonic has the Drop Dash", member<&Rules::drop_dash>()},
    {"drop_dash_frames", charge_frames, "Frames of holding jump that charge it", member<&Rules::drop_dash_frames>()},
    {"drop_dash_rise_limit", speed, "Neither it nor a shield responds while he rises faster than this",
     member<&Rules::drop_dash_rise_limit>()},
    {"fire_dash_speed", speed, "The speed of the fire shield's dash", member<&Rules::fire_dash_speed>()},
    {"lightning_jump_speed", speed, "The speed of the lightning shield's second jump",
     member<&Rules::lightning_jump_speed>()},
    {"bubble_drop_speed", speed, "The speed at which the bubble shield throws him down",
     member<&Rules::bubble_drop_speed>()},
    {"bubble_bounce_force", speed, "The speed of its bounce", member<&Rules::bubble_bounce_force>()},

    // Hitboxes. The game keeps them in its data files; nobody has published the last two.
    {"push_radius", range(2, 64, unit::pixels), "From the centre to each side of every box",
     member<&Rules::push_radius>()},
    {"standing_top", range(-64, -1, unit::pixels), "The top of the box on his feet",
     member<&Rules::standing, &Hitbox::top>()},
    {"standing_bottom", radius, "The bottom of the box on his feet", member<&Rules::standing, &Hitbox::bottom>()},
    {"standing_feet", radius, "From the centre to the outer feet on his feet",
     member<&Rules::standing, &Hitbox::feet>()},
    {"ball_top", range(-64, -1, unit::pixels), "The top of the box in a ball", member<&Rules::ball, &Hitbox::top>()},
    {"ball_bottom", radius, "The bottom of the box in a ball", member<&Rules::ball, &Hitbox::bottom>()},
    {"ball_feet", radius, "From the centre to the outer feet in a ball", member<&Rules::ball, &Hitbox::feet>()},
    {"spindash_box_top", range(-64, -1, unit::pixels), "The top of the box in a spindash",
     member<&Rules::spindash_box, &Hitbox::top>(), inferred},
    {"spindash_box_bottom", radius, "The bottom of the box in a spindash",
     member<&Rules::spindash_box, &Hitbox::bottom>(), inferred},
    {"spindash_box_feet", radius, "From the centre to the outer feet in a spindash",
     member<&Rules::spindash_box, &Hitbox::feet>(), inferred},
    {"drop_dash_box_top", range(-64, -1, unit::pixels), "The top of the box of a charged Drop Dash",
     member<&Rules::drop_dash_box, &Hitbox::top>(), inferred},
    {"drop_dash_box_bottom", radius, "The bottom of the box of a charged Drop Dash",
     member<&Rules::drop_dash_box, &Hitbox::bottom>(), inferred},
    {"drop_dash_box_feet", radius, "From the centre to the outer feet of a charged Drop Dash",
     member<&Rules::drop_dash_box, &Hitbox::feet>(), inferred},
});
}  // namespace subpixel::sonic::mania::table
