// A game in C that brings its own objects.
#include <random>
#include <sstream>

#include "handle.hpp"

namespace subpixel::testing {
namespace {
constexpr int fine = SUBPIXEL_SONIC_FINE_PIXEL;

struct Thing {
    int kind = SUBPIXEL_SONIC_KIND_BOX;
    subpixel_sonic_body body{};  ///< A ring's or a spring's centre is its corner here.
    double dx = 0;
    double dy = 0;
    int frames = 1;
    subpixel_sonic_memory memory = 0;
    bool gone = false;
};

/// 1024 x 512 px, with a floor at y = 384.
class OwnGame : public ::testing::Test {
protected:
    void create(const char* name, int x, int y) {
        constexpr int columns = 64, rows = 32;
        const std::vector<uint16_t> full(SUBPIXEL_SONIC_TILE_SIZE, 0xFFFF);
        ASSERT_TRUE(ok(subpixel_sonic_shape_of(full.data(), full.size(), 255, &block)));
        std::vector<subpixel_sonic_cell> cells(size_t{columns} * 24);
        cells.resize(size_t{columns} * rows, {.solid = SUBPIXEL_SONIC_SOLID});
        const subpixel_sonic_layer layer{cells.data(), cells.size()};
        const subpixel_sonic_level level{columns, rows, &block, 1, &layer, 1};
        subpixel_destroy(game);
        ASSERT_TRUE(ok(subpixel_sonic_create(name, nullptr, &level, x, y, &game.game)));
        ASSERT_TRUE(ok(subpixel_sonic_open_world(game)));
    }

    void flood(int surface) {
        subpixel_sonic_bounds bounds;
        ASSERT_TRUE(ok(subpixel_sonic_get_bounds(game, &bounds)));
        bounds.has_water = 1;
        bounds.water_y = surface;
        ASSERT_TRUE(ok(subpixel_sonic_set_bounds(game, &bounds)));
    }

    subpixel_status meet_enemy(Thing& enemy) {
        int32_t touches = 0, attacking = 0;
        EXPECT_TRUE(ok(subpixel_sonic_touches(game, &enemy.body, &touches)));
        EXPECT_TRUE(ok(subpixel_sonic_is_attacking(game, &attacking)));
        if (touches == 0) return SUBPIXEL_OK;
        enemy.gone = attacking != 0 && enemy.kind == SUBPIXEL_SONIC_KIND_ENEMY;
        return enemy.gone ? subpixel_sonic_rebound(game, &enemy.body) : subpixel_sonic_hurt(game, &enemy.body, nullptr);
    }

    subpixel_status meet(Thing& thing) {
        const subpixel_sonic_spring spring{thing.body.left, thing.body.top, SUBPIXEL_SONIC_AIM_RIGHT, 1};
        int32_t taken = 0;
        switch (thing.kind) {
            case SUBPIXEL_SONIC_KIND_BOX:
                return subpixel_sonic_box(game, &thing.body, &thing.memory, nullptr);
            case SUBPIXEL_SONIC_KIND_PLATFORM:
                return subpixel_sonic_platform(game, &thing.body, &thing.memory, nullptr);
            case SUBPIXEL_SONIC_KIND_SPRING:
                return subpixel_sonic_meet_spring(game, &spring, &thing.memory, nullptr);
            case SUBPIXEL_SONIC_KIND_RING:
                EXPECT_TRUE(ok(subpixel_sonic_ring(game, thing.body.left, thing.body.top, &taken)));
                thing.gone = taken != 0;
                return SUBPIXEL_OK;
            default:
                return meet_enemy(thing);
        }
    }

    void play_frame(int frame, subpixel_input input, std::vector<Thing>& things) {
        ASSERT_TRUE(ok(subpixel_sonic_begin_frame(game, input)));
        for (Thing& thing : things) {
            const int scale = frame / thing.frames % 2 == 0 ? fine : -fine;
            ASSERT_TRUE(ok(subpixel_sonic_move_body(&thing.body, static_cast<int>(thing.dx * scale),
                                                    static_cast<int>(thing.dy * scale))));
            ASSERT_TRUE(ok(thing.gone ? SUBPIXEL_OK : meet(thing)));
        }
        ASSERT_TRUE(ok(subpixel_sonic_end_frame(game, nullptr)));
    }

    static std::vector<std::string> cells_of(const std::string& row) {
        std::istringstream stream(row);
        std::vector<std::string> cells;
        for (std::string cell; std::getline(stream, cell, ',');) cells.push_back(cell);
        return cells;
    }

    void expect_recording(const std::string& name, std::vector<Thing> things) {
        std::istringstream rows(contents_of("reference/mania-objects/" + name + ".csv"));
        std::string row;
        std::getline(rows, row);
        const std::vector<std::string> columns = cells_of(row);
        int frame = 0;
        for (; std::getline(rows, row); ++frame) {
            const std::vector<std::string> cells = cells_of(row);
            subpixel_input input = 0;
            ASSERT_TRUE(ok(subpixel_parse_keys(cells.at(1).c_str(), &input, 1, nullptr)));
            play_frame(frame, input, things);
            const auto destroyed = std::count_if(things.begin(), things.end(), [](const Thing& thing) {
                return thing.gone && thing.kind == SUBPIXEL_SONIC_KIND_ENEMY;
            });
            for (size_t column = 2; column < columns.size(); ++column) {
                ASSERT_EQ(columns[column] == "destroyed" ? destroyed : game[columns[column].c_str()],
                          std::stoll(cells.at(column)))
                    << name << ", frame " << frame + 1 << ", " << columns[column];
            }
        }
        EXPECT_GT(frame, 30) << name;
    }

    subpixel_sonic_shape block{};
    Handle game;
};

TEST_F(OwnGame, GetsTheRecordedFramesAmongSolids) {
    create("mania", 400, 364);
    expect_recording("box-push-right", {{.body = {448, 336, 96, 48}}});
    create("mania", 400, 280);
    ASSERT_TRUE(ok(subpixel_set_start(game, "x_sub", 12345)));
    expect_recording("box-carry-fraction", {{SUBPIXEL_SONIC_KIND_BOX, {361, 300, 75, 21}, -0.75, 0.25, 45}});
    create("mania", 400, 320);
    expect_recording("box-crush-above",
                     {{SUBPIXEL_SONIC_KIND_BOX, {360, 340, 80, 32}, 0, -1, 100}, {.body = {360, 230, 80, 32}}});
    create("mania", 400, 180);
    expect_recording("platform-carry-drop-dash",
                     {{SUBPIXEL_SONIC_KIND_PLATFORM, {250, 200, 300, 16}, -0.5, 0.75, 200}});
    create("mania", 250, 364);
    expect_recording("spring-right-red", {{SUBPIXEL_SONIC_KIND_SPRING, {200, 368, 1, 1}}});
}

TEST_F(OwnGame, GetsTheRecordedFramesAmongEnemiesRingsAndWater) {
    create("mania", 360, 364);
    expect_recording("enemy-bounce-held", {{SUBPIXEL_SONIC_KIND_ENEMY, {470, 356, 32, 28}}});
    create("mania", 400, 364);
    ASSERT_TRUE(ok(subpixel_set(game, "rings", 9)));
    expect_recording("hazard-rolling", {{SUBPIXEL_SONIC_KIND_HAZARD, {560, 352, 32, 32}}});
    create("mania", 400, 364);
    ASSERT_TRUE(ok(subpixel_set(game, "rings", 998)));
    expect_recording("ring-limit", {{SUBPIXEL_SONIC_KIND_RING, {440, 368, 1, 1}},
                                    {SUBPIXEL_SONIC_KIND_RING, {464, 368, 1, 1}},
                                    {SUBPIXEL_SONIC_KIND_RING, {488, 368, 1, 1}}});
    create("mania", 400, 364);
    flood(100);
    ASSERT_TRUE(ok(subpixel_set(game, "speed_shoes", 900)));
    expect_recording("death-in-water", {{SUBPIXEL_SONIC_KIND_ENEMY, {440, 356, 32, 28}}});
}

class OwnGameIn : public OwnGame, public ::testing::WithParamInterface<const char*> {
protected:
    void SetUp() override { create(GetParam(), 408, 364); }
};

TEST_P(OwnGameIn, TheWorldChangesUnderHimAndNotUnderAPartedClone) {
    Handle clone;
    ASSERT_TRUE(ok(subpixel_clone(game, &clone.game)));
    ASSERT_TRUE(ok(subpixel_sonic_open_world(clone)));
    for (const int column : {24, 25, 26}) ASSERT_TRUE(ok(subpixel_sonic_break_cell(game, column, 24, 0)));
    game.play(".*30");
    clone.play(".*30");
    EXPECT_EQ(game["y"], 380);
    EXPECT_EQ(clone["y"], 364);
    flood(370);
    EXPECT_NE(game.play(".") & game.event("splashed"), 0U);

    subpixel_sonic_surface floor;
    ASSERT_TRUE(ok(subpixel_sonic_place_cell(game, 3, 3, &block, SUBPIXEL_SONIC_TOP, 0)));
    ASSERT_TRUE(ok(subpixel_sonic_probe(game, 50, 40, SUBPIXEL_SONIC_LOOK_DOWN, 0, &floor)));
    EXPECT_EQ(floor.distance, 7);
    EXPECT_TRUE(fails(subpixel_sonic_break_cell(game, 64, 0, 0), SUBPIXEL_ERROR_INVALID));
    const subpixel_sonic_bounds inside_out{.left = 900, .right = 100};
    EXPECT_TRUE(fails(subpixel_sonic_set_bounds(game, &inside_out), SUBPIXEL_ERROR_INVALID));
    EXPECT_EQ(game.play("."), 0U);
}

TEST_P(OwnGameIn, RespawningBringsThePoseAndTheCamera) {
    ASSERT_TRUE(ok(subpixel_sonic_begin_frame(game, 0)));
    ASSERT_TRUE(ok(subpixel_sonic_kill(game)));
    ASSERT_TRUE(ok(subpixel_sonic_end_frame(game, nullptr)));
    game.play(".*2");
    subpixel_sonic_pose pose{sizeof pose};
    ASSERT_TRUE(ok(subpixel_sonic_get_pose(game, &pose)));
    EXPECT_STREQ(pose.name, "die");

    ASSERT_TRUE(ok(subpixel_sonic_begin_frame(game, 0)));
    ASSERT_TRUE(ok(subpixel_sonic_respawn(game, 20, 364)));
    ASSERT_TRUE(ok(subpixel_sonic_move_by(game, 3 * fine, 0)));
    ASSERT_TRUE(ok(subpixel_sonic_end_frame(game, nullptr)));
    subpixel_sonic_rect view;
    ASSERT_TRUE(ok(subpixel_sonic_get_view(game, &view)));
    EXPECT_EQ(view.left, 0);
    EXPECT_EQ(game["x"], 23);
    EXPECT_EQ(game["dead"], 0);
}

TEST_P(OwnGameIn, MistakesAreRefused) {
    subpixel_sonic_memory memory = 0;
    subpixel_sonic_body body{0, 0, 16, 16};
    EXPECT_TRUE(fails(subpixel_sonic_box(game, &body, &memory, nullptr), SUBPIXEL_ERROR_INVALID, "no frame is open"));
    EXPECT_TRUE(fails(subpixel_sonic_begin_frame(Handle(GetParam()), 0), SUBPIXEL_ERROR_INVALID, "not open"));
    EXPECT_TRUE(fails(subpixel_sonic_open_world(Handle("tmnt")), SUBPIXEL_ERROR_GAME));
    ASSERT_TRUE(ok(subpixel_sonic_begin_frame(game, 0)));
    EXPECT_TRUE(fails(subpixel_sonic_begin_frame(game, 0), SUBPIXEL_ERROR_INVALID, "open already"));
    EXPECT_TRUE(fails(subpixel_sonic_box(game, nullptr, &memory, nullptr), SUBPIXEL_ERROR_NULL));
    EXPECT_TRUE(fails(subpixel_sonic_box(game, &body, nullptr, nullptr), SUBPIXEL_ERROR_NULL));
    EXPECT_TRUE(fails(subpixel_sonic_slope(game, &body, nullptr, 1, &memory, nullptr), SUBPIXEL_ERROR_NULL));
    body.width = 0;
    EXPECT_TRUE(fails(subpixel_sonic_platform(game, &body, &memory, nullptr), SUBPIXEL_ERROR_INVALID, "width"));
    body = {32'768, 0, 1, 1};
    EXPECT_TRUE(fails(subpixel_sonic_hurt(game, &body, nullptr), SUBPIXEL_ERROR_INVALID, "out of range"));
    const subpixel_sonic_spring spring{.aim = 8};
    EXPECT_TRUE(fails(subpixel_sonic_throw_from(game, &spring), SUBPIXEL_ERROR_INVALID, "aim"));
    EXPECT_TRUE(fails(subpixel_sonic_give_shield(game, 5), SUBPIXEL_ERROR_INVALID, "shield"));
}

TEST_P(OwnGameIn, NoOrderOfCallsLeavesAStateThatCannotBeRestored) {
    std::mt19937 random(1);
    subpixel_sonic_memory memory = 0;
    const auto body = [&] {
        return subpixel_sonic_body{static_cast<int>(game["x"] - random() % 64),
                                   static_cast<int>(game["y"] - random() % 64),
                                   48,
                                   48,
                                   fine,
                                   -fine};
    };
    const std::vector<std::function<subpixel_status()>> calls{
        [&] { return subpixel_sonic_begin_frame(game, random()); },
        [&] { return subpixel_sonic_end_frame(game, nullptr); },
        [&] { return subpixel_sonic_box(game, std::array{body()}.data(), &memory, nullptr); },
        [&] { return subpixel_sonic_give_rings(game, 1); },
        [&] { return subpixel_sonic_give_invincibility(game) + subpixel_sonic_give_air(game); },
        [&] { return subpixel_step(game, random(), nullptr); },
        [&] { return subpixel_set_rule(game, "gravity", random() % 100); },
        [&] { return random() % 8 == 0 ? subpixel_reset(game) : SUBPIXEL_OK; },
        [&] { return random() % 32 == 0 ? subpixel_sonic_open_world(game) : SUBPIXEL_OK; },
        [&] {
            Handle original;
            original.game = game;
            return subpixel_clone(original, &game.game);
        },
    };
    for (int call = 0; call < 2000; ++call) {
        calls.at(random() % calls.size())();
        const std::string saved = game.saved();
        ASSERT_TRUE(ok(subpixel_restore(game, saved.data(), saved.size()))) << call;
    }
}

INSTANTIATE_TEST_SUITE_P(Sonic, OwnGameIn, ::testing::Values("sonic1", "sonic2", "sonic3k", "mania"));

TEST(OwnMap, ItsPlainObjectsRunAndAllCanBeRead) {
    Handle game;
    ASSERT_TRUE(ok(subpixel_load("examples/levels/park.toml", nullptr, &game.game)));
    game.play("R*50");
    const subpixel_sonic_rect area{0, 0, 300, 400};
    std::array<subpixel_sonic_sighting, 4> seen{};
    ASSERT_TRUE(ok(subpixel_sonic_objects_in(game, &area, seen.data(), seen.size(), nullptr)));
    EXPECT_TRUE(seen[0].kind == SUBPIXEL_SONIC_KIND_RING && seen[0].gone != 0 && seen[2].gone == 0);
    EXPECT_EQ(seen[3].rect.left, 264);

    subpixel_sonic_map* map = nullptr;
    ASSERT_TRUE(ok(subpixel_sonic_map_load("examples/levels/park.tmx", &map)));
    std::array<subpixel_sonic_map_object, 32> objects{};
    ASSERT_TRUE(ok(subpixel_sonic_map_objects(map, objects.data(), objects.size(), nullptr)));
    EXPECT_STREQ(objects[2].type, "water");
    EXPECT_EQ(objects[2].top, 368);
    const char* value = nullptr;
    ASSERT_TRUE(ok(subpixel_sonic_map_property(map, 0, "colour", &value)));
    EXPECT_STREQ(value, "yellow");
    ASSERT_TRUE(ok(subpixel_sonic_map_property(map, 0, "speed", &value)));
    EXPECT_EQ(value, nullptr);
    EXPECT_TRUE(fails(subpixel_sonic_map_property(map, 99, "colour", &value), SUBPIXEL_ERROR_UNKNOWN));
    subpixel_sonic_map_destroy(map);
}
}  // namespace
}  // namespace subpixel::testing
