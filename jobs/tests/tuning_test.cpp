// Windows, slack and tuning, against plain replays and against answers that other programs computed.
#include <cmath>
#include <set>

#include "subpixel/analysis/slack.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/jobs/plan.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
using testing::contains;
using testing::error_of;

const PlanFile& model_plan() {
    static const PlanFile plan = load_plan("problems/forgiving-jump.toml");
    return plan;
}

const Jump& gap() { return model_plan().jumps[0]; }

bool succeeds(const Jump& jump, std::span<const Input> inputs) {
    return play(*jump.engine, jump.move.objective, jump.engine->start().data(), inputs).verdict == Verdict::success;
}

TEST(Pattern, IsReadAsPeopleTypeIt) {
    const Pattern pattern = parse_pattern("r * { 0 .. 20 }, RA*{1..12}  # jump\r\nR*60");
    ASSERT_EQ(pattern.ranges().size(), 2U);
    EXPECT_EQ(to_string(pattern.runs[0]), "R*{0..20}");
    EXPECT_EQ(to_keys(pattern.inputs(std::array<std::size_t, 2>{3, 2})), "R*3 RA*2 R*60");
    for (const char* bad : {"R*{3}", "R{1..2}", "*{1..2}", "R*{-1..2}", "R*{1..2", "R*{1,2}", "R*{..}"}) {
        EXPECT_TRUE(contains(error_of([&] { parse_pattern(bad); }), "R*{0..20}")) << bad;
    }
    EXPECT_TRUE(contains(error_of([] { parse_pattern("R*{5..2}"); }), "backwards"));
    EXPECT_TRUE(contains(error_of([] { parse_pattern("R*{0..99999999999}"); }), "10 million"));
}

TEST(Window, GivesTheKnownAnswers) {
    const auto expect = [](std::size_t jump, std::vector<std::string> settings, std::size_t successes, double chance) {
        const PlanFile plan = load_plan("problems/forgiving-jump.toml", {std::move(settings)});
        const Window window = measure_window(*plan.jumps[jump].engine, plan.jumps[jump].move);
        EXPECT_EQ(window.attempts.size(), 252U);
        EXPECT_EQ(window.successes, successes);
        EXPECT_NEAR(window.chance(), chance, 5e-5);
    };
    expect(0, {}, 40, 0.7028);
    expect(0, {"short_tick=6"}, 18, 0.3803);
    expect(0, {"short_tick=5", "short_speed=-432"}, 52, 0.8256);
    expect(1, {}, 84, 0.9739);
}

TEST(Window, AgreesWithReplayingEveryMissOfThreeRanges) {
    Move move = gap().move;
    move.pattern = parse_pattern("R*2 R*{6..12} RA*{0..4} R*3 .*{0..9} R*40");
    const Window window = measure_window(*gap().engine, move, 40);
    const double deviation = 0.040 * gap().engine->game().steps_per_second();
    constexpr int reach = 7;
    constexpr int span = 2 * reach + 1;
    double chance = 0;
    for (int misses = 0; misses < span * span * span; ++misses) {
        std::vector<std::size_t> lengths;
        double weight = 1;
        for (int rest = misses; lengths.size() < 3; rest /= span) {
            const int miss = rest % span - reach;
            lengths.push_back(std::max(0, static_cast<int>(window.aim[lengths.size()]) + miss));
            weight *= (std::erf((miss + 0.5) / deviation / std::sqrt(2)) -
                       std::erf((miss - 0.5) / deviation / std::sqrt(2))) /
                      2;
        }
        if (succeeds(gap(), move.pattern.inputs(lengths))) chance += weight;
    }
    EXPECT_GT(chance, 0.3);
    EXPECT_NEAR(window.chance(), chance, 1e-5);
    for (std::size_t i = 0; i < window.attempts.size(); ++i) {
        EXPECT_EQ(window.attempts[i].frames > 0,
                  succeeds(gap(), move.pattern.inputs(std::array{6 + i / 50, i / 10 % 5, i % 10})));
    }
}

TEST(Window, KeepsItsLimits) {
    Move move = gap().move;
    EXPECT_EQ(measure_window(*gap().engine, move, 0).chance(), 1);
    move.max_frames = 39;
    EXPECT_GT(measure_window(*gap().engine, move).successes, 0U);
    move.max_frames = 38;  // One fewer than the fastest crossing.
    EXPECT_EQ(measure_window(*gap().engine, move).chance(), 0);
    move.pattern = parse_pattern("R*{0..999} A*{0..999} L*{0..999}");
    EXPECT_TRUE(contains(error_of([&] { measure_window(*gap().engine, move); }), "20 million"));
}

TEST(Slack, AgreesWithMovingEachChangeOfALongInput) {
    const auto jump = [](std::size_t press, std::size_t release) {
        return parse_keys(".*55 R*" + std::to_string(press - 55) + " RA*" + std::to_string(release - press) + " R*" +
                          std::to_string(140 - release));
    };
    for (const std::size_t press : {63, 66, 70}) {
        const std::size_t release = press + 4;
        const Slack slack = measure_slack(*gap().engine, jump(press, release), gap().move.objective);
        ASSERT_EQ(slack.edges.size(), 3U);
        const Edge& down = slack.edges[1];
        const Edge& up = slack.edges[2];
        EXPECT_EQ(down.frame, press + 1);
        EXPECT_TRUE(succeeds(gap(), jump(press - down.early.frames, release)));
        EXPECT_EQ(succeeds(gap(), jump(press - down.early.frames - 1, release)), !down.early.fails_beyond);
        EXPECT_TRUE(succeeds(gap(), jump(press + down.late.frames, release)));
        EXPECT_TRUE(succeeds(gap(), jump(press, release + up.late.frames)));
        EXPECT_EQ(succeeds(gap(), jump(press, release + up.late.frames + 1)), !up.late.fails_beyond);
        EXPECT_EQ(up.early.frames, 3U);
        EXPECT_TRUE(up.early.fails_beyond);  // One more would leave no jump.
        EXPECT_EQ(down.is_frame_perfect(), press == 70);
    }
}

TEST(Slack, RetakesThatShareATrackShareItsFate) {
    // Each change of a hop leaves another subpixel for good, and the goal at the far end asks about that.
    const Engine& engine = *model_plan().jumps[1].engine;
    std::vector<Input> inputs;
    for (int hop = 0; hop < 8; ++hop) append_keys(inputs, "A*4 .*56 A*8 .*52 A*2 .*58");
    append_keys(inputs, "L*40");
    const Value ending = engine.game().field("y_sub").access.get(final_state(engine, inputs).data());
    const std::string same_half = ending < 128 ? "y_sub < 128" : "y_sub >= 128";
    const Objective objective{{parse_condition(engine.game(), "x <= 50"), parse_condition(engine.game(), same_half)}};

    std::set<bool> fates;
    for (const Edge& edge : measure_slack(engine, inputs, objective).edges) {
        if (edge.button != button::a || edge.press) continue;
        std::vector<Input> longer = inputs;
        longer[edge.frame - 1] = button::a;
        const bool works = play(engine, objective, engine.start().data(), longer).verdict == Verdict::success;
        EXPECT_EQ(edge.late.frames > 0, works) << edge.frame;
        fates.insert(works);
    }
    EXPECT_EQ(fates.size(), 2U);
}

/// The model plan on a coarser grid that still holds its optimum.
Plan small_plan() {
    Plan plan = model_plan();
    plan.knobs[1].highest = 86;
    plan.knobs[2] = {plan.knobs[2].rule, -688, -240, 64};
    return plan;
}

TEST(Tune, FindsTheKnownOptimumOnAnyNumberOfThreads) {
    const Tuning tuning = tune(small_plan());
    EXPECT_TRUE(tuning.exhaustive);
    EXPECT_EQ(tuning.best.rules.get("short_tick"), 5);
    EXPECT_EQ(tuning.best.rules.get("short_speed"), -432);
    EXPECT_EQ(tuning.best.codes, 3);
    EXPECT_NEAR(tuning.best.chance, 0.8256, 5e-5);
    EXPECT_NEAR(tuning.by_codes[tuning.by_codes.size() - 2].chance, 0.8121, 5e-5);
    EXPECT_TRUE(tune(small_plan(), {.threads = 1}).best.rules == tuning.best.rules);
}

TEST(Tune, ASeededSearchRepeatsAndKeepsWithinTheCodes) {
    const Plan& plan = model_plan();
    const Tuning tuning = tune(plan, {.trials = 400});
    EXPECT_FALSE(tuning.exhaustive);
    EXPECT_LE(tuning.tried, 400U);
    EXPECT_LE(tuning.best.codes, 3);
    EXPECT_GT(tuning.best.chance, 0.8);
    EXPECT_TRUE(tune(plan, {.trials = 400, .threads = 1}).best.rules == tuning.best.rules);
}

TEST(Tune, ChangesNothingForATie) {
    Plan plan = model_plan();
    plan.max_codes.reset();
    plan.knobs = {{&plan.rules.game().rule("leonardo_swing_up"), 1, 20, 5}};
    EXPECT_TRUE(tune(plan).best.rules.changed().empty());
}

TEST(Plan, NamesTheFaultAndItsLine) {
    testing::Scratch scratch;
    scratch.write("gap.toml", testing::contents_of("problems/gap.toml"));
    scratch.write("ledge.toml", testing::contents_of("problems/ledge.toml"));
    const auto error = [&](std::string_view good, std::string_view bad) {
        std::string text = testing::contents_of("problems/forgiving-jump.toml");
        text.replace(text.find(good), good.size(), bad);
        return error_of([&] { tune(load_plan(scratch.write("plan.toml", text)), {.trials = 1}); });
    };
    EXPECT_TRUE(contains(error("gravity =", "gravty ="), "did you mean 'gravity'"));
    EXPECT_TRUE(contains(error("[84, 140]", "[140, 84]"), "backwards"));
    EXPECT_TRUE(contains(error("[84, 140]", "[84, 140, 0]"), "plan.toml"));
    EXPECT_TRUE(contains(error("gravity =", "left_limit ="), "no known address"));
    EXPECT_TRUE(contains(error("avoid =", "avod ="), "avod"));
    EXPECT_TRUE(contains(error("\"tmnt\"", "\"tmnt\"\njitter = 3"), "jitter"));
    EXPECT_TRUE(contains(error("\"ledge.toml\"", "\"nowhere.toml\""), "nowhere.toml"));
    EXPECT_TRUE(contains(error("[84, 140]", "[300, 310]\nhigh_tick = [9, 10]"), "allows no rule set"));
}

/// A plan with a jump in each of some scenarios, which are `text` and then their own endings.
PlanFile plan_on(const std::string& head, const std::string& text, const std::string& move,
                 const std::vector<std::string>& endings) {
    testing::Scratch scratch;
    std::string plan = head;
    for (const std::string& ending : endings) {
        const std::string name = std::to_string(plan.size()) + ".toml";
        scratch.write(name, text + ending);
        plan += "\n[[jump]]\ncase = '" + name + "'\n";
        plan += move;
    }
    return load_plan(scratch.write("plan.toml", plan));
}

PlanFile gap_plan(int max_codes, const std::vector<std::string>& rules) {
    return plan_on("game = 'tmnt'\nmax_codes = " + std::to_string(max_codes) + "\nvary = {short_tick = [2, 4]}",
                   testing::contents_of("problems/gap.toml") + "\n[rules]\n",
                   "keys = 'R*{0..20} RA*{1..12} R*60'\ngoal = ['x >= 150', 'state <= 1']\navoid = ['y >= 125']",
                   rules);
}

TEST(Plan, StartsFromItsScenariosOwnRulesAndCountsThem) {
    const PlanFile plan = gap_plan(3, {"short_tick = 2\ngravity = 83"});
    EXPECT_EQ(plan.rules.get("short_tick"), 2);
    const Tuning tuning = tune(plan);
    EXPECT_EQ(tuning.best.rules.get("gravity"), 83);
    EXPECT_GE(tuning.by_codes.front().codes, 1);
    const TuningSummary summary = summarise(plan, tuning);
    EXPECT_EQ(summary.rules[1][1], "2");
    EXPECT_EQ(summary.rules[2], (std::vector<std::string>{"gravity", "83", "83"}));
    EXPECT_TRUE(contains(error_of([] { gap_plan(0, {"gravity = 83"}); }), "already take"));
}

TEST(Plan, SaysWhichOwnRulesNoCodeGives) {
    EXPECT_TRUE(contains(gap_plan(1, {"gravity = 83", ""}).uncoded.at(0), "differ in gravity"));
    EXPECT_TRUE(contains(gap_plan(1, {"left_limit = 30"}).uncoded.at(0), "own left_limit"));
}

TEST(Plan, PatchesOnlyItsOwnCharacters) {
    const auto codes = [](const std::vector<std::string>& characters) {
        const std::string level = std::filesystem::absolute("reference/levels/flat.tmj").generic_string();
        const PlanFile plan = plan_on("game = 'sonic2'\nvary = {jump_force = [1700, 1700]}",
                                      "game = 'sonic2'\nlevel = '" + level + "'\nstart = {x = 100, y = 300}\n",
                                      "keys = '.*{40..42} A*30'\ngoal = ['y <= 290']", characters);
        const Tuning tuning = tune(plan);
        const std::vector<std::string> texts = plan.codes_for(tuning.best.rules);
        EXPECT_EQ(tuning.best.codes, texts.size());
        return std::set(texts.begin(), texts.end());
    };
    std::set<std::string> either = codes({""});
    either.merge(codes({"character = 'tails'"}));
    EXPECT_EQ(either.size(), 2U);
    EXPECT_EQ(codes({"", "character = 'tails'"}), either);
}

TEST(Plan, ItsPageIsSelfContainedAndKeepsNamesAsText) {
    PlanFile plan = model_plan();
    plan.names[0] = "<b>gap</b>";
    const std::string page = tuning_page(plan, tune(small_plan()));
    for (const char* part : {"&#60;b&#62;gap", "82.56%", "IAOXIAGA", "untried in the full game", "<svg"})
        EXPECT_NE(page.find(part), std::string::npos) << part;
    for (const char* part : {"<b>", "src=", "href="}) EXPECT_EQ(page.find(part), std::string::npos) << part;
}
}  // namespace
}  // namespace subpixel
