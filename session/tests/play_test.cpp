#include <algorithm>
#include <cmath>

#include "subpixel/core/keys.hpp"
#include "subpixel/session/camera.hpp"
#include "subpixel/session/charts.hpp"
#include "subpixel/session/scene.hpp"
#include "subpixel/session/synthesiser.hpp"
#include "subpixel/session/touch_pad.hpp"
#include "subpixel/session/transport.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
using Mode = Transport::Mode;

TEST(StepClock, KeepsTheConsolesRateOnAnyDisplay) {
    for (const int hertz : {24, 50, 60, 144}) {
        StepClock clock;
        int steps = 0;
        for (int frame = 0; frame < 600 * hertz; ++frame)
            steps += clock.advance(1.0 / hertz, video_rate(Console::genesis));
        EXPECT_EQ(steps, 35'954) << hertz;
    }
    EXPECT_EQ(StepClock().advance(3600, 60), 15);
}

/// What the steps see after the buttons have gone through `changes` between two of them.
std::string steps_after(TapLatch& latch, std::string_view changes, int steps) {
    for (const Input held : parse_keys(changes)) latch.hold(held);
    std::vector<Input> taken(steps);
    for (Input& input : taken) input = latch.take();
    return to_keys(taken);
}

TEST(TapLatch, LosesNeitherAShortPressNorAShortRelease) {
    TapLatch latch;
    EXPECT_EQ(steps_after(latch, "A .", 3), "A .*2");
    EXPECT_EQ(steps_after(latch, "A|B", 2), "A|B*2");
    EXPECT_EQ(steps_after(latch, ".|B A", 3), ". A*2");
    EXPECT_EQ(steps_after(latch, ". A . A . A . A .", 5), ". A .*3");
}

TEST(TapLatch, TheLaterOfTwoOppositeDirectionsCounts) {
    TapLatch latch;
    EXPECT_EQ(steps_after(latch, "L", 1), "L");
    EXPECT_EQ(steps_after(latch, "LR LRA", 2), "RA*2");
    EXPECT_EQ(steps_after(latch, "L", 1), "L");
    EXPECT_EQ(steps_after(latch, "UD", 1), ".");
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

class Playing : public ::testing::Test {
protected:
    void pass(int steps) {
        for (int i = 0; i < steps; ++i) transport.advance(session, 1 / session.game().steps_per_second());
    }

    Session session{load_scenario("examples/tmnt/gap.toml"), parse_keys("L*10")};
    Transport transport;
};

TEST_F(Playing, AReplayEndsWithoutRecording) {
    pass(5);
    EXPECT_EQ(session.frame(), 0U);
    transport.play(session);
    transport.speed = 0.25;
    pass(16);
    EXPECT_EQ(session.frame(), 4U);
    pass(100);
    EXPECT_EQ(session.frame(), 10U);
    EXPECT_EQ(transport.mode(), Mode::ready);
    EXPECT_FALSE(session.unsaved());
}

TEST_F(Playing, AButtonTakesOverAndUndoBringsTheOldFutureBack) {
    transport.play(session);
    pass(4);
    transport.buttons.hold(button::a);
    transport.buttons.hold({});
    pass(3);
    EXPECT_EQ(to_keys(session.inputs()), "L*4 A .*2");
    transport.rewind(true);
    pass(2);
    transport.rewind(false);
    pass(2);
    EXPECT_EQ(session.frame(), 3U);
    session.undo();
    EXPECT_EQ(to_keys(session.inputs()), "L*10");
}

TEST_F(Playing, SteppingWithAButtonHeldChangesOnlyThatStep) {
    transport.step(session);
    transport.buttons.hold(button::a);
    pass(3);
    EXPECT_NE(transport.step(session), Events{});
    EXPECT_EQ(session.frame(), 2U);
    EXPECT_EQ(to_keys(session.inputs()), "L A L*8");
}

TEST_F(Playing, RecordingStopsSoonAfterALoss) {
    session = Session(load_scenario("examples/puyo/motion-cancel.toml"));
    transport.buttons.hold(button::down);
    pass(3000);
    EXPECT_TRUE(session.events().any(player_lost));
    EXPECT_EQ(transport.mode(), Mode::ready);
    EXPECT_LT(session.length(), 3000U);
}

TEST_F(Playing, ChartsGroupFieldsByUnitAndShowThemInPixels) {
    const GameInfo& game = session.game();
    const std::array fields{&game.field("x_vel"), &game.field("x"), &game.field("y_vel")};
    const std::vector<draw::LineChart> charts = chart_fields(session, fields, 5, 50);
    ASSERT_EQ(charts.size(), 2U);
    EXPECT_EQ(charts[0].title, "px/step");
    ASSERT_EQ(charts[0].series.size(), 2U);
    EXPECT_EQ(charts[0].series[0].points.size(), 6U);
    EXPECT_EQ(charts[0].series[0].points[0].y * -256, session.rules().get("walk_speed"));
}

constexpr Events launched = Events::bit(1), charged = Events::bit(2);
constexpr std::array cues{Cue{.event = launched, .silences = charged, .camera_lag = 8, .shake = 6},
                          Cue{charged, {Tone::Wave::sine, 1000, 1000, 0.1}}};

TEST(Camera, LagsShakesAndCatchesUp) {
    Camera camera({0, 0}, {150, 70});
    std::vector<double> places;
    std::vector<int> shakes;
    for (int step = 1; step <= 40; ++step) {
        camera.step({8.0 * step, 0}, cues, step == 1 ? launched : Events{});
        places.push_back(camera.centre().x);
        shakes.push_back(camera.shake());
    }
    EXPECT_EQ(places[7], 0);
    EXPECT_EQ(places[8], 16);
    EXPECT_EQ(places.back(), 320);
    shakes.resize(14);
    EXPECT_EQ(shakes, (std::vector{6, -6, 5, -5, 4, -4, 3, -3, 2, -2, 1, -1, 0, 0}));
}

TEST(Camera, StaysInsideTheLevelOrCentresOnIt) {
    const draw::Box view = keep_inside({900, -50, 320, 224}, {0, 0, 1000, 200});
    EXPECT_EQ(view.x, 680);
    EXPECT_EQ(view.y, -12);
}

TEST(Synthesiser, PlaysAToneAtItsPitchUntilItEndsOrIsSilenced) {
    Synthesiser synthesiser;
    std::vector<float> samples(Synthesiser::sample_rate / 10);
    const auto cycles = [&] {
        synthesiser.render(samples);
        int rises = 0;
        for (std::size_t i = 1; i < samples.size(); ++i) rises += samples[i - 1] <= 0 && samples[i] > 0 ? 1 : 0;
        return rises;
    };
    synthesiser.play(cues, charged);
    EXPECT_NEAR(cycles(), 100, 1);
    EXPECT_EQ(cycles(), 0);
    synthesiser.play(cues, charged);
    synthesiser.play(cues, launched);
    EXPECT_EQ(cycles(), 0);
}
}  // namespace
}  // namespace subpixel
