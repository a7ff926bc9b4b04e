// What the contact layer promises in both engines, through the same names.
#include <random>

#include "flat_world.hpp"
#include "genesis/mechanics.hpp"
#include "mania/mechanics.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel::sonic {
namespace {
using testing::contains;
using testing::error_of;

struct InMania : mania::Mechanics {
    static constexpr Rules rules = mania::stock_rules;
    static constexpr auto start_at = mania::start_at;
};

struct OnTheGenesis : genesis::Mechanics<genesis::Company::objects, genesis::State> {
    static constexpr Rules rules = genesis::sonic2_rules;
    static constexpr auto start_at = genesis::start_at;
};

template <class Game>
class EitherEngine : public ::testing::Test {
protected:
    template <class Objects>
    Events play(int frames, Pad pad, Objects objects) {
        Events events;
        for (; frames > 0; --frames) {
            auto frame = begin_frame(sonic, pad, Game::rules, world);
            objects(frame);
            events |= frame.end_frame(camera);
        }
        return events;
    }

    [[nodiscard]] Rect hitbox() const { return pose_of(sonic, Game::rules).hitbox; }

    /// Mostly small, but often as large as it can be.
    int pick(int most) {
        const int limit = random() % 8 == 0 ? most : std::min(most, 48);
        const int value = std::uniform_int_distribution(-limit, limit)(random);
        return random() % 64 == 0 ? (value < 0 ? -most : most) : value;
    }

    Body any_body() {
        const int left = std::clamp(hitbox().left + pick(Body::range), -Body::range, Body::range - 1);
        const int top = std::clamp(hitbox().top + pick(Body::range), -Body::range, Body::range - 1);
        Body body(left, top, std::clamp(std::abs(pick(2 * Body::range)), 1, Body::range - left),
                  std::clamp(std::abs(pick(2 * Body::range)), 1, Body::range - top));
        if (random() % 2 == 0) body.move_by(pick(INT32_MAX) / 8, pick(INT32_MAX) / 8);
        if (random() % 4 == 0) body.move_finely(pick(INT32_MAX), pick(INT32_MAX));
        return body;
    }

    template <class Contact>
    void call_anything(Contact& frame) {
        const Body body = any_body();
        const Spring spring{body.x(), body.y(), static_cast<Spring::Aim>(random() % 8), random() % 2 == 0};
        const std::vector<std::uint8_t> heights(random() % 5, static_cast<std::uint8_t>(random()));
        Memory& memory = memories.at(random() % memories.size());
        const std::vector<std::function<void()>> calls{
            [&] { sides_met |= 1 << static_cast<int>(frame.box(body, memory)); },
            [&] { frame.platform(body, memory); },
            [&] { frame.slope(body, heights, memory); },
            [&] { frame.spring(spring, memory); },
            [&] { frame.throw_from(spring); },
            [&] { frame.touches(body) && frame.is_attacking() ? frame.rebound(body) : void(frame.hurt(body)); },
            [&] { frame.rebound(body); },
            [&] { frame.move_by(pick(INT32_MAX), pick(INT32_MAX)); },
            [&] { frame.move_finely(pick(INT32_MAX), pick(INT32_MAX)); },
            [&] { frame.ring(pick(INT32_MAX), pick(INT32_MAX)); },
            [&] { frame.give_rings(pick(INT32_MAX)); },
            [&] { frame.give_shield(static_cast<Shield>(random() % 5)); },
            [&] { random() % 2 == 0 ? frame.give_speed_shoes() : frame.give_air(); },
            [&] { random() % 4 == 0 ? frame.kill() : frame.give_invincibility(); },
            [&] { frame.respawn(1000 + pick(1 << 30), 300 + pick(1 << 30)); },
        };
        calls.at(random() % 3 == 0 ? 0 : random() % calls.size())();
    }

    World world = flat_world();
    typename Game::State sonic = Game::start_at(500, flat_floor - 20);
    decltype(camera_on(sonic, world)) camera = camera_on(sonic, world);
    std::array<Memory, 3> memories{};
    std::mt19937 random{1};
    int sides_met = 0;
};
using Engines = ::testing::Types<InMania, OnTheGenesis>;
TYPED_TEST_SUITE(EitherEngine, Engines);

TYPED_TEST(EitherEngine, AnyCallsInAnyOrderLeaveAValidPlayer) {
    for (int frame = 0; frame < 20'000; ++frame) {
        if (frame % 500 == 0) this->world.water_y = 300 + this->pick(30'000);
        this->play(1, Pad{static_cast<std::uint16_t>(this->random())}, [&](auto& open) {
            for (auto calls = this->random() % 5; calls > 0; --calls) this->call_anything(open);
        });
        ASSERT_TRUE(TypeParam::is_valid(this->sonic, TypeParam::rules, this->world)) << frame;
    }
    EXPECT_EQ(this->sides_met, 0b111111) << "every side, and a crush";
}

TYPED_TEST(EitherEngine, ALiftLandsHimOnceCarriesHimAndLetsHimWalkOff) {
    Body lift(460, 200, 80, 16);
    Side side = Side::none;
    const auto run_lift = [&](auto& frame) { side = frame.platform(lift, this->memories[0]); };
    move_to(this->sonic, 500, 150);
    EXPECT_TRUE(this->play(30, {}, run_lift).any(event::landed));
    const Rect before = this->hitbox();
    const Events events = this->play(20, {}, [&](auto& frame) {
        lift.move_by(2, -1);
        run_lift(frame);
        EXPECT_EQ(side, Side::top);
    });
    EXPECT_EQ(events, Events{});
    EXPECT_EQ(this->hitbox(), (Rect{before.left + 40, before.top - 20, before.right + 40, before.bottom - 20}));
    lift.move_by(0, 0);
    this->play(60, button::right, run_lift);
    EXPECT_EQ(side, Side::none);
    EXPECT_TRUE(this->sonic.airborne);
}

TYPED_TEST(EitherEngine, ACrateIsPushedAndThenCrushes) {
    Body crate(540, flat_floor - 64, 64, 64);
    Side side = Side::none;
    this->play(80, button::right, [&](auto& frame) { side = frame.box(crate, this->memories[0]); });
    EXPECT_EQ(side, Side::left);
    EXPECT_EQ(pose_of(this->sonic, TypeParam::rules).name, "push");

    Body press(450, flat_floor - 120, 160, 64);
    bool crushed = false;
    const Events events = this->play(30, {}, [&](auto& frame) {
        press.move_by(0, 1);
        crushed |= frame.box(press, this->memories[1]) == Side::crushed;
    });
    EXPECT_TRUE(crushed && events.any(event::crushed) && events.any(player_lost));
    EXPECT_FALSE(this->play(1, {}, [](auto& frame) { frame.respawn(100, flat_floor - 20); }).any(player_lost));
    EXPECT_TRUE(this->play(5, button::a, [](auto& /*frame*/) {}).any(event::jumped));
}

TEST(Body, NeedsASizeAndAPlaceInRange) {
    EXPECT_TRUE(contains(error_of([] { Body(0, 0, 0, 8); }), "width is 0"));
    EXPECT_TRUE(contains(error_of([] { Body(0, 0, 8, INT32_MIN); }), "height is -"));
    EXPECT_TRUE(contains(error_of([] { Body(32'761, 0, 8, 8); }), "out of range"));
    EXPECT_TRUE(contains(error_of([] { Body(0, INT32_MAX, 8, INT32_MAX); }), "out of range"));
    EXPECT_EQ(Body(32'760, -32'768, 8, 8).rect(), (Rect{32'760, -32'768, 32'768, -32'760}));
}

TEST(Body, KeepsTheFractionsOfItsMoves) {
    Body body(10, 10, 4, 4);
    std::vector<int> moves;
    for (int frame = 0; frame < 4; ++frame) {
        body.move_finely(-Body::pixel / 2, 0);
        moves.push_back(body.dx());
    }
    EXPECT_EQ(moves, (std::vector{-1, 0, -1, 0}));
    body.move_to(20, 7);
    EXPECT_EQ(body.last_rect(), (Rect{8, 10, 12, 14}));
}
}  // namespace
}  // namespace subpixel::sonic
