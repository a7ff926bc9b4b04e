// Conditions, solve and hunt, against brute force and against answers that other programs computed.
#include <random>
#include <set>

#include "subpixel/analysis/hunt.hpp"
#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/jobs/memory.hpp"
#include "subpixel/jobs/scenario.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
using testing::contains;
using testing::error_of;
using Texts = std::vector<std::string>;

Objective objective_of(const Scenario& scenario, const Texts& goals, const Texts& avoid = {}) {
    return {parse_conditions(scenario.game(), goals), parse_conditions(scenario.game(), avoid)};
}

/// Limited by states and not by time, so that a slow machine gives the same results.
SearchOptions limited(std::string_view buttons = "UDLRABC", std::uint64_t states = 20'000'000) {
    return {.allowed = {parse_pad(buttons)}, .time_limit = 1e6, .max_states = states, .memory = std::size_t{64} << 20};
}

void expect_replays(const Scenario& scenario, const Objective& objective, const Solution& solution) {
    ASSERT_TRUE(solution.found);
    const Outcome outcome = play(*scenario.engine, objective, scenario.engine->start().data(), solution.inputs);
    EXPECT_EQ(outcome.verdict, Verdict::success);
    EXPECT_EQ(outcome.frames, solution.inputs.size());
}

TEST(Condition, ComparesInEveryWay) {
    const Scenario gap = load_scenario("problems/gap.toml");
    const Snapshot at_70 = gap.engine->start();
    for (const char* text :
         {"x==70", "X = 0x46", "x != 71", "x<71", "x <= 70", " x > -1 ", "x>=$46", "turtle == Leonardo"}) {
        EXPECT_TRUE(parse_condition(gap.game(), text).holds(at_70.data())) << text;
    }
    for (const char* text : {"x==71", "x != 70", "x<70", "x <= 69", "x > 70", "x>=71", "facing_left == true"}) {
        EXPECT_FALSE(parse_condition(gap.game(), text).holds(at_70.data())) << text;
    }
    EXPECT_FALSE(parse_condition(gap.game(), "x != 3").accepts(absent));
    EXPECT_EQ(to_string(parse_condition(gap.game(), "x_vel>=2.25px")), "x_vel >= 576");
}

TEST(Condition, SaysWhatIsWrong) {
    const auto error = [](const char* game, const char* text) {
        return error_of([&] { parse_condition(*find_game(game).game, text); });
    };
    EXPECT_TRUE(contains(error("tmnt", "speed > 3"), "y_vel"));
    EXPECT_TRUE(contains(error("tmnt", "x => 3"), "unknown comparison"));
    for (const char* text : {"x", "x >=", ">= 3", ""}) EXPECT_TRUE(contains(error("tmnt", text), "FIELD OP VALUE"));
    EXPECT_TRUE(contains(error("puyo-tsu", "board < RG"), "only == and !="));
}

/// One scenario of each game.
std::vector<Scenario> every_game() {
    std::vector<Scenario> scenarios;
    for (const char* path :
         {"problems/gap.toml", "examples/rescue-rangers/jump.toml", "examples/puyo/motion-cancel.toml",
          "reference/sonic1/random_00_hills.toml", "reference/sonic2/random_01_pipes.toml",
          "reference/sonic3k/random_00_hills.toml", "reference/mania/drop-dash-downhill.toml"}) {
        scenarios.push_back(load_scenario(path));
    }
    return scenarios;
}

/// Tries every pad on every frame, and knows nothing of `canonical` or `list_moves`. 0 if nothing succeeds.
template <class State, class Step>
std::size_t brute_force(const State& start, Allowed allowed, std::size_t max_frames, Step step) {
    Moves moves(allowed);
    moves.offer_all(allowed.buttons);
    std::set<State> states{start};
    for (std::size_t frame = 1; frame <= max_frames; ++frame) {
        std::set<State> next;
        for (const State& state : states) {
            for (const Pad pad : moves.pads()) {
                State after = state;
                const Verdict verdict = step(after, pad);
                if (verdict == Verdict::success) return frame;
                if (verdict == Verdict::undecided) next.insert(std::move(after));
            }
        }
        states = std::move(next);
    }
    return 0;
}

class TinyProblems : public ::testing::Test {
protected:
    static constexpr std::size_t depth = 4;

    std::vector<Input> random_inputs(Allowed allowed, std::size_t frames, std::size_t longest_hold) {
        std::vector<Input> inputs;
        while (inputs.size() < frames) {
            const Pad pad = Pad{static_cast<std::uint16_t>(random_())} & allowed.buttons;
            if (allowed.has(pad)) inputs.insert(inputs.end(), 1 + random_() % longest_hold, pad);
        }
        return inputs;
    }

    SearchOptions random_options(const Engine& engine) {
        SearchOptions options = limited();
        do {
            options.allowed = {Pad{static_cast<std::uint16_t>(random_())} & engine.game().buttons, random_() % 4 == 0};
        } while (std::popcount(options.allowed.buttons.bits) != std::min(3, std::popcount(engine.game().buttons.bits)));
        options.start = final_state(engine, random_inputs({engine.game().buttons}, random_() % 80, 20));
        options.max_frames = depth;
        options.memory = std::size_t{4} << 20;
        return options;
    }

    /// About a field that some input changes, so that the answer is seldom trivial.
    Condition random_condition(const Engine& engine, const SearchOptions& options) {
        Snapshot later = options.start;
        engine.run(later.data(), random_inputs(options.allowed, depth, 1), nullptr, nullptr);
        for (int tries = 0;; ++tries) {
            const Field& field = engine.game().fields[random_() % engine.game().fields.size()];
            if (field.access.get == nullptr || field.access.get(later.data()) == absent) continue;
            const Value value = field.access.get(later.data());
            const Value before = field.access.get(options.start.data());
            if (value == before && tries < 50) continue;
            return {&field,
                    random_() % 2 == 0 ? Comparison::equal
                    : value > before   ? Comparison::at_least
                                       : Comparison::less,
                    value};
        }
    }

    std::mt19937 random_{1};
};

TEST_F(TinyProblems, SolveAgreesWithBruteForceInEveryGame) {
    for (const Scenario& scenario : every_game()) {
        const Engine& engine = *scenario.engine;
        std::set<std::size_t> answers;
        for (int trial = 0; trial < 30; ++trial) {
            const SearchOptions options = random_options(engine);
            Objective objective{{random_condition(engine, options), random_condition(engine, options)}};
            if (trial % 3 == 0) objective.avoid.push_back(random_condition(engine, options));
            const std::size_t expected =
                brute_force(options.start, options.allowed, depth, [&](Snapshot& state, Pad pad) {
                    return objective.judge(state.data(), engine.step(state.data(), pad));
                });
            const Solution solution = solve(engine, objective, options);
            ASSERT_EQ(solution.inputs.size(), expected) << scenario.path << ", trial " << trial;
            EXPECT_EQ(solution.optimal, expected > 0);
            EXPECT_EQ(solution.ending, Ending::proof);
            for (const Input input : solution.inputs) EXPECT_TRUE(options.allowed.has(input.pads[0]));
            answers.insert(expected);
        }
        EXPECT_GE(answers.size(), 3U) << scenario.path;
    }
}

TEST_F(TinyProblems, HuntAgreesWithBruteForceInEveryGame) {
    int found = 0;
    for (const Scenario& scenario : every_game()) {
        const Engine& engine = *scenario.engine;
        for (int trial = 0; trial < 10; ++trial) {
            std::shared_ptr<const Engine> other = scenario.engine;
            for (const Rule& rule : engine.game().rules) {
                RuleSet rules = other->rules();
                const Value value = rules.get(rule) == rule.domain.max ? rule.domain.max - 1 : rules.get(rule) + 1;
                if (random_() % 2 == 0) error_of([&] { rules.set(rule, value), other = other->with_rules(rules); });
            }
            const SearchOptions options = random_options(engine);
            if (!other->is_valid(options.start.data())) continue;
            const Field& field = *random_condition(engine, options).field;
            const std::size_t expected =
                brute_force(std::pair(options.start, options.start), options.allowed, depth, [&](auto& pair, Pad pad) {
                    const Events events = engine.step(pair.first.data(), pad) | other->step(pair.second.data(), pad);
                    if (events.any(player_lost)) return Verdict::failure;
                    return field.access.get(pair.first.data()) == field.access.get(pair.second.data())
                               ? Verdict::undecided
                               : Verdict::success;
                });
            EXPECT_EQ(hunt(engine, {*other, options.start}, {&field}, {}, options).inputs.size(), expected)
                << scenario.path << ", trial " << trial;
            found += expected > 0 ? 1 : 0;
        }
    }
    EXPECT_GT(found, 10);
}

TEST(Solve, CrossesTheGapIn39FramesWithTwoChangesOnAnyNumberOfThreads) {
    const Scenario gap = load_scenario("problems/gap.toml");
    const Objective objective = objective_of(gap, {"x >= 150", "state <= 1"}, {"y >= 125"});
    SearchOptions options = limited("RA");
    const Solution solution = solve(*gap.engine, objective, options);
    expect_replays(gap, objective, solution);
    EXPECT_TRUE(solution.optimal);
    EXPECT_EQ(solution.inputs.size(), 39U);
    EXPECT_LE(split_keys(to_keys(solution.inputs)).size(), 3U);
    options.threads = 1;
    EXPECT_EQ(to_keys(solve(*gap.engine, objective, options).inputs), to_keys(solution.inputs));
}

TEST(Solve, ProvesThatHeavyGravityLosesTheLedge) {
    const Scenario ledge = load_scenario("problems/ledge.toml");
    const Objective objective = objective_of(ledge, {"x >= 170", "state <= 1"});
    SearchOptions options = limited("RA");
    options.max_frames = 199;
    EXPECT_EQ(solve(*ledge.engine, objective, options).inputs.size(), 39U);
    const Solution heavy = solve(*load_scenario("problems/ledge.toml", {{"gravity=140"}}).engine, objective, options);
    EXPECT_FALSE(heavy.found);
    EXPECT_EQ(heavy.ending, Ending::proof);
}

TEST(Solve, NeverJudgesTheStart) {
    const Scenario gap = load_scenario("problems/gap.toml");
    EXPECT_EQ(to_keys(solve(*gap.engine, objective_of(gap, {"x == 70"}), limited()).inputs), ".");
    SearchOptions no_frames = limited();
    no_frames.max_frames = 0;
    EXPECT_FALSE(solve(*gap.engine, objective_of(gap, {"x == 70"}), no_frames).found);
}

TEST(Solve, DiscoversMotionCancel) {
    const Scenario puyo = load_scenario("reference/puyo-pair/motion-cancel.toml");
    const Objective objective = objective_of(puyo, {"board == ...G.....R.....O.....O.....O.....O.."});
    const Solution solution = solve(*puyo.engine, objective, limited("UDLRABC", 400'000));
    expect_replays(puyo, objective, solution);
    EXPECT_EQ(solution.inputs.size(), 20U);  // With the bounce it takes 33.
}

TEST(Solve, PlaysOnThroughTheWaitsOfAChain) {
    const Scenario puyo = load_scenario("reference/puyo-pair/chain-two.toml");
    const Objective objective = objective_of(puyo, {"chain == 2"});
    expect_replays(puyo, objective, solve(*puyo.engine, objective, limited("UDLRABC", 500'000)));
}

TEST(Solve, ABoundedSearchIsPinnedAndTheSameOnAnyNumberOfThreads) {
    const Scenario hills = load_scenario("problems/hills-race.toml");
    const Objective objective = objective_of(hills, {"x >= 3600"});
    SearchOptions options = limited("UDLRABC", 2'000'000);
    const Solution solution = solve(*hills.engine, objective, options);
    expect_replays(hills, objective, solution);
    // Only a change to which states the search keeps may move these. Holding Right takes 665 frames.
    EXPECT_EQ(solution.inputs.size(), 316U);
    EXPECT_EQ(solution.states, 2'076'759U);
    EXPECT_FALSE(solution.optimal);
    EXPECT_EQ(solution.ending, Ending::state_limit);
    options.threads = 1;
    EXPECT_EQ(to_keys(solve(*hills.engine, objective, options).inputs), to_keys(solution.inputs));
}

TEST(Solve, StopsWhenCancelledAndKeepsAKnownRoute) {
    const Scenario hills = load_scenario("problems/hills-race.toml");
    std::atomic<bool> cancel = false;
    SearchOptions options = limited("UDLRABC", UINT64_MAX);
    options.cancel = &cancel;
    options.progress = [&](const Solution& so_far) { cancel = so_far.states > 0; };
    options.known = parse_keys("R*700");
    const Solution solution = solve(*hills.engine, objective_of(hills, {"x >= 3600"}), options);
    EXPECT_EQ(solution.ending, Ending::cancelled);
    EXPECT_TRUE(solution.found && solution.inputs.size() <= 665);
}

TEST(Solve, GoesOnWhenTheStatesNoLongerFit) {
    const Scenario loop = load_scenario("problems/loop-race.toml");
    const Objective objective = objective_of(loop, {"x >= 2600"});
    SearchOptions options = limited("UDLRABC", 1'000'000);
    options.memory = std::size_t{1} << 20;
    expect_replays(loop, objective, solve(*loop.engine, objective, options));
    options.memory = 100;
    EXPECT_EQ(solve(*loop.engine, objective, options).ending, Ending::memory_limit);
}

TEST(Hunt, RediscoversTheSpindashBoundaryBug) {
    const char* path = "reference/sonic2/boundary_right_minimal_stock.toml";
    const Scenario stock = load_scenario(path);
    const Scenario fixed = load_scenario(path, {{"spindash_boundary_fix=true"}});
    const Apart apart = parse_apart(stock.game(), "x=32");
    const Solution solution = hunt(*stock.engine, {*fixed.engine}, apart, {}, limited("UDLRABC", 1'000'000));
    ASSERT_TRUE(solution.found);
    const auto x = [&](const Scenario& s) {
        return apart.field->access.get(final_state(*s.engine, solution.inputs).data());
    };
    EXPECT_GE(std::abs(x(stock) - x(fixed)), 32);
}

TEST(Memory, IsReadAsPeopleWriteIt) {
    for (const char* text : {"512", "512M", "512 MiB", "512mb", "0.5G", "524288k", "536870912"}) {
        EXPECT_EQ(parse_memory(text), std::size_t{512} << 20) << text;
    }
    for (const char* text : {"", "G", "-1G", "0", "5 gallons", "nan"}) {
        EXPECT_TRUE(contains(error_of([&] { parse_memory(text); }), "not a size")) << text;
    }
}
}  // namespace
}  // namespace subpixel
