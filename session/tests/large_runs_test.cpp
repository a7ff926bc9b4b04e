// Runs among objects: large states, lag, and the game's own camera.
#include <cstring>
#include <random>

#include "subpixel/core/keys.hpp"
#include "subpixel/session/opening.hpp"
#include "subpixel/session/scene.hpp"
#include "subpixel/session/transport.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
Session camera_run() { return open_session(with_camera(load_scenario("reference/mania-objects/camera-run.toml"))); }

TEST(Checkpoints, KeepWithinTheirBytesAndStillGiveEveryFrame) {
    const std::shared_ptr<const Engine> engine = load_scenario("examples/sonic/flat.toml").engine;
    const std::size_t size = engine->state_size();
    std::vector<Input> inputs = parse_keys("R*100 L*100 RA*50 L*50");
    while (inputs.size() < 9000) inputs.push_back(inputs[inputs.size() % 299]);
    Checkpoints checkpoints(engine, 5 * size);
    std::mt19937 random(3);
    std::size_t last = 0;
    for (int round = 0; round < 100; ++round) {
        if (round % 3 == 0) {
            const std::size_t edited = random() % inputs.size();
            inputs[edited] = button::a;
            checkpoints.forget_after(edited);
        }
        // Often straight on from the last excerpt, which it then continues.
        const std::size_t first = (round % 2 == 0 ? random() : last + random() % 3) % 8000;
        last = first + random() % 600;
        const Excerpt excerpt = checkpoints.excerpt(inputs, first, last);
        Snapshot state = engine->start();
        engine->run(state.data(), std::span(inputs).first(first), nullptr, nullptr);
        ASSERT_EQ(std::memcmp(excerpt.state(first), state.data(), size), 0) << round;
        ASSERT_LE(checkpoints.bytes(), 5 * size);
    }
}

TEST(Session, AWalkInPiecesMissesNoFrame) {
    const Session session(load_scenario("examples/sonic/flat.toml"), parse_keys("R*2000 L*2000"));
    const Field& x = session.game().field("x");
    const Excerpt whole = session.between(7, 4000).played;
    std::size_t next = 7;
    int pieces = 0;
    session.walk(7, 9999, [&](const Session::Runs& runs) {
        EXPECT_EQ(runs.played.first(), next);
        EXPECT_EQ(x.access.get(runs.played.state(next)), x.access.get(whole.state(next)));
        next = runs.played.last() + 1;
        ++pieces;
    });
    EXPECT_EQ(next, 4001U);
    EXPECT_GT(pieces, 1);
}

TEST(Session, LagSurvivesEditsAndSaving) {
    const testing::Scratch scratch;
    Session session(load_scenario("examples/sonic/flat.toml"), parse_keys("R R~2 R~1"));
    session.paint(1, 1, 0, button::a, true);
    session.seek(2);
    Transport transport;
    transport.buttons.hold(button::left);
    transport.step(session);
    EXPECT_EQ(to_keys(session.inputs()), "R RA~2 L~1");
    session.save(scratch / "lag.toml");
    EXPECT_EQ(to_keys(open_session(load_scenario(scratch / "lag.toml")).inputs()), "R RA~2 L~1");
}

TEST(Scene, ShowsWhatTheGamesOwnCameraShows) {
    Session session = camera_run();
    session.seek(session.length());
    const Excerpt run = session.between(session.frame(), session.frame()).played;
    const auto value = [&](const char* name) { return session.game().field(name).access.get(run.state(run.first())); };
    const draw::Box view = compose_scene(session, {.aspect = 424.0 / 240}).view;
    EXPECT_NEAR(view.x, value("camera_x"), 1e-6);
    EXPECT_NEAR(view.y, value("camera_y"), 1e-6);
    EXPECT_NEAR(view.width, 424, 1e-6);
    EXPECT_GT(compose_scene(session, {.aspect = 424.0 / 240, .game_camera = false}).view.height, 240);
    EXPECT_FALSE(game_screen(Session(load_scenario("examples/tmnt/gap.toml"))));
}
}  // namespace
}  // namespace subpixel
