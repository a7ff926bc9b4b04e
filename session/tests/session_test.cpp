#include "subpixel/session/session.hpp"

#include <cstring>
#include <random>

#include "subpixel/core/keys.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/session/file_watch.hpp"
#include "subpixel/session/route_search.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
using namespace testing;

Session gap(std::string_view keys) { return Session(load_scenario("examples/tmnt/gap.toml"), parse_keys(keys)); }

void retune(Session& session, std::string_view setting) {
    RuleSet rules = session.rules();
    rules.assign(setting);
    session.begin_edit();
    session.set_rules(rules);
}

Value field_at(const Session& session, const char* name, std::size_t frame) {
    return session.game().field(name).access.get(session.between(frame, frame).played.state(frame));
}

void expect_plain_replay(const Excerpt& excerpt, const Engine& engine, std::span<const Input> inputs) {
    replay(engine, inputs.first(excerpt.last()), [&](const Moment& moment) {
        if (moment.frame < excerpt.first()) return;
        EXPECT_EQ(std::memcmp(excerpt.state(moment.frame), moment.state, engine.state_size()), 0) << moment.frame;
        EXPECT_EQ(excerpt.events(moment.frame), moment.events);
    });
}

TEST(Session, AnyFrameAfterAnyEditsIsWhatAPlainReplayGives) {
    std::mt19937 random(7);
    Session session = gap("L*300 RA*300 .*300");
    const auto stock = session.scenario().engine;
    for (int round = 0; round < 300 && !HasFailure(); ++round) {
        // Often on a checkpoint or beside one, where a slip would be.
        const auto any_frame = [&] {
            return random() % 2 == 0 ? random() % 1100 : (1 + random() % 4) * 256 - 1 + random() % 3;
        };
        const std::size_t at = any_frame();
        const Pad pad{static_cast<std::uint16_t>(1U << random() % 6)};
        session.begin_edit();
        const auto choice = random() % 5;
        if (choice == 0) session.paint(at, at + random() % 20, 0, pad, random() % 2 == 0);
        if (choice == 1) session.splice(at, random() % 40, std::vector<Input>(random() % 40, pad));
        if (choice == 2) retune(session, "gravity=" + std::to_string(83 + random() % 3));
        if (choice == 3) session.undo();
        if (choice == 4) session.redo();

        const std::size_t first = any_frame();
        const auto [played, ghost] = session.between(first, first + 3);
        expect_plain_replay(played, session.engine(), session.inputs());
        EXPECT_EQ(ghost.has_value(), !session.rules().changed().empty());
        if (ghost) expect_plain_replay(*ghost, *stock, session.inputs());
    }
}

TEST(Session, TheGhostKeepsUpOnALongRun) {
    Session session = gap("L*30000 RA*9");
    const auto stock = session.scenario().engine;
    retune(session, "walk_speed=100");
    expect_plain_replay(*session.between(30'005, 30'009).ghost, *stock, session.inputs());
    session.want_ghost(false);
    EXPECT_FALSE(session.between(0, 0).ghost);
}

TEST(Session, PaintingPastTheEndPadsButErasingThereDoesNothing) {
    Session session = gap("R*2");
    session.paint(4, 9, 0, button::a, false);
    EXPECT_FALSE(session.unsaved());
    session.paint(4, 5, 0, button::a, true);
    EXPECT_EQ(to_keys(session.inputs()), "R*2 .*2 A*2");
    EXPECT_TRUE(
        contains(error_of([&] { session.paint(limits::frames, limits::frames, 0, button::a, true); }), "limit"));
    EXPECT_EQ(session.length(), 6U);
}

TEST(Session, UndoTakesBackAWholeEditAndKnowsWhatIsSaved) {
    Session session = gap("R*4");
    session.paint(0, 0, 0, button::a, true);
    session.paint(1, 1, 0, button::a, true);
    retune(session, "gravity=90");
    session.undo();
    EXPECT_TRUE(session.rules().changed().empty());
    EXPECT_EQ(to_keys(session.inputs()), "RA*2 R*2");
    session.undo();
    EXPECT_EQ(to_keys(session.inputs()), "R*4");
    EXPECT_FALSE(session.unsaved());
    session.redo();
    session.redo();
    EXPECT_EQ(session.rules().get("gravity"), 90);
    EXPECT_TRUE(session.unsaved());
}

TEST(Session, SavesWhatOpensAgainAndNeverOverItsSources) {
    Scratch scratch;
    const Path source = scratch.write("gap.toml", contents_of("examples/tmnt/gap.toml"));
    const Path input = scratch.write("mine.csv", "input\nR\nRA\n");
    Session session = open_session(load_scenario(source), {.file = input});
    retune(session, "gravity=90");
    EXPECT_NE(error_of([&] { session.save(source, true); }), "no error");
    EXPECT_NE(error_of([&] { session.save(scratch / "mine.toml", true); }), "no error");
    EXPECT_FALSE(std::filesystem::exists(scratch / "mine.toml"));
    EXPECT_TRUE(session.unsaved());

    const Path saved = unused_run_path(scratch / "", source);
    session.save(saved);
    EXPECT_FALSE(session.unsaved());
    EXPECT_THROW(session.save(saved), AlreadyThere);
    session.save(saved, true);
    const Session again = open_session(load_scenario(saved));
    EXPECT_EQ(again.rules(), session.rules());
    EXPECT_EQ(to_keys(again.inputs()), "R RA");
    EXPECT_EQ(unused_run_path(scratch / "", saved).filename(), "gap-2.toml");
}

TEST(Session, RulesSavedBeforeAnyPlayOpenAgain) {
    const Scratch scratch;
    gap("").save(scratch / "rules.toml");
    EXPECT_EQ(to_keys(open_session(load_scenario(scratch / "rules.toml")).inputs()), ".");
}

TEST(Session, ReloadingMergesTheFilesRulesWithTheUsers) {
    Scratch scratch;
    const std::string text = contents_of("examples/tmnt/gap.toml");
    const Path path = scratch.write("gap.toml", text);
    Session session(load_scenario(path), parse_keys("L*4"));
    retune(session, "gravity=90");
    FileWatch watch(session.scenario().files);
    EXPECT_FALSE(watch.poll());

    scratch.write("gap.toml", text + "[rules]\nwalk_speed = 0\ngravity = 70\n");
    EXPECT_FALSE(watch.poll()) << "it may be half written";
    EXPECT_TRUE(watch.poll());
    EXPECT_FALSE(watch.poll());
    session.reload(load_scenario(path));
    EXPECT_EQ(session.rules().get("gravity"), 90);
    EXPECT_EQ(field_at(session, "x", 4), field_at(session, "x", 0));
    EXPECT_TRUE(
        contains(error_of([&] { session.reload(load_scenario("examples/puyo/match.toml")); }), "open it again"));
}

void finish(RouteSearch& search) {
    while (search.running()) search.advance(0.01);
}

TEST(RouteSearch, ContinuesFromThePlayheadAndKnowsWhenItIsStale) {
    Session session = gap("R*3 L*50");
    session.seek(3);
    RouteSearch search(session, {.goal = goal_inside(session.game(), target_around({100, 110})), .seconds = 60});
    finish(search);
    EXPECT_TRUE(search.so_far().optimal);
    ASSERT_TRUE(search.suits(session) && search.is_fresh(session));

    search.apply(session);
    EXPECT_EQ(session.frame(), 3U);
    EXPECT_EQ(to_keys(session.inputs().first(3)), "R*3");
    EXPECT_GE(field_at(session, "x", session.length()), 92);
    EXPECT_LT(field_at(session, "x", session.length() - 1), 92);
    EXPECT_FALSE(search.is_fresh(session));
    retune(session, "gravity=90");
    EXPECT_FALSE(search.suits(session));
}

TEST(RouteSearch, StopsWhenAskedAndRefusesABadGoal) {
    const Session session(load_scenario("examples/puyo/match.toml"));
    RouteSearch search(session, {.goal = "chain>=15", .seconds = 600});
    EXPECT_FALSE(search.advance(0.001));
    search.stop();
    finish(search);
    EXPECT_EQ(search.so_far().ending, Ending::cancelled);
    EXPECT_TRUE(contains(error_of([&] { RouteSearch(session, {.goal = " , "}); }), "needs a goal"));
    EXPECT_TRUE(contains(error_of([&] { RouteSearch(session, {.goal = "chian>1"}); }), "chain"));
}
}  // namespace
}  // namespace subpixel
