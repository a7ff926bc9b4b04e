// Plain objects through the library: the engine against a game that calls every object itself.
#include "subpixel/sonic/plain.hpp"

#include <cstring>
#include <random>

#include "flat_world.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel::sonic::plain {
namespace {
using testing::contains;
using testing::error_of;

struct Room {
    std::vector<Object> objects;
    std::vector<Spring> springs;

    /// A crowd round the start. A few of its objects are huge or very fast.
    explicit Room(std::mt19937& random) {
        const auto pick = [&](int least, int most) { return std::uniform_int_distribution(least, most)(random); };
        const auto extent = [&](int usual) { return pick(0, 15) == 0 ? 12 * usual : usual; };
        for (int count = 0; count < 40; ++count) {
            const auto kind = static_cast<Kind>(pick(0, static_cast<int>(Kind::spring)));
            Object object{kind, Body(pick(200, 900), pick(0, flat_floor), pick(1, extent(64)), pick(1, extent(32)))};
            if (can_move(kind) && pick(0, 1) == 0) {
                const int fastest = extent(3) * 0x10000;
                object.motion = {pick(-fastest, fastest), pick(-fastest, fastest), pick(1, 50)};
            }
            if (kind == Kind::spring)
                springs.push_back({object.body.x(), object.body.y(), static_cast<Spring::Aim>(pick(0, 7))});
            objects.push_back(object);
        }
    }
};

/// The same objects with no index, clock or shared memory.
class OwnGame {
public:
    explicit OwnGame(const Room& room) : room_(room), memories_(room.objects.size()), gone_(room.objects.size()) {}

    template <class Contact>
    void run(Contact& sonic, int frame) {
        const Spring* spring = room_.springs.data();
        for (std::size_t index = 0; index < gone_.size(); ++index) {
            auto& [kind, body, motion, points] = room_.objects[index];
            const int way = motion.frames == 0 || frame / motion.frames % 2 == 0 ? 1 : -1;
            body.move_finely(way * motion.dx, way * motion.dy);
            if (gone_[index]) continue;
            if (kind == Kind::box) sonic.box(body, memories_[index]);
            if (kind == Kind::platform) sonic.platform(body, memories_[index]);
            if (kind == Kind::spring) sonic.spring(*spring++, memories_[index]);
            if (kind == Kind::ring) gone_[index] = sonic.ring(body.x(), body.y());
            if ((kind != Kind::enemy && kind != Kind::hazard) || !sonic.touches(body)) continue;
            gone_[index] = kind == Kind::enemy && sonic.is_attacking();
            gone_[index] ? sonic.rebound(body) : void(sonic.hurt(body));
        }
    }

    void expect_to_match(const std::vector<Sighting>& seen) const {
        ASSERT_EQ(seen.size(), gone_.size());
        for (const Sighting& each : seen) {
            EXPECT_EQ(each.gone, gone_[each.index]);
            EXPECT_TRUE(!can_move(each.kind) || each.rect == room_.objects[each.index].body.rect());
        }
    }

private:
    Room room_;
    std::vector<Memory> memories_;
    std::vector<bool> gone_;
};

template <class State, class Rules>
void expect_the_same_as_calling_each(const GameInfo& game, const State& start, const Rules& rules) {
    std::mt19937 random(1);
    Events all;
    for (int rooms = 0; rooms < 60; ++rooms) {
        const Room room(random);
        const World world = flat_world(room.springs);
        State player = start;
        player.y_vel = rooms % 4 == 0 ? sizeof player.y_vel == 2 ? 0x1000 : 0x500000 : 0;
        const auto engine = plain::make_engine(RuleSet(game), world, room.objects, player);
        Snapshot state = engine->start();
        std::memcpy(&player, state.data(), sizeof player);
        OwnGame own(room);
        Pad pad;
        for (int frame = 0; frame < 300 && !player.dead; ++frame) {
            if (random() % 10 == 0) pad = Pad{static_cast<std::uint16_t>(random())};
            auto sonic = begin_frame(player, pad, rules, world, LevelSprings::skip);
            own.run(sonic, frame);
            const Events events = sonic.end_frame();
            ASSERT_EQ(engine->step(state.data(), pad), events) << rooms << ' ' << frame;
            ASSERT_EQ(std::memcmp(state.data(), &player, sizeof player), 0) << rooms << ' ' << frame;
            all |= events;
        }
        own.expect_to_match(objects_in(*engine, state.data(), {-9999, -9999, 9999, 9999}));
    }
    for (const Events event : {event::sprung, event::hurt, event::ring_taken, event::enemy_destroyed, event::crushed})
        EXPECT_TRUE(all.any(event)) << event.bits;
}

TEST(PlainObjects, ActInManiaAsIfEachWereCalledOnEveryFrame) {
    mania::State start = mania::start_at(500, 40);
    start.airborne = true;
    start.rings = 1;
    expect_the_same_as_calling_each(mania::game, start, mania::stock_rules);
}

TEST(PlainObjects, ActOnTheGenesisAsIfEachWereCalledOnEveryFrame) {
    genesis::Player start = genesis::start_at(500, 40);
    start.airborne = true;
    start.rings = 1;
    expect_the_same_as_calling_each(genesis::sonic2, start, genesis::sonic2_rules);
}

std::shared_ptr<const Engine> engine_among(const std::vector<Object>& objects) {
    return plain::make_engine(RuleSet(mania::game), flat_world(), objects, mania::start_at(100, flat_floor - 20));
}

TEST(PlainObjects, TheStateGrowsOnlyWithWhatCanGo) {
    std::vector<Object> objects(5000, {Kind::box, Body(5000, 0, 16, 16)});
    EXPECT_EQ(engine_among(objects)->state_size(), 128);
    objects.assign(most_rings_and_enemies - 1, {Kind::ring, Body(5000, 0, 16, 16)});
    objects.push_back({Kind::ring, Body(92, flat_floor - 28, 16, 16)});
    const auto engine = engine_among(objects);
    Snapshot state = engine->start();
    EXPECT_TRUE(engine->step(state.data(), {}).any(event::ring_taken));
    EXPECT_FALSE(engine->step(state.data(), {}).any(event::ring_taken));
    objects.push_back(objects.back());
    EXPECT_TRUE(contains(error_of([&] { engine_among(objects); }), "16385 rings and enemies; the limit is 16384"));
}

TEST(PlainObjects, ManyHugeOnesStillLoad) {
    const auto engine = engine_among(std::vector<Object>(5000, {Kind::hazard, Body(-30'000, -30'000, 60'000, 60'000)}));
    EXPECT_TRUE(engine->step(engine->start().data(), {}).any(player_lost));
}

TEST(PlainObjects, RefuseMotionThatMakesNoSense) {
    const Body body(0, 0, 16, 16);
    const auto error = [](const Object& object) { return error_of([&] { engine_among({object}); }); };
    EXPECT_TRUE(contains(error({Kind::box, body, {.dx = 1}}), "needs frames"));
    EXPECT_TRUE(contains(error({Kind::spikes, body, {1, 0, 1}}), "cannot move"));
    EXPECT_TRUE(contains(error({Kind::enemy, body, {0, INT32_MIN, INT32_MAX}}), "out of range"));
    EXPECT_TRUE(contains(error({Kind::spring, body}), "more springs than the terrain"));
}
}  // namespace
}  // namespace subpixel::sonic::plain
