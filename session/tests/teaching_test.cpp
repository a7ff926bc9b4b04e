// What makes the lab a teaching toy: readable values, start values, ghosts, markers, clips, patches and the touch pad.
#include <random>

#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/session/charts.hpp"
#include "subpixel/session/clip.hpp"
#include "subpixel/session/patching.hpp"
#include "subpixel/session/readout.hpp"
#include "subpixel/session/touch_pad.hpp"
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

TEST(Readout, IsInPixelsWithTheGamesOwnNumberBeside) {
    const auto text = [](Unit unit, Value value) {
        const Readout read = readout(range(-1'000'000, 1'000'000, unit), value);
        return read.amount + "|" + read.raw;
    };
    EXPECT_EQ(text(unit::fine_speed, 524288), "8 px/step|524288");
    EXPECT_EQ(text(unit::acceleration, -12), "-0.047 px/step²|-12");
    EXPECT_EQ(text(unit::fine_subpixels, 1), "0.00002 px|1");
    EXPECT_EQ(text(unit::pixels, 100), "100 px|");
    EXPECT_EQ(text({"1/65536 cell"}, 32768), "0.5 cell|32768");
    EXPECT_EQ(text(unit::angle, 64), "90°|64");
    EXPECT_EQ(text(unit::none, 7), "7|");
}

TEST(Readout, EveryAmountIn256thsCanBeTypedBack) {
    const Domain speed = range(-4096, 4096, unit::speed);
    for (Value value = speed.min; value <= speed.max; ++value)
        ASSERT_EQ(parse_readable(speed, readable_number(speed.unit, value)), value);
    EXPECT_EQ(parse_readable(speed, "0x30"), 0x30);
    EXPECT_THROW(parse_readable(speed, "fast"), Error);
}

TEST(Sliders, OfEveryRuleStopInOrderAtFewValuesAndAtStock) {
    for (const Adapter& adapter : catalog()) {
        for (const Rule& rule : adapter.game->rules) {
            const SliderScale scale = slider_around(rule.domain, adapter.game->stock(rule));
            std::vector<Value> stops;
            for (int place = 0; place <= 150; ++place) stops.push_back(scale.at(place / 150.0));
            stops.erase(std::unique(stops.begin(), stops.end()), stops.end());
            EXPECT_TRUE(std::is_sorted(stops.begin(), stops.end())) << rule.name;
            EXPECT_TRUE(rule.domain.contains(stops.front()) && rule.domain.contains(stops.back())) << rule.name;
            EXPECT_LE(stops.size(), 68U) << rule.name;
            EXPECT_EQ(std::count(stops.begin(), stops.end(), scale.home), 1) << rule.name;
        }
    }
    EXPECT_EQ(slider_around(range(0, 16384, unit::speed), 1536).at(0.41), 1920);  // 7.5 pixels.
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

TEST(Markers, AreSavedWithTheRunWhateverTheirNames) {
    Scratch scratch;
    Session session = run_of("examples/tmnt/gap.toml", "R*30");
    Markers markers;
    markers.set(20, "Lands: \"x\" # é\ngame = 'none'");
    markers.set(5, "");
    session.set_markers(markers);
    EXPECT_TRUE(session.unsaved());
    session.save(scratch / "run.toml");
    const Session saved = open_session(load_scenario(scratch / "run.toml"));
    EXPECT_TRUE(saved.markers() == markers);
    EXPECT_FALSE(saved.unsaved());
    EXPECT_EQ(
        Markers::from_comments("# marker at frame -1\n# marker at frame x\n# marker at frame 3: a\r\n").as_comments(),
        "# marker at frame 3: a\n");

    for (const auto& [frame, first, last] : {std::array<std::size_t, 3>{0, 0, 5}, {5, 5, 20}, {30, 20, 30}}) {
        session.seek(frame);
        EXPECT_EQ(stretch_at_playhead(session, 1).first, first);
        EXPECT_EQ(stretch_at_playhead(session, 1).last, last);
    }
}

TEST(Clips, KeepTheGamesPaceAndTheirLimit) {
    for (const char* scenario : {"examples/tmnt/gap.toml", "examples/sonic/flat.toml"}) {
        const Session session = run_of(scenario, ".*20000");
        for (const double speed : {0.05, 0.5, 1.0, 4.0}) {
            const ClipFrames stretch = stretch_at_playhead(session, speed);
            std::vector<Still> stills = stills_of(session, stretch, speed);
            EXPECT_EQ(stills.back().frame, stretch.last);
            stills.pop_back();
            int hundredths = 0;
            for (const Still still : stills) hundredths += still.hundredths;
            EXPECT_NEAR(hundredths, 100 * clip_seconds(session, stretch, speed), 4);
            EXPECT_TRUE(std::all_of(stills.begin(), stills.end(), [](Still one) { return one.hundredths >= 2; }));
            EXPECT_THROW(stills_of(session, {0, stretch.last + 1}, speed), Error);
        }
    }
}

TEST(PatchDraft, IsTheJobsPatchOrAReasonInTheLabsWords) {
    Scratch scratch;
    RuleSet rules(*find_game("tmnt").game);
    PatchDraft draft;
    draft.refresh(rules);
    EXPECT_TRUE(contains(draft.refusal, "Change one"));
    rules.assign("short_tick=5");
    draft.refresh(rules);
    EXPECT_EQ(draft.result.value().patch.file, patch(rules, {.format = "ips"}).patch.file);
    EXPECT_EQ(draft.file_name("runs/gap.toml"), "gap.ips");

    draft.format = PatchFormat::bps;
    draft.refresh(rules);
    EXPECT_TRUE(contains(draft.refusal, "your ROM"));
    EXPECT_FALSE(contains(draft.refusal, "--"));
    draft.rom = scratch.write("other.nes", "not a ROM");
    draft.refresh(rules);
    EXPECT_FALSE(draft.result);
    EXPECT_TRUE(contains(draft.refusal, "other.nes"));
}

TEST(TouchPad, HoldsWhatEachFingerSlidesTo) {
    TouchPad pad;
    const draw::Box area{0, 690, 390, 154};
    pad.place(area, area, 128, button::directions | button::abc);
    const TouchPad::Shape shape = pad.shape();
    const draw::Point centre = shape.cross.centre;
    EXPECT_FALSE(pad.press(9, {200, 300}));
    EXPECT_TRUE(pad.press(1, {centre.x, centre.y + 40}));
    EXPECT_TRUE(pad.press(2, shape.buttons.back().circle.centre));
    EXPECT_EQ(to_string(pad.held()), "DA");
    pad.move(1, {centre.x + 40, centre.y + 40});
    pad.move(2, shape.buttons[1].circle.centre);
    EXPECT_EQ(to_string(pad.held()), "DRB");
    pad.move(1, shape.buttons.back().circle.centre);  // A thumb that leaves the cross goes on steering.
    pad.release(2);
    EXPECT_EQ(to_string(pad.held()), "R");
    EXPECT_TRUE(pad.press(3, shape.rewind.centre));
    EXPECT_TRUE(pad.rewinding());
    pad.deaf = true;
    EXPECT_FALSE(pad.press(4, centre));
    EXPECT_TRUE(pad.release(1) && pad.release(3));
    EXPECT_TRUE(pad.held().empty() && !pad.rewinding());
}
}  // namespace
}  // namespace subpixel
