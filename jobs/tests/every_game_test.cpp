// What every game promises the tools, tried on seeded random rules, starts and buttons.
#include <random>
#include <set>

#include "subpixel/analysis/condition.hpp"
#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/jobs/reference.hpp"
#include "subpixel/jobs/scenario.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
/// A spread of each game's scenarios: every seventh recording, and every example.
const std::vector<Scenario>& scenarios() {
    static const std::vector<Scenario> all = [] {
        std::set<Path> paths;
        for (const char* folder : {"reference", "examples"}) {
            for (const Path& path : std::filesystem::recursive_directory_iterator(folder)) {
                if (path.extension() == ".toml" && input_beside(path) && !has_real_act(Node::load(path)))
                    paths.insert(path);
            }
        }
        std::vector<Scenario> loaded;
        LevelCache cache;
        int count = 0;
        for (const Path& path : paths) {
            if (*path.begin() == "examples" || ++count % 7 == 0) loaded.push_back(load_scenario(path, {}, &cache));
        }
        return loaded;
    }();
    return all;
}

class EveryGame : public ::testing::Test {
protected:
    Value pick(Value min, Value max) { return std::uniform_int_distribution<Value>(min, max)(random_); }

    /// Often an extreme, since that is where arithmetic overflows.
    Value pick(const Domain& domain) {
        const Value kind = pick(0, 3);
        return kind == 0 ? domain.min : kind == 1 ? domain.max : pick(domain.min, domain.max);
    }

    std::vector<Input> random_inputs(const Engine& engine, std::size_t frames) {
        const auto pad = [&] { return Pad{static_cast<std::uint16_t>(random_() & random_())} & engine.game().buttons; };
        std::vector<Input> inputs;
        while (inputs.size() < frames) {
            const Input input{pad(), pad()};
            inputs.insert(inputs.end(), static_cast<std::size_t>(pick(1, pick(1, 30))), input);
        }
        return inputs;
    }

    /// Changes about one rule in `odds`, and then start fields likewise. Changes that the game refuses are left out.
    std::shared_ptr<const Engine> disturb(std::shared_ptr<const Engine> engine, Value odds) {
        for (const Rule& rule : engine->game().rules) {
            if (pick(1, odds) > 1) continue;
            RuleSet rules = engine->rules();
            rules.set(rule, pick(rule.domain));
            testing::error_of([&] { engine = engine->with_rules(rules); });
        }
        for (const Field& field : engine->game().fields) {
            if (field.access.set == nullptr || pick(1, odds) > 1) continue;
            const std::array values{std::pair{&field, pick(field.domain)}};
            testing::error_of([&] { engine = engine->with_start(values); });
        }
        return engine;
    }

    std::mt19937 random_{1};
};

/// The first field in which two states differ, or nothing.
std::string difference(const GameInfo& game, const Snapshot& a, const Snapshot& b, Keep keep) {
    for (const Field& field : game.fields) {
        if (field.inert && keep == Keep::behaviour) continue;
        const bool same = field.access.get != nullptr ? field.access.get(a.data()) == field.access.get(b.data())
                                                      : field_text(field, a.data()) == field_text(field, b.data());
        if (!same) return std::string(field.name);
    }
    return "";
}

TEST_F(EveryGame, HasAScenarioHereAndSoundTables) {
    std::set<const GameInfo*> games;
    for (const Scenario& scenario : scenarios()) games.insert(&scenario.game());
    for (const Adapter& adapter : catalog()) EXPECT_TRUE(games.contains(adapter.game)) << adapter.game->name;
    for (const GameInfo* each : games) {
        const GameInfo& game = *each;
        SCOPED_TRACE(game.name);
        for (const Field& field : game.fields) EXPECT_EQ(&game.field(field.name), &field) << field.name;
        for (const SearchGuide& guide : game.guides)
            EXPECT_TRUE(guide.get != nullptr || game.find_field(guide.field) != nullptr) << guide.field;
        for (const Rule& rule : game.rules) {
            EXPECT_EQ(&game.rule(rule.name), &rule) << rule.name;
            EXPECT_TRUE(rule.domain.contains(game.stock(rule))) << rule.name;
            EXPECT_FALSE(rule.meaning.empty()) << rule.name;
        }
    }
}

TEST_F(EveryGame, EachLabelOfAFieldStandsForItsNumberInAGoal) {
    std::size_t numbered = 0;
    for (const Scenario& scenario : scenarios()) {
        for (const Field& field : scenario.game().fields) {
            const auto labels = field.domain.labels;
            for (std::size_t value = 0; value < labels.size(); ++value) {
                const std::string goal = std::string(field.name) + " == '" + std::string(labels[value]) + "'";
                if (labels[value].empty()) {
                    EXPECT_THROW(parse_condition(scenario.game(), goal), Error) << goal;
                } else {
                    EXPECT_EQ(parse_condition(scenario.game(), goal).value, static_cast<Value>(value)) << goal;
                }
                numbered += field.domain.kind == Domain::Kind::integer ? 1 : 0;
            }
        }
    }
    EXPECT_GT(numbered, 0U);
}

TEST_F(EveryGame, HasACurrentReferencePage) {
    for (const Adapter& adapter : catalog()) {
        const std::string page = "docs/reference/" + reference_page_name(*adapter.game) + ".md";
        EXPECT_TRUE(testing::contents_of(page) == reference_page(*adapter.game))
            << page << " is stale; run ./dev reference";
    }
}

TEST_F(EveryGame, ACopiedStateReplaysIdenticallyThroughEveryKindOfCall) {
    for (const Scenario& scenario : scenarios()) {
        const Engine& engine = *scenario.engine;
        const std::vector<Input> inputs = random_inputs(engine, 600);
        const auto cut = static_cast<std::size_t>(pick(0, 599));
        Snapshot single = final_state(engine, std::span(inputs).first(cut));
        Snapshot batched = single;
        for (const Input& input : std::span(inputs).subspan(cut)) {
            Events events;
            engine.step_each(batched.data(), {&input, 1}, &events);
            ASSERT_EQ(engine.step(single.data(), input), events) << scenario.path;
        }
        EXPECT_TRUE(single == batched && single == final_state(engine, inputs)) << scenario.path;
    }
}

TEST_F(EveryGame, SurvivesAnyRulesStartAndButtons) {
    for (const Scenario& scenario : scenarios()) {
        for (const Value odds : {1, 3, 10, 30}) {
            const std::shared_ptr<const Engine> engine = disturb(scenario.engine, odds);
            bool valid = engine->is_valid(engine->start().data());
            const Snapshot last = replay(*engine, random_inputs(*engine, 400), [&](const Moment& moment) {
                valid = valid && engine->is_valid(moment.state);
            });
            ASSERT_TRUE(valid) << scenario.path << " with odds of " << odds;
            draw::Picture picture;
            scenario.stage->draw_state(picture, {0, 0, 320, 224}, *engine, last.data(), {.overlays = ~0U});
            EXPECT_FALSE(picture.empty()) << scenario.path;
        }
    }
}

TEST_F(EveryGame, ADamagedStateIsRefusedOrSafe) {
    int refused = 0;
    for (const Scenario& scenario : scenarios()) {
        const Engine& engine = *scenario.engine;
        const std::vector<Input> inputs = random_inputs(engine, 100);
        for (int trial = 0; trial < 40; ++trial) {
            Snapshot state = final_state(engine, std::span(inputs).first(static_cast<std::size_t>(pick(0, 99))));
            for (Value count = pick(1, 4); count > 0; --count)
                state[random_() % state.size()] = static_cast<std::byte>(random_());
            if (!engine.is_valid(state.data())) {
                ++refused;
                continue;
            }
            for (const Field& field : engine.game().fields) EXPECT_NO_THROW(field_text(field, state.data()));
            engine.run(state.data(), inputs, nullptr, nullptr);
            EXPECT_TRUE(engine.is_valid(state.data()))
                << scenario.path << " steps from a valid state to one that is not";
        }
    }
    EXPECT_GT(refused, 0);
}

TEST_F(EveryGame, CanonicalChangesNothingThatCanBeSeenLater) {
    for (const Scenario& scenario : scenarios()) {
        for (const Keep keep : {Keep::behaviour, Keep::every_field}) {
            const std::shared_ptr<const Engine> engine =
                keep == Keep::behaviour ? scenario.engine : disturb(scenario.engine, 20);
            Snapshot whole = engine->start();
            Snapshot cleared = whole;
            for (const Input input : random_inputs(*engine, 1000)) {
                engine->canonical(cleared.data(), 1, keep);
                const bool lost = engine->step(whole.data(), input).any(player_lost);
                ASSERT_EQ(engine->step(cleared.data(), input).any(player_lost), lost) << scenario.path;
                if (lost) break;
                ASSERT_EQ(difference(engine->game(), whole, cleared, keep), "") << scenario.path;
            }
        }
    }
}

/// What the fields show after `depth` steps, for every choice of listed moves or, with `every_pad`, of all pads.
std::set<std::string> reachable(const Engine& engine, const Snapshot& from, int depth, bool every_pad) {
    std::set<Snapshot> states{from};
    Moves moves({engine.game().buttons});
    for (; depth > 0; --depth) {
        std::set<Snapshot> next;
        for (const Snapshot& state : states) {
            moves.clear();
            every_pad ? moves.offer_all(engine.game().buttons) : engine.list_moves(state.data(), moves);
            for (const Pad pad : moves.pads()) {
                Snapshot after = state;
                if (!engine.step(after.data(), pad).any(player_lost)) next.insert(std::move(after));
            }
        }
        states = std::move(next);
    }
    std::set<std::string> shown;
    for (const Snapshot& state : states) {
        std::string row;
        for (const Field& field : engine.game().fields) row += field_text(field, state.data()) + ',';
        shown.insert(row);
    }
    return shown;
}

TEST_F(EveryGame, TheListedMovesReachAllThatAnyPadCan) {
    for (const Scenario& scenario : scenarios()) {
        const Engine& engine = *scenario.engine;
        std::vector<Input> opening = random_inputs(engine, static_cast<std::size_t>(pick(1, 120)));
        for (Input& input : opening) input.pads[1] = {};
        const Snapshot from = final_state(engine, opening);
        EXPECT_TRUE(reachable(engine, from, 2, false) == reachable(engine, from, 2, true)) << scenario.path;
    }
}

TEST_F(EveryGame, ASavedScenarioPlaysTheSameFromAnotherFolder) {
    testing::Scratch scratch;
    std::set<const GameInfo*> done;
    for (Scenario scenario : scenarios()) {
        if (!done.insert(&scenario.game()).second) continue;
        RuleSet rules = scenario.engine->rules();
        const auto numeric = std::find_if(rules.game().rules.begin(), rules.game().rules.end(),
                                          [](const Rule& rule) { return rule.domain.kind == Domain::Kind::integer; });
        rules.set(*numeric, rules.get(*numeric) + 1);
        scenario.engine = scenario.engine->with_rules(rules);

        const Scenario saved =
            load_scenario(scratch.write("é/saved.toml", scenario_toml(scenario, scratch / "é/saved.toml")));
        const std::vector<Input> inputs = random_inputs(*scenario.engine, 300);
        EXPECT_TRUE(saved.engine->rules() == rules) << scenario.path;
        EXPECT_TRUE(final_state(*saved.engine, inputs) == final_state(*scenario.engine, inputs)) << scenario.path;
    }
}
}  // namespace
}  // namespace subpixel
