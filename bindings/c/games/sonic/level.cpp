#include "games/sonic/family.hpp"

using namespace subpixel;
using namespace subpixel::c;

namespace {
static_assert(static_cast<int>(sonic::Solid::all) == SUBPIXEL_SONIC_SOLID);
static_assert(static_cast<int>(sonic::Flip::y) == SUBPIXEL_SONIC_FLIP_Y);
static_assert(static_cast<int>(sonic::Paths::b) == SUBPIXEL_SONIC_PATH_B);
static_assert(static_cast<int>(sonic::Spring::Aim::down_right) == SUBPIXEL_SONIC_AIM_DOWN_RIGHT);

std::vector<sonic::Swapper> read_swappers(const subpixel_sonic_level& level) {
    std::vector<sonic::Swapper> swappers;
    for (const auto& given : read_array<subpixel_sonic_swapper>(level.swappers, level.swapper_count, "swappers")) {
        swappers.push_back({given.x, given.y, given.radius, given.horizontal != 0, given.b_before != 0,
                            given.b_after != 0, given.grounded_only != 0});
    }
    return swappers;
}

std::vector<sonic::Spring> read_springs(const subpixel_sonic_level& level) {
    std::vector<sonic::Spring> springs;
    for (const auto& given : read_array<subpixel_sonic_spring>(level.springs, level.spring_count, "springs")) {
        springs.push_back(spring_of(given));
    }
    return springs;
}

std::shared_ptr<const sonic::Terrain> read_terrain(const subpixel_sonic_level& given) {
    const auto shapes = read_array<sonic::Shape>(given.shapes, given.shape_count, "shapes");
    const auto swappers = read_swappers(given);
    const auto springs = read_springs(given);
    sonic::Level level{given.columns, given.rows, shapes, {}, swappers, springs, given.repeats != 0};
    std::vector<std::vector<sonic::Cell>> cells;
    for (const auto& layer : read_array<subpixel_sonic_layer>(given.layers, given.layer_count, "layers")) {
        check_size("a layer's cell_count", layer.cell_count, static_cast<size_t>(int64_t{given.columns} * given.rows));
        cells.push_back(read_array<sonic::Cell>(layer.cells, layer.cell_count, "cells"));
        level.layers.push_back({cells.back(), paths_of(layer.paths)});
    }
    return std::make_shared<sonic::Terrain>(level);
}
}  // namespace

namespace subpixel::c {
sonic::Spring spring_of(const subpixel_sonic_spring& spring) {
    return {spring.x, spring.y, static_cast<sonic::Spring::Aim>(spring.aim), spring.red != 0};
}

sonic::Paths paths_of(int32_t paths) {
    range(SUBPIXEL_SONIC_BOTH_PATHS, SUBPIXEL_SONIC_PATH_B).check("paths", paths);
    return paths == SUBPIXEL_SONIC_BOTH_PATHS ? sonic::Paths::both : static_cast<sonic::Paths>(paths);
}

sonic::World world_within(std::shared_ptr<const sonic::Terrain> terrain, const subpixel_sonic_bounds& bounds) {
    sonic::World world(std::move(terrain));
    world.left = bounds.left;
    world.top = bounds.top;
    if (bounds.right != 0) world.right = bounds.right;
    if (bounds.bottom != 0) world.bottom = bounds.bottom;
    if (bounds.has_water != 0) world.water_y = bounds.water_y;
    world.boss_lock = bounds.boss_lock != 0;
    world.scroll_x = bounds.scroll_x;
    return world;
}
}  // namespace subpixel::c

subpixel_status subpixel_sonic_shape_of(const uint16_t* rows, size_t row_count, int32_t angle,
                                        subpixel_sonic_shape* shape) {
    return guard([&] {
        sonic::Mask mask;
        check_size("row_count", row_count, mask.size());
        copy_bytes(mask.data(), required(rows, "rows"), sizeof mask);
        range(SUBPIXEL_SONIC_ANGLE_FROM_MASK, UINT8_MAX).check("angle", angle);
        const auto given = angle == SUBPIXEL_SONIC_ANGLE_FROM_MASK ? std::nullopt : std::optional<uint8_t>(angle);
        write(shape, same_bytes<subpixel_sonic_shape>(sonic::shape_of(mask, given)), "shape");
    });
}

subpixel_status subpixel_sonic_create(const char* name, const char* settings, const subpixel_sonic_level* level,
                                      int32_t x, int32_t y, subpixel_game** game) {
    return hand_over(game, [&] {
        const RuleSet rules = rules_of(name, settings);
        check_sonic(rules.game());
        const std::array<std::pair<const Field*, Value>, 2> start{
            {{&rules.game().field("x"), x}, {&rules.game().field("y"), y}}};
        const subpixel_sonic_level given = read(level, "level");
        const auto world = std::make_shared<sonic::World>(world_within(read_terrain(given), given.bounds));
        return at_start(sonic::make_engine(rules, world, start));
    });
}
