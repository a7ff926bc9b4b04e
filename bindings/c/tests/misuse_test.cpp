// Each mistake that a caller can make gives an error, and changes nothing.
#include <sstream>

#include "handle.hpp"

namespace subpixel::testing {
namespace {
template <class T>
bool is_null(T argument) {
    if constexpr (std::is_pointer_v<T>) return argument == nullptr;
    return false;
}

/// Calls a function with each of its pointers NULL in turn. The arguments are valid, with optional ones NULL already.
template <class... Parameters>
void expect_null_checks(subpixel_status (*function)(Parameters...), std::type_identity_t<Parameters>... arguments) {
    for (size_t victim = 0; victim < sizeof...(Parameters); ++victim) {
        std::tuple<Parameters...> call(arguments...);
        size_t position = 0;
        bool spoilt = false;
        const auto spoil = [&]<class T>(T& argument) {
            if (position++ != victim || !std::is_pointer_v<T> || is_null(argument)) return;
            argument = T{};
            spoilt = true;
        };
        std::apply([&](auto&... each) { (spoil(each), ...); }, call);
        if (!spoilt) continue;
        EXPECT_TRUE(fails(std::apply(function, call), SUBPIXEL_ERROR_NULL, "is NULL"))
            << "argument " << victim << " of " << typeid(function).name();
    }
}

class Misuse : public ::testing::Test {
protected:
    const Handle game{"sonic2"};
    Handle made;
    std::string saved = game.saved();
    std::array<subpixel_input, 100> inputs{};
    std::array<char, 100> text{};
    std::array<uint16_t, 16> rows{};
    int64_t value = 0;
    size_t size = 0;
};

TEST_F(Misuse, NullPointersToAnyGame) {
    subpixel_game_info game_info;
    subpixel_value_info value_info;
    subpixel_event_info event_info;
    expect_null_checks(subpixel_parse_keys, "R", inputs.data(), 1, nullptr);
    expect_null_checks(subpixel_format_keys, inputs.data(), 1, text.data(), 9, nullptr);
    expect_null_checks(subpixel_create, "tmnt", nullptr, &made.game);
    expect_null_checks(subpixel_clone, game, &made.game);
    expect_null_checks(subpixel_step, game, 0, nullptr);
    expect_null_checks(subpixel_run, game, inputs.data(), 1, nullptr);
    expect_null_checks(subpixel_run_columns, game, inputs.data(), 1, &size, 1, &value, nullptr);
    expect_null_checks(subpixel_reset, game);
    expect_null_checks(subpixel_get, game, "x", &value);
    expect_null_checks(subpixel_get_at, game, 0, &value);
    expect_null_checks(subpixel_get_text, game, "x", text.data(), 9, nullptr);
    expect_null_checks(subpixel_set, game, "x", 0);
    expect_null_checks(subpixel_set_at, game, 0, 0);
    expect_null_checks(subpixel_set_start, game, "x", 0);
    expect_null_checks(subpixel_get_rule, game, "gravity", &value);
    expect_null_checks(subpixel_set_rule, game, "gravity", 1);
    expect_null_checks(subpixel_set_rules, game, nullptr);
    expect_null_checks(subpixel_save, game, saved.data(), saved.size(), nullptr);
    expect_null_checks(subpixel_restore, game, saved.data(), saved.size());
    expect_null_checks(subpixel_describe, game, &game_info);
    expect_null_checks(subpixel_describe_field, game, 0, &value_info);
    expect_null_checks(subpixel_describe_rule, game, 0, &value_info);
    expect_null_checks(subpixel_describe_event, game, 0, &event_info);
    expect_null_checks(subpixel_find_field, game, "x", &size);
    expect_null_checks(subpixel_find_rule, game, "gravity", &size);
    expect_null_checks(subpixel_find_event, game, "jumped", inputs.data());
    EXPECT_EQ(game.saved(), saved);
}

TEST_F(Misuse, NullPointersAndWrongSizesToABatch) {
    subpixel_batch* batch = nullptr;
    expect_null_checks(subpixel_batch_create, game, 1, &batch);
    EXPECT_TRUE(fails(subpixel_batch_create(game, SIZE_MAX, &batch), SUBPIXEL_ERROR_SIZE));
    ASSERT_TRUE(ok(subpixel_batch_create(game, 1, &batch)));
    expect_null_checks(subpixel_batch_step, batch, inputs.data(), 1, nullptr);
    expect_null_checks(subpixel_batch_get, batch, 0, &value, 1);
    expect_null_checks(subpixel_batch_set, batch, 0, &value, 1);
    expect_null_checks(subpixel_batch_save, batch, 0, saved.data(), saved.size(), nullptr);
    expect_null_checks(subpixel_batch_restore, batch, 0, saved.data(), saved.size());
    EXPECT_TRUE(fails(subpixel_batch_step(batch, inputs.data(), 2, nullptr), SUBPIXEL_ERROR_SIZE, "must be 1"));
    EXPECT_TRUE(fails(subpixel_batch_get(batch, 0, &value, 0), SUBPIXEL_ERROR_SIZE));
    EXPECT_TRUE(fails(subpixel_batch_get(batch, 999, &value, 1), SUBPIXEL_ERROR_UNKNOWN));
    EXPECT_TRUE(fails(subpixel_batch_restore(batch, 1, saved.data(), saved.size()), SUBPIXEL_ERROR_UNKNOWN));
    subpixel_batch_destroy(batch);
    subpixel_batch_destroy(nullptr);
}

TEST_F(Misuse, OneBadValueLeavesAWholeBatchAlone) {
    subpixel_batch* batch = nullptr;
    ASSERT_TRUE(ok(subpixel_batch_create(game, 2, &batch)) && ok(subpixel_find_field(game, "x", &size)));
    const std::array<int64_t, 2> good{300, 400}, bad{500, INT64_MAX};
    std::array<int64_t, 2> now{};
    EXPECT_TRUE(ok(subpixel_batch_set(batch, size, good.data(), 2)));
    EXPECT_TRUE(fails(subpixel_batch_set(batch, size, bad.data(), 2), SUBPIXEL_ERROR_INVALID));
    EXPECT_TRUE(ok(subpixel_batch_get(batch, size, now.data(), 2)));
    EXPECT_EQ(now, good);
    subpixel_batch_destroy(batch);
}

TEST_F(Misuse, NullPointersToSonicAndTmnt) {
    const subpixel_sonic_level level{.columns = 1, .rows = 1};
    subpixel_sonic_shape shape;
    subpixel_drop_dash_landing landing{};
    uint8_t byte = 0;
    int32_t charged = 0;
    expect_null_checks(subpixel_tmnt_create, nullptr, rows.data(), 12, 0, 0, &made.game);
    expect_null_checks(subpixel_sonic_shape_of, rows.data(), 16, 0, &shape);
    expect_null_checks(subpixel_sonic_create, "mania", nullptr, &level, 0, 0, &made.game);
    expect_null_checks(subpixel_sonic_read_terrain, game, 0, 0, 1, 1, &byte, 1);
    expect_null_checks(subpixel_sonic_move_to, game, 0, 0);
    expect_null_checks(subpixel_sonic_launch, game, 0, 0);
    expect_null_checks(subpixel_sonic_land, game, 0, nullptr);
    expect_null_checks(subpixel_sonic_leave_object, game);
    expect_null_checks(subpixel_sonic_give_speed_shoes, game);
    expect_null_checks(subpixel_drop_dash_charge, &byte, 0, 0, 1, &charged);
    expect_null_checks(subpixel_drop_dash_launch, &landing, 0, 0);
}

TEST_F(Misuse, NullPointersToPuyo) {
    const Handle match("puyo-tsu");
    const subpixel_puyo_pair pair{SUBPIXEL_PUYO_RED, SUBPIXEL_PUYO_RED};
    subpixel_puyo_side side{};
    subpixel_puyo_board* board = &side.board;
    subpixel_puyo_chain chain;
    std::array<subpixel_puyo_placement, SUBPIXEL_PUYO_PLACEMENTS> placements{};
    std::array<subpixel_puyo_outcome, SUBPIXEL_PUYO_PLACEMENTS> outcomes{};
    expect_null_checks(subpixel_puyo_parse_board, "RRR...", board);
    expect_null_checks(subpixel_puyo_format_board, board, text.data(), text.size(), nullptr);
    expect_null_checks(subpixel_puyo_get_cell, board, 0, 0, &side.level);
    expect_null_checks(subpixel_puyo_set_cell, board, 0, 0, 0);
    expect_null_checks(subpixel_puyo_list_placements, board, placements.data(), placements.size(), nullptr);
    expect_null_checks(subpixel_puyo_place, board, pair, {});
    expect_null_checks(subpixel_puyo_resolve, board, &chain);
    expect_null_checks(subpixel_puyo_resolve_batch, board, 1, &chain);
    expect_null_checks(subpixel_puyo_play_all, board, pair, outcomes.data(), outcomes.size(), nullptr);
    expect_null_checks(subpixel_puyo_keys, board, {}, nullptr, 0, inputs.data(), inputs.size(), nullptr);
    expect_null_checks(subpixel_puyo_create, nullptr, 1, &side, 1, &made.game);
    expect_null_checks(subpixel_puyo_get_board, match, 0, board);
}

TEST_F(Misuse, NullPointersToTheTools) {
    const char* goal = "x > 0";
    const subpixel_objective objective{&goal, 1, nullptr, 0};
    subpixel_solution* solution = nullptr;
    subpixel_window window;
    expect_null_checks(subpixel_load, "problems/gap.toml", nullptr, &made.game);
    expect_null_checks(subpixel_load_with, "problems/gap.toml", nullptr, nullptr, &made.game);
    expect_null_checks(subpixel_load_text, "game = 'puyo-tsu'", nullptr, nullptr, &made.game);
    expect_null_checks(subpixel_load_inputs, game, "examples/tmnt/gap.keys", inputs.data(), inputs.size(), nullptr);
    expect_null_checks(subpixel_solve, game, &objective, nullptr, &solution);
    expect_null_checks(subpixel_measure_window, game, "R*{1..2}", &objective, 60, &window, nullptr, 0);
    goal = nullptr;
    EXPECT_TRUE(fails(subpixel_solve(game, &objective, nullptr, &solution), SUBPIXEL_ERROR_NULL));
    subpixel_solution_destroy(solution);
}

TEST_F(Misuse, UnknownNamesGetTheNearest) {
    made.game = game;
    EXPECT_TRUE(fails(subpixel_create("sonik2", nullptr, &made.game), SUBPIXEL_ERROR_UNKNOWN, "sonic2"));
    EXPECT_EQ(made.game, nullptr);
    EXPECT_TRUE(fails(subpixel_get(game, "ground_sped", &value), SUBPIXEL_ERROR_UNKNOWN, "ground_speed"));
    EXPECT_TRUE(fails(subpixel_get_at(game, SIZE_MAX, &value), SUBPIXEL_ERROR_UNKNOWN));
    EXPECT_TRUE(fails(subpixel_set_rule(game, "gravty", 1), SUBPIXEL_ERROR_UNKNOWN, "gravity"));
    EXPECT_TRUE(fails(subpixel_find_event(game, "jumpd", inputs.data()), SUBPIXEL_ERROR_UNKNOWN, "jumped"));
    EXPECT_TRUE(fails(subpixel_set_rules(game, "gravity=1 jump_forse=2"), SUBPIXEL_ERROR_INVALID, "jump_force"));
    EXPECT_TRUE(ok(subpixel_get_rule(game, "Gravity", &value)) && value == 0x38);
}

TEST_F(Misuse, ShortBuffersAreLeftAloneAndToldTheSize) {
    EXPECT_TRUE(fails(subpixel_get_text(game, "x", text.data(), 3, &size), SUBPIXEL_ERROR_SIZE));
    EXPECT_EQ(size, sizeof "256");
    EXPECT_EQ(text[0], '\0');
    EXPECT_TRUE(fails(subpixel_parse_keys("R*101", inputs.data(), inputs.size(), &size), SUBPIXEL_ERROR_SIZE, "101"));
    EXPECT_TRUE(fails(subpixel_save(game, saved.data(), saved.size() - 1, nullptr), SUBPIXEL_ERROR_SIZE));
    EXPECT_TRUE(fails(subpixel_restore(game, saved.data(), saved.size() - 1), SUBPIXEL_ERROR_SIZE));
    EXPECT_TRUE(fails(subpixel_run(game, inputs.data(), SIZE_MAX, nullptr), SUBPIXEL_ERROR_SIZE));
    EXPECT_TRUE(fails(subpixel_tmnt_create(nullptr, rows.data(), 16, 0, 0, &made.game), SUBPIXEL_ERROR_SIZE));
    EXPECT_TRUE(ok(subpixel_run(game, nullptr, 0, nullptr)));
}

TEST_F(Misuse, AnotherGamesHandleOrSave) {
    const Handle other("sonic1"), turtles("tmnt"), match("puyo-tsu");
    subpixel_puyo_board board;
    EXPECT_TRUE(fails(subpixel_restore(other, saved.data(), saved.size()), SUBPIXEL_ERROR_GAME, "sonic1"));
    EXPECT_TRUE(fails(subpixel_sonic_launch(turtles, 0, 0), SUBPIXEL_ERROR_GAME, "tmnt"));
    EXPECT_TRUE(fails(subpixel_puyo_get_board(game, 0, &board), SUBPIXEL_ERROR_GAME));
    EXPECT_TRUE(fails(subpixel_get(match, "board", &value), SUBPIXEL_ERROR_INVALID, "subpixel_get_text"));
}

TEST_F(Misuse, ImpossibleStatesAndRules) {
    const Handle turtles("tmnt");
    std::string bytes = turtles.saved();
    EXPECT_TRUE(fails(subpixel_set(turtles, "state", 4), SUBPIXEL_ERROR_INVALID));
    EXPECT_TRUE(fails(subpixel_set(turtles, "x", 256), SUBPIXEL_ERROR_INVALID, "255"));
    EXPECT_TRUE(fails(subpixel_set_rules(turtles, "left_limit=200 right_limit=100"), SUBPIXEL_ERROR_INVALID));
    EXPECT_EQ(turtles.saved(), bytes);
    bytes.back() = 7;
    EXPECT_TRUE(fails(subpixel_restore(turtles, bytes.data(), bytes.size()), SUBPIXEL_ERROR_INVALID));
}

TEST(Library, ExportsTheInterfaceAlone) {
    const Outcome listing = run_program({"nm", "--dynamic", "--defined-only", "--format=just-symbols", LIBRARY_FILE});
    EXPECT_TRUE(contains(listing.out, "subpixel_step\n"));
    std::istringstream names(listing.out);
    for (std::string name; names >> name;) EXPECT_TRUE(name.starts_with("subpixel_")) << name;
}

TEST(Library, IsNeverUnloadedUnderItsThreads) {
    EXPECT_TRUE(contains(run_program({"readelf", "--dynamic", LIBRARY_FILE}).out, "NODELETE"));
}
}  // namespace
}  // namespace subpixel::testing
