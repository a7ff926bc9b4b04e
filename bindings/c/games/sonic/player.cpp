#include "games/sonic/family.hpp"

using namespace subpixel;
using namespace subpixel::c;
namespace genesis = sonic::genesis;
namespace mania = sonic::mania;

namespace {
/// Calls `change` with the state as its own type.
template <class Change>
void push(subpixel_game* game, Change change) {
    is_mania(game) ? change(state_of<mania::State>(game)) : change(state_of<genesis::Player>(game));
}

/// The same, with the rules too.
template <class Game, class Work>
auto with_rules(Game* game, Work work) {
    const RuleSet& rules = engine_of(game).rules();
    return is_mania(game) ? work(state_of<mania::State>(game), rules.as<mania::Rules>())
                          : work(state_of<genesis::Player>(game), rules.as<genesis::Rules>());
}

/// Throws Error unless the field of that name could hold `value`.
void check_as(const subpixel_game* game, std::string_view field, Value value) {
    game->engine->game().field(field).domain.check(field, value);
}
}  // namespace

subpixel_status subpixel_sonic_read_terrain(const subpixel_game* game, int32_t x, int32_t y, int32_t width,
                                            int32_t height, uint8_t* pixels, size_t size) {
    return guard([&] {
        const bool path_b =
            is_mania(game) ? state_of<mania::State>(game).path_b : state_of<genesis::Player>(game).path_b;
        check_place(x, y);
        for (const int32_t side : {width, height}) range(0, limits::level_pixels).check("a width or height", side);
        check_size("size", size, static_cast<size_t>(width) * static_cast<size_t>(height));
        check_array(pixels, size, 1, "pixels");
        const sonic::Terrain& terrain = *world_of(game).terrain;
        const int top = sonic::Terrain::plane(path_b, sonic::Solid::top);
        const int sides = sonic::Terrain::plane(path_b, sonic::Solid::sides);
        for (int row = y; row < y + height; ++row) {
            for (int column = x; column < x + width; ++column) {
                *pixels++ = (terrain.is_solid(top, column, row) ? SUBPIXEL_SONIC_TOP : 0) |
                            (terrain.is_solid(sides, column, row) ? SUBPIXEL_SONIC_SIDES : 0);
            }
        }
    });
}

subpixel_status subpixel_sonic_move_to(subpixel_game* game, int32_t x, int32_t y) {
    return guard([&] {
        push(game, [&](auto& state) {
            check_as(game, "x", x);
            check_as(game, "y", y);
            move_to(state, x, y);
        });
    });
}

subpixel_status subpixel_sonic_launch(subpixel_game* game, int32_t x_vel, int32_t y_vel) {
    return guard([&] {
        push(game, [&](auto& state) {
            check_as(game, "x_vel", x_vel);
            check_as(game, "y_vel", y_vel);
            launch(state, x_vel, y_vel);
        });
    });
}

subpixel_status subpixel_sonic_land(subpixel_game* game, int32_t surface_y, subpixel_events* events) {
    return guard([&] {
        const bool in_mania = is_mania(game);
        check_as(game, "y", surface_y);
        const RuleSet& rules = game->engine->rules();
        const Events raised =
            in_mania ? land(state_of<mania::State>(game), surface_y, rules.as<mania::Rules>())
                     : land(state_of<genesis::Player>(game), surface_y, rules.as<genesis::Rules>(), world_of(game));
        write_if_wanted(events, to_c(raised));
    });
}

subpixel_status subpixel_sonic_leave_object(subpixel_game* game) {
    return guard([&] { push(game, [](auto& state) { state.on_object = {}; }); });
}

subpixel_status subpixel_sonic_give_speed_shoes(subpixel_game* game) {
    return guard([&] { with_rules(game, [](auto& state, const auto& rules) { give_speed_shoes(state, rules); }); });
}

subpixel_status subpixel_sonic_get_pose(const subpixel_game* game, subpixel_sonic_pose* pose) {
    return guard([&] {
        const sonic::Pose ours =
            with_rules(game, [](const auto& state, const auto& rules) { return pose_of(state, rules); });
        write_sized(pose,
                    {0, lasting(ours.name), ours.animation, ours.frame, ours.rotation, ours.facing_left, ours.visible,
                     same_bytes<subpixel_sonic_rect>(ours.hitbox)},
                    "pose");
    });
}
