#include <random>

#include "subpixel/core/keys.hpp"
#include "subpixel/session/charts.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
using namespace testing;

Session run_of(const Path& scenario, std::string_view keys) {
    return Session(load_scenario(scenario), parse_keys(keys));
}

Value last_value(const Session& session, const char* name, bool of_ghost = false) {
    const Session::Runs runs = session.between(session.length(), session.length());
    return session.game().field(name).access.get((of_ghost ? runs.ghost.value() : runs.played).state(session.length()));
}

void start_with(Session& session, std::string_view name, Value value) {
    const StartFields fields = start_fields(session.scenario());
    const auto field =
        std::find_if(fields.usual.begin(), fields.usual.end(), [&](const Field* one) { return one->name == name; });
    ASSERT_NE(field, fields.usual.end()) << name;
    session.begin_edit();
    session.set_start(**field, value);
}

TEST(StartValues, ChangeTheRunAreUndoneAndAreSaved) {
    Scratch scratch;
    Session session = run_of("examples/sonic/flat.toml", "R*60");
    const Plots plots(session);
    const Value ordinary = last_value(session, "x");
    start_with(session, "super", 1);
    const Value super = last_value(session, "x");
    EXPECT_GT(super, ordinary);
    start_with(session, "shield", 1);  // This needs a larger state.
    EXPECT_EQ(last_value(session, "shield"), 1);
    EXPECT_EQ(plots.fields(session).at(0), &session.game().field("x_vel"));

    session.save(scratch / "run.toml");
    const Session saved = open_session(load_scenario(scratch / "run.toml"));
    EXPECT_EQ(last_value(saved, "x"), super);
    EXPECT_EQ(last_value(saved, "shield"), 1);

    session.undo();
    EXPECT_EQ(session.game().find_field("shield"), nullptr);
    session.undo();
    EXPECT_EQ(last_value(session, "x"), ordinary);
    session.redo();
    session.reload(load_scenario(session.scenario().path));
    EXPECT_EQ(last_value(session, "x"), super);
    EXPECT_TRUE(session.follows_files());
}

TEST(StartValues, EitherRunOrAreRefusedWithoutAChange) {
    std::mt19937 random(3);
    for (const char* name :
         {"sonic/flat", "sonic/drop-dash", "levels/park", "tmnt/gap", "ninja-gaiden/jump", "puyo/match"}) {
        Session session = run_of(Path("examples") / (std::string(name) + ".toml"), "R*20 RA*20");
        const StartFields fields = start_fields(session.scenario());
        for (const std::vector<const Field*>& list : {fields.usual, fields.others}) {
            for (const Field* field : list) {
                const std::size_t revision = session.revision();
                const SliderScale scale = start_slider(session.scenario(), *field, session.first_start_value(*field));
                session.begin_edit();
                try {
                    session.set_start(*field, scale.at(static_cast<double>(random() % 101) / 100));
                    EXPECT_TRUE(session.engine().is_valid(session.between(40, 40).played.state(40))) << field->name;
                } catch (const Error&) {
                    EXPECT_EQ(session.revision(), revision) << field->name;
                }
                session.undo();
                EXPECT_EQ(session.start_value(*field), scale.home) << name << " " << field->name;
            }
        }
    }
}

TEST(Ghost, OfATakeKeepsItsInputAndStartAndThenLetsGo) {
    Session session = run_of("examples/sonic/flat.toml", "R*40");
    start_with(session, "super", 1);
    Session take = session;
    take.splice(40, 0, parse_keys(".*20"));
    session.keep_take();
    start_with(session, "super", 0);
    session.splice(0, 40, parse_keys("L*60"));
    EXPECT_EQ(last_value(session, "x", true), last_value(take, "x"));
    EXPECT_LT(last_value(session, "x"), last_value(take, "x"));
    session.set_ghost({});
    EXPECT_EQ(session.ghost(), nullptr);
    EXPECT_THROW(run_of("examples/sonic/flat.toml", "").keep_take(), Error);
}
}  // namespace
}  // namespace subpixel
