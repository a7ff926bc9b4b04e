// Every tool on a made-up game whose state is 2 KB, against the same game in a few bytes, and a slice at a time.
#include "subpixel/analysis/hunt.hpp"
#include "subpixel/analysis/slack.hpp"
#include "subpixel/analysis/tune.hpp"
#include "subpixel/core/game.hpp"
#include "subpixel/core/heuristic.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
/// He runs to the right, and must jump a pit every 256 px. The finish is at 2,000.
struct Runner {
    std::int16_t x = 0, speed = 0, air = 0, lost = 0;
};

struct RunnerRules {
    int jump_frames = 6;
};

constexpr int finish = 2000;
constexpr RunnerRules stock_rules;
constexpr std::array runner_fields{
    Field{"x", range(0, 32767, unit::pixels), "", member<&Runner::x>(), Certainty::ours},
    Field{"speed", range(0, 8, unit::pixels), "", member<&Runner::speed>(), Certainty::ours},
    Field{"air", range(0, 20), "", member<&Runner::air>(), Certainty::ours},
    Field{"finished", on_off, "", computed([](const Runner& runner) { return runner.x >= finish; }), Certainty::ours}};
constexpr std::array runner_rules{
    Rule{"jump_frames", range(1, 20), "", member<&RunnerRules::jump_frames>(), Certainty::ours}};
constexpr std::array runner_guides{SearchGuide{"x", 16, "speed"}, SearchGuide{"speed", 2}, SearchGuide{"air", 2}};
constexpr GameInfo runner_game{.name = "runner",
                               .buttons = button::right | button::a,
                               .fields = runner_fields,
                               .rules = runner_rules,
                               .stock_rules = &stock_rules,
                               .guides = runner_guides};

class WayToFinish final : public Heuristic {
public:
    [[nodiscard]] bool covers(const Field& field) const override { return field.name == "finished"; }
    void estimate(std::span<const std::byte* const> states, int /*lookahead*/, float* distances) const override {
        for (const std::byte* state : states)
            *distances++ = static_cast<float>(std::max(0, finish - reinterpret_cast<const Runner*>(state)->x)) / 16;
    }
};

/// With a `World` that is true, the scenery remembers every pad, so that no two inputs give one state.
template <std::size_t Scenery>
struct Mechanics {
    struct State {
        Runner runner;
        std::uint32_t in_use = 0;
        std::array<std::uint32_t, Scenery> scenery{};
    };
    using Rules = RunnerRules;
    using World = bool;
    static constexpr std::size_t player_size = sizeof(Runner);

    static Events step(State& state, Input input, const Rules& rules, bool remembers) {
        Runner& runner = state.runner;
        const Pad pad = input.pads[0];
        if (runner.lost != 0) return player_lost;
        if (runner.air == 0)
            runner.speed =
                static_cast<std::int16_t>(std::clamp(runner.speed + (pad.any(button::right) ? 1 : -1), 0, 8));
        runner.air = static_cast<std::int16_t>(runner.air > 0       ? runner.air - 1
                                               : pad.any(button::a) ? rules.jump_frames
                                                                    : 0);
        runner.x = static_cast<std::int16_t>(runner.x + runner.speed);
        runner.lost = runner.air == 0 && runner.x % 256 >= 224 ? 1 : 0;
        if (remembers) {
            const std::uint32_t last = state.in_use > 0 ? state.scenery[state.in_use - 1] : 0;
            state.in_use = std::min<std::uint32_t>(state.in_use + 1, Scenery);
            state.scenery[state.in_use - 1] = last * 31 + pad.bits;
        }
        return runner.lost != 0 ? player_lost : Events{};
    }

    static std::size_t used_size(const State& state) { return offsetof(State, scenery) + 4 * state.in_use; }
    static std::shared_ptr<const Heuristic> heuristic(const Targets& targets, const Rules& /*rules*/, bool /*world*/) {
        if (targets.goals.empty() || targets.goals[0].field->name != "finished") return nullptr;
        return std::make_shared<WayToFinish>();
    }
    static void begin(State& /*state*/, const Rules& /*rules*/, bool /*world*/) {}
    static bool is_valid(const State& state, const Rules& /*rules*/, bool /*world*/) { return state.in_use <= Scenery; }
    static void canonical(State& /*state*/, const Rules& /*rules*/, bool /*world*/, Keep /*keep*/) {}
    static void list_moves(const State& /*state*/, const Rules& /*rules*/, bool /*world*/, Moves& moves) {
        moves.offer_all(runner_game.buttons);
    }
};

template <std::size_t Scenery>
std::shared_ptr<const Engine> runner_engine(bool remembers) {
    using Game = Mechanics<Scenery>;
    return std::make_shared<EngineFor<Game>>(RuleSet(runner_game), std::make_shared<bool>(remembers),
                                             typename Game::State{});
}

/// Gives the task as little time as it will take, and checks that it did come back in between.
template <class Result>
Result in_slices(Task<Result>& task) {
    int slices = 1;
    while (!task.advance(Deadline(0))) ++slices;
    EXPECT_GT(slices, 3);
    return task.finish();
}

class LargeStates : public ::testing::Test {
protected:
    static Objective goal(const char* text) { return {{parse_condition(runner_game, text)}}; }
    static SearchOptions within(std::size_t mebibytes, std::uint64_t states, int threads = 0) {
        return {.time_limit = 1e6, .max_states = states, .memory = mebibytes << 20, .threads = threads};
    }

    const std::shared_ptr<const Engine> small = runner_engine<1>(false);
    const std::shared_ptr<const Engine> large = runner_engine<509>(false);
    const std::shared_ptr<const Engine> noisy = runner_engine<509>(true);
    const Move hop{parse_pattern("R*{10..50} RA*{1..30} R*{0..9} R*20"), goal("x >= 300")};
};

TEST_F(LargeStates, SolveProvesTheSameAnswer) {
    ASSERT_EQ(large->state_size(), 2048U);
    const Solution solution = solve(*large, goal("x >= 150"), within(32, 1'000'000));
    EXPECT_TRUE(solution.optimal);
    EXPECT_EQ(to_keys(solution.inputs), "R*23");  // 36 px in the first 8 frames, and 8 px in each after.
    EXPECT_EQ(solve(*large, goal("x >= 150"), {.memory = 100'000}).ending, Ending::memory_limit);
}

TEST_F(LargeStates, HarmlessDifferencesDoNotCrowdTheBeam) {
    const Solution solution = solve(*noisy, goal("finished == 1"), within(8, 700'000));
    EXPECT_EQ(solution.inputs.size(), 254U);  // At full speed all the way.
    EXPECT_EQ(solution.ending, Ending::state_limit);
}

TEST_F(LargeStates, ASearchIsTheSameInSlicesAndOnAnyThreadsEvenWhenMemoryIsShort) {
    const Solution whole = solve(*noisy, goal("x >= 700"), within(4, 300'000, 1));
    const Solution sliced = in_slices(*start_solve(*noisy, goal("x >= 700"), within(4, 300'000, 2)));
    EXPECT_TRUE(whole.found);
    EXPECT_EQ(to_keys(sliced.inputs), to_keys(whole.inputs));
    EXPECT_EQ(sliced.states, whole.states);
}

TEST_F(LargeStates, HuntFindsTheFirstJump) {
    RuleSet rules = noisy->rules();
    rules.set("jump_frames", 7);
    const Solution solution =
        hunt(*noisy, {*noisy->with_rules(rules)}, parse_apart(runner_game, "air"), {}, within(16, 100'000));
    EXPECT_TRUE(solution.optimal);
    EXPECT_EQ(to_keys(solution.inputs), "A");
}

TEST_F(LargeStates, AWindowIsTheSameInSlices) {
    const Window whole = measure_window(*small, hop, 20);
    const Window sliced = in_slices(*start_window(*noisy, hop, 20));
    EXPECT_GT(whole.successes, 0U);
    EXPECT_LT(whole.successes, whole.attempts.size());
    EXPECT_EQ(sliced.successes, whole.successes);
    EXPECT_EQ(sliced.aim, whole.aim);
    EXPECT_EQ(sliced.chance(), whole.chance());
}

TEST_F(LargeStates, AWindowThatIsCutShortClaimsNoChance) {
    const std::unique_ptr<Task<Window>> task = start_window(*noisy, hop, 20, 1);
    ASSERT_FALSE(task->advance(Deadline(0)));
    const Window window = task->finish();
    EXPECT_FALSE(window.is_complete());
    EXPECT_EQ(window.chance(), 0);
}

TEST_F(LargeStates, SlackIsTheSameInSlices) {
    const std::vector<Input> inputs = parse_keys("R*30 RA R*31 RA R*31 RA R*20");
    const Slack whole = measure_slack(*small, inputs, goal("x >= 800"));
    const Slack sliced = in_slices(*start_slack(*noisy, inputs, goal("x >= 800")));
    ASSERT_EQ(whole.edges.size(), 7U);
    ASSERT_EQ(sliced.edges.size(), 7U);
    for (std::size_t i = 0; i < whole.edges.size(); ++i) {
        EXPECT_EQ(sliced.edges[i].early.frames, whole.edges[i].early.frames) << i;
        EXPECT_EQ(sliced.edges[i].late.frames, whole.edges[i].late.frames) << i;
    }
}

TEST_F(LargeStates, TuneFindsTheLongestJumpInSlicesAndKeepsItsBestSoFar) {
    const Plan plan{RuleSet(runner_game),
                    {{&runner_game.rule("jump_frames"), 4, 12}},
                    {{noisy, {parse_pattern("R*{20..34} RA R*20"), goal("x >= 300")}}}};
    const Tuning tuning = in_slices(*start_tune(plan, {}));
    EXPECT_TRUE(tuning.exhaustive);
    EXPECT_EQ(tuning.best.rules.get("jump_frames"), 12);
    EXPECT_NEAR(tuning.after[0].chance(), tuning.best.chance, 1e-9);

    const std::unique_ptr<Tuner> hurried = start_tune(plan, {.threads = 1});
    while (hurried->tried() < 3) hurried->advance(Deadline(0));
    const Tuning so_far = hurried->finish();
    EXPECT_FALSE(so_far.exhaustive);
    EXPECT_NEAR(so_far.best.chance, so_far.before[0].chance(), 1e-9);  // Only shorter jumps have been tried.
}
}  // namespace
}  // namespace subpixel
