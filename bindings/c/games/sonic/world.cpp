// Asking about the world, and changing it.
#include "games/sonic/family.hpp"
#include "subpixel/sonic/open_world.hpp"

using namespace subpixel;
using namespace subpixel::c;

namespace {
static_assert(static_cast<int>(sonic::Direction::right) == SUBPIXEL_SONIC_LOOK_RIGHT);
static_assert(static_cast<int>(sonic::plain::Kind::spikes) == SUBPIXEL_SONIC_KIND_SPIKES);
}  // namespace

subpixel_status subpixel_sonic_open_world(subpixel_game* game) {
    return guard([&] {
        Snapshot state = required(game, "game")->state;
        std::shared_ptr<const Engine> engine = sonic::open_world(sonic_engine(game), state);
        *game = {std::move(engine), std::move(state)};
    });
}

subpixel_status subpixel_sonic_get_bounds(const subpixel_game* game, subpixel_sonic_bounds* bounds) {
    return guard([&] {
        const sonic::World& world = world_of(game);
        write(bounds,
              {world.left, world.right, world.top, world.bottom, world.water_y.has_value(), world.water_y.value_or(0),
               world.boss_lock, world.scroll_x},
              "bounds");
    });
}

subpixel_status subpixel_sonic_set_bounds(subpixel_game* game, const subpixel_sonic_bounds* bounds) {
    return guard([&] {
        const sonic::World& world = world_of(game);
        sonic::set_bounds(*game->engine, world_within(world.terrain, read(bounds, "bounds")));
    });
}

subpixel_status subpixel_sonic_place_cell(subpixel_game* game, int32_t column, int32_t row,
                                          const subpixel_sonic_shape* shape, int32_t solid, int32_t paths) {
    return guard([&] {
        range(SUBPIXEL_SONIC_EMPTY, SUBPIXEL_SONIC_SOLID).check("solid", solid);
        sonic::terrain_to_change(sonic_engine(game))
            .place_cell(column, row, same_bytes<sonic::Shape>(read(shape, "shape")), static_cast<sonic::Solid>(solid),
                        paths_of(paths));
    });
}

subpixel_status subpixel_sonic_break_cell(subpixel_game* game, int32_t column, int32_t row, int32_t paths) {
    return guard([&] { sonic::terrain_to_change(sonic_engine(game)).break_cell(column, row, paths_of(paths)); });
}

subpixel_status subpixel_sonic_probe(const subpixel_game* game, int32_t x, int32_t y, int32_t look, int32_t path_b,
                                     subpixel_sonic_surface* surface) {
    return guard([&] {
        const auto probe = is_mania(game) ? sonic::mania::probe : sonic::genesis::probe;
        check_place(x, y);
        range(SUBPIXEL_SONIC_LOOK_DOWN, SUBPIXEL_SONIC_LOOK_RIGHT).check("look", look);
        const std::optional<sonic::Surface> found =
            probe(world_of(game), x, y, static_cast<sonic::Direction>(look), path_b != 0);
        write(surface, found ? subpixel_sonic_surface{1, found->distance, found->angle} : subpixel_sonic_surface{},
              "surface");
    });
}

subpixel_status subpixel_sonic_get_view(const subpixel_game* game, subpixel_sonic_rect* view) {
    return guard([&] {
        const Engine& engine = sonic_engine(game);
        const std::optional<sonic::Rect> shown = sonic::plain::view_of(engine, game->state.data());
        if (!shown) throw Error("this game has no camera; call subpixel_sonic_open_world first");
        write(view, same_bytes<subpixel_sonic_rect>(*shown), "view");
    });
}

subpixel_status subpixel_sonic_objects_in(const subpixel_game* game, const subpixel_sonic_rect* area,
                                          subpixel_sonic_sighting* seen, size_t capacity, size_t* needed) {
    return guard([&] {
        std::vector<subpixel_sonic_sighting> all;
        const Engine& engine = sonic_engine(game);
        for (const auto& each :
             sonic::plain::objects_in(engine, game->state.data(), same_bytes<sonic::Rect>(read(area, "area")))) {
            all.push_back({static_cast<int32_t>(each.index), static_cast<int32_t>(each.kind),
                           same_bytes<subpixel_sonic_rect>(each.rect), each.gone});
        }
        write_array(seen, capacity, needed, all);
    });
}
