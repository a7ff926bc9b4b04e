#include "figure.hpp"

namespace subpixel::sonic {
namespace {
using Stance = Figure::Stance;
namespace palette = draw::palette;

double drop_dash_charge(int counter, int frames) {
    return std::clamp(static_cast<double>(counter - jump_ability::charging) / frames, 0.0, 1.0);
}

Stance stance_of(const genesis::Player& s) {
    using genesis::Animation;
    namespace knuckles = genesis::knuckles;
    if (s.spindash || s.drop_dash) return Stance::charge;
    if (s.ability != 0 && s.character == genesis::Character::tails) return Stance::fly;
    if (s.ability == knuckles::gliding || s.ability == knuckles::sliding) return Stance::glide;
    if (s.ability >= knuckles::climbing) return Stance::climb;
    if (s.rolling && s.animation != Animation::spring) return Stance::ball;
    if (s.pushing) return Stance::push;
    switch (s.animation) {
        case Animation::duck:
        case Animation::crouch:
            return Stance::duck;
        case Animation::look_up:
        case Animation::spring:
            return Stance::look_up;
        case Animation::skid:
            return Stance::skid;
        case Animation::balance:
            return Stance::teeter;
        default:
            return Stance::stand;
    }
}

Stance stance_of(const mania::State& s) {
    using enum mania::Animation;
    switch (s.shown) {
        case ball:
            return Stance::ball;
        case spindash:
        case drop_dash:
            return Stance::charge;
        case crouch:
            return Stance::duck;
        case look_up:
        case spring:
        case diagonal_spring:
            return Stance::look_up;
        case skid:
        case turn:
        case hurt:
            return Stance::skid;
        case push:
            return Stance::push;
        case balance:
        case balance_back:
            return Stance::teeter;
        default:
            return Stance::stand;
    }
}
}  // namespace

Figure figure_of(const genesis::Player& s, const genesis::Rules& rules, const World& world) {
    constexpr std::array colours{palette::blue, palette::orange, palette::red};
    const genesis::Radii radii = genesis::radii(s, rules);
    return {
        .centre = centre_of(s),
        .velocity = {s.x_vel / 256.0, s.y_vel / 256.0},
        .stance = stance_of(s),
        .angle = s.angle,
        .facing_left = s.facing_left,
        .airborne = s.airborne,
        .colour = s.super ? palette::yellow : colours.at(static_cast<std::size_t>(s.character)),
        .halo = s.drop_dash ? palette::ink : draw::Colour{},
        .foot_reach = radii.width,
        .head = radii.height,
        .feet = radii.height,
        .wall_reach = rules.push_radius,
        .wall_drop = !s.airborne && s.angle % 64 < 8 ? 8 : 0,
        .charge = s.spindash ? std::min(1.0, (s.spindash_charge + 1.0) / (rules.spindash_max_charge + 1))
                             : drop_dash_charge(s.jump_ability, rules.drop_dash_frames),
        .least_x = world.left + s.scrolled + rules.left_margin,
        .most_x = world.right + s.scrolled - (world.boss_lock ? rules.boss_right_margin : rules.right_margin),
    };
}

Figure figure_of(const mania::State& s, const mania::Rules& rules, const World& world) {
    // In the order of Shield.
    constexpr std::array shields{draw::Colour{}, palette::blue, palette::orange, palette::yellow, palette::green};
    constexpr double pixel = mania::pixel;
    const mania::Hitbox box = mania::hitbox(s, rules);
    return {
        .centre = centre_of(s),
        .velocity = {s.x_vel / pixel, s.y_vel / pixel},
        .stance = stance_of(s),
        .angle = s.angle,
        .facing_left = s.facing_left,
        .airborne = s.airborne,
        .colour = s.super ? palette::yellow : palette::blue,
        .halo =
            s.animation == mania::Animation::drop_dash ? palette::ink : shields.at(static_cast<std::size_t>(s.shield)),
        .foot_reach = box.feet,
        .head = -box.top,
        .feet = box.bottom,
        .wall_reach = rules.push_radius,
        .wall_drop = 4,
        .charge = s.action == mania::Action::spindash
                      ? std::min(1.0, (s.spindash_charge + 1.0) / (rules.spindash_max_charge + 1))
                      : drop_dash_charge(s.jump_ability, rules.drop_dash_frames),
        .least_x = world.left + rules.push_radius,
        .most_x = world.right - rules.push_radius,
    };
}
}  // namespace subpixel::sonic
