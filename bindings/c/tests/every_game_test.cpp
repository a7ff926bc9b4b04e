// What the C interface promises of each game in the catalog.
#include <random>
#include <thread>

#include "handle.hpp"
#include "subpixel/mechanics/mechanics.hpp"

namespace subpixel::testing {
namespace {
std::vector<const char*> game_names() {
    std::vector<const char*> names;
    while (const char* name = subpixel_game_name(names.size())) names.push_back(name);
    return names;
}

/// Longer than the stretches in which the interface copies input.
std::vector<subpixel_input> random_inputs(unsigned seed, size_t count = 700) {
    std::mt19937 random(seed);
    std::vector<subpixel_input> inputs;
    while (inputs.size() < count) inputs.insert(inputs.end(), 1 + random() % 12, random());
    inputs.resize(count);
    return inputs;
}

class EveryGame : public ::testing::TestWithParam<const char*> {
protected:
    const Handle game{GetParam()};
    const GameInfo& about = game_named(GetParam());
};

TEST_P(EveryGame, StepsAndRunsAsTheEngineDoes) {
    const auto engine = make_sandbox(RuleSet(about));
    const std::vector<subpixel_input> inputs = random_inputs(1);
    const Handle runner(GetParam());
    Unaligned<subpixel_events> all_events(inputs.size());
    ASSERT_TRUE(ok(subpixel_run(runner, Unaligned(inputs), inputs.size(), all_events)));

    Snapshot state = engine->start();
    std::vector<subpixel_events> expected;
    for (const subpixel_input input : inputs) {
        const auto pad = [&](int shift) { return Pad{static_cast<uint16_t>(input >> shift)} & button::every; };
        const Events raised = engine->step(state.data(), {pad(0), pad(SUBPIXEL_PLAYER_2), SUBPIXEL_LAG_OF(input)});
        expected.push_back(static_cast<subpixel_events>(raised.bits));
        subpixel_events events = 0;
        ASSERT_TRUE(ok(subpixel_step(game, input, &events)));
        ASSERT_EQ(events, expected.back());
    }
    EXPECT_EQ(all_events.items(), expected);
    EXPECT_EQ(runner.saved(), game.saved());
    for (const Field& field : about.fields) {
        const std::string name(field.name);
        std::array<char, 200> text{};
        ASSERT_TRUE(ok(subpixel_get_text(game, name.c_str(), text.data(), text.size(), nullptr)));
        EXPECT_EQ(text.data(), field_text(field, state.data()));
        if (field.domain.kind == Domain::Kind::text) continue;
        EXPECT_EQ(game[name.c_str()], field.access.get(state.data()));
    }
}

TEST_P(EveryGame, ABatchStepsEachStateByItsOwnInput) {
    constexpr size_t count = 300, steps = 30;
    subpixel_batch* batch = nullptr;
    ASSERT_TRUE(ok(subpixel_batch_create(game, count, &batch)));
    Unaligned<subpixel_events> events(count);
    std::vector<std::vector<subpixel_input>> inputs;
    for (unsigned step = 0; step < steps; ++step) {
        inputs.push_back(random_inputs(step, count));
        ASSERT_TRUE(ok(subpixel_batch_step(batch, Unaligned(inputs.back()), count, events)));
    }
    Unaligned<int64_t> values(count);
    ASSERT_TRUE(ok(subpixel_batch_get(batch, 0, values, count)));

    for (const size_t index : {size_t{0}, count / 2, count - 1}) {
        subpixel_events last = 0;
        int64_t value = 0;
        subpixel_reset(game);
        for (const auto& step : inputs) subpixel_step(game, step[index], &last);
        subpixel_get_at(game, 0, &value);
        const std::string saved = game.saved();
        const auto saved_from_batch = [&](size_t at) {
            std::string bytes(saved.size(), '?');
            EXPECT_TRUE(ok(subpixel_batch_save(batch, at, bytes.data(), bytes.size(), nullptr)));
            return bytes;
        };
        EXPECT_EQ(saved_from_batch(index), saved);
        EXPECT_EQ(events.items()[index], last);
        EXPECT_EQ(values.items()[index], value);

        subpixel_reset(game);
        const std::string start = game.saved();
        ASSERT_NE(start, saved);
        ASSERT_TRUE(ok(subpixel_batch_restore(batch, index, start.data(), start.size())));
        EXPECT_EQ(saved_from_batch(index), start);
    }
    subpixel_batch_destroy(batch);
}

TEST_P(EveryGame, ARunIntoColumnsHasEachStepsFields) {
    const std::vector<subpixel_input> inputs = random_inputs(5);
    std::vector<size_t> fields;
    for (size_t index = 0; index < about.fields.size(); ++index) {
        if (about.fields[index].domain.kind != Domain::Kind::text) fields.push_back(index);
    }
    Unaligned<int64_t> values(fields.size() * inputs.size());
    Unaligned<subpixel_events> events(inputs.size());
    const Handle runner(GetParam());
    ASSERT_TRUE(ok(
        subpixel_run_columns(runner, inputs.data(), inputs.size(), Unaligned(fields), fields.size(), values, events)));

    std::vector<int64_t> expected(fields.size() * inputs.size());
    std::vector<subpixel_events> raised(inputs.size());
    for (size_t frame = 0; frame < inputs.size(); ++frame) {
        subpixel_step(game, inputs[frame], &raised[frame]);
        for (size_t i = 0; i < fields.size(); ++i)
            subpixel_get_at(game, fields[i], &expected[i * inputs.size() + frame]);
    }
    EXPECT_EQ(values.items(), expected);
    EXPECT_EQ(events.items(), raised);
    EXPECT_EQ(runner.saved(), game.saved());
}

TEST_P(EveryGame, EveryStateThatPlayReachesCanBeRestored) {
    const Handle other(GetParam());
    for (const subpixel_input input : random_inputs(2)) {
        subpixel_step(game, input, nullptr);
        const std::string odd = " " + game.saved();
        ASSERT_TRUE(ok(subpixel_restore(other, &odd[1], odd.size() - 1)));
    }
    EXPECT_EQ(other.saved(), game.saved());
}

TEST_P(EveryGame, ADamagedSaveIsRefusedOrSafeToPlay) {
    const std::vector<subpixel_input> inputs = random_inputs(3, 40);
    std::mt19937 random(4);
    game.play("R*20 RA*5");
    const std::string good = game.saved();
    for (int round = 0; round < 1500; ++round) {
        std::string bad = good;
        for (int i = 0; i <= round % 4; ++i) bad[random() % bad.size()] = static_cast<char>(random());
        const std::string before = game.saved();
        if (subpixel_restore(game, bad.data(), bad.size()) != SUBPIXEL_OK) {
            ASSERT_EQ(game.saved(), before);
        }
        ASSERT_TRUE(ok(subpixel_run(game, inputs.data(), inputs.size(), nullptr)));
    }
}

TEST_P(EveryGame, TheTablesAreTheGamesOwn) {
    subpixel_game_info info;
    ASSERT_TRUE(ok(subpixel_describe(game, &info)));
    EXPECT_EQ(info.title, about.title);
    ASSERT_EQ(info.fields, about.fields.size());
    subpixel_value_info row;
    size_t found = 0;
    for (size_t i = 0; i < info.fields; ++i) {
        ASSERT_TRUE(ok(subpixel_describe_field(game, i, &row)));
        EXPECT_EQ(row.name, about.fields[i].name);
        EXPECT_TRUE(ok(subpixel_find_field(game, row.name, &found)) && found == i);
    }
    for (size_t i = 0; i < info.rules; ++i) {
        int64_t value = 0;
        ASSERT_TRUE(ok(subpixel_describe_rule(game, i, &row)));
        EXPECT_TRUE(ok(subpixel_find_rule(game, row.name, &found)) && found == i);
        EXPECT_TRUE(ok(subpixel_get_rule(game, row.name, &value)) && value == row.stock);
        EXPECT_TRUE(fails(subpixel_set_rule(game, row.name, row.max + 1), SUBPIXEL_ERROR_INVALID, row.name));
    }
    subpixel_event_info event;
    for (size_t i = 0; i < info.events; ++i) {
        ASSERT_TRUE(ok(subpixel_describe_event(game, i, &event)));
        EXPECT_EQ(game.event(event.name), about.events[i].event.bits);
    }
    EXPECT_TRUE(fails(subpixel_describe_field(game, info.fields, &row), SUBPIXEL_ERROR_UNKNOWN));
    EXPECT_TRUE(fails(subpixel_describe_rule(game, info.rules, &row), SUBPIXEL_ERROR_UNKNOWN));
    EXPECT_TRUE(fails(subpixel_describe_event(game, info.events, &event), SUBPIXEL_ERROR_UNKNOWN));
}

TEST_P(EveryGame, ThreadsShareALevelButNotTheirErrors) {
    const std::vector<subpixel_input> inputs = random_inputs(5, 5000);
    std::array<std::string, 4> results;
    std::vector<std::jthread> threads;
    threads.reserve(results.size());
    for (std::string& result : results) {
        threads.emplace_back([&, name = "field" + std::to_string(threads.size())] {
            Handle copy;
            size_t index = 0;
            subpixel_clone(game, &copy.game);
            subpixel_find_field(copy, name.c_str(), &index);
            subpixel_run(copy, inputs.data(), inputs.size(), nullptr);
            EXPECT_TRUE(contains(subpixel_last_error(), name));
            result = copy.saved();
        });
    }
    threads.clear();
    subpixel_run(game, inputs.data(), inputs.size(), nullptr);
    for (const std::string& result : results) EXPECT_EQ(result, game.saved());
}

INSTANTIATE_TEST_SUITE_P(Catalog, EveryGame, ::testing::ValuesIn(game_names()));
}  // namespace
}  // namespace subpixel::testing
