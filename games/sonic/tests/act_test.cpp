// What an act does beyond what the recordings show.
#include "subpixel/sonic/act.hpp"

#include <random>

#include "flat_world.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/sonic/games.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel::sonic::act {
namespace {
using testing::contains;
using testing::error_of;

class Acts : public ::testing::Test {
protected:
    static constexpr int standing_y = flat_floor - 20;

    std::shared_ptr<const Engine> engine() const {
        Snapshot start = blank_start();
        set_field(game.field("x"), start.data(), 400);
        set_field(game.field("y"), start.data(), standing_y);
        return make_engine(rules, plan, start);
    }
    Value after(std::string_view keys, std::string_view field) const {
        return game.field(field).access.get(final_state(*engine(), parse_keys(keys)).data());
    }
    void place(std::string_view type, int x, int y, int subtype = 0) {
        plan.objects.push_back({.x = x, .y = y, .id = id_of(type).value(), .subtype = subtype});
    }
    int pick(int min, int max) { return std::uniform_int_distribution(min, max)(random); }

    const GameInfo& game = game_in_act(genesis::sonic2);
    RuleSet rules{genesis::sonic2};
    Plan plan{flat_world()};
    std::mt19937 random{1};
};

TEST_F(Acts, AnyObjectsInAnyZoneLeaveAValidStateThatCanBeDrawn) {
    for (int round = 0; round < 150; ++round) {
        plan = {flat_world(), std::array{"ehz", "arz", "scz", "cpz", "mtz"}[round % 5], pick(1, 2)};
        plan.sidekick = pick(0, 1) == 0;
        plan.title_card = pick(0, 1) == 0;
        if (pick(0, 2) == 0) plan.world.water_y = pick(200, 400);
        // More than there are slots for, now and then.
        for (int count = pick(1, pick(1, 300)); count > 0; --count) {
            plan.objects.push_back({pick(0, 900), pick(200, 420), pick(0, 255), pick(0, 255), pick(0, 1) == 0,
                                    pick(0, 3) == 0, pick(0, 1) == 0});
            plan.rings.push_back({pick(0, 900), pick(300, 384)});
        }
        std::vector<Input> inputs;
        while (inputs.size() < 400) {
            const Input input{Pad{static_cast<std::uint16_t>(random() & random())} & game.buttons};
            inputs.insert(inputs.end(), static_cast<std::size_t>(pick(1, 30)), input);
        }
        const auto act = engine();
        replay(*act, inputs, [&](const Moment& moment) {
            ASSERT_TRUE(act->is_valid(moment.state)) << "round " << round << ", frame " << moment.frame;
            if (moment.frame % 50 != 0) return;
            for (const Sighting& seen : scene_of(*act, moment.state).objects) EXPECT_FALSE(seen.name.empty());
        });
    }
}

TEST_F(Acts, AreFinishedOnlyPastTheSignpost) {
    place("signpost", 600, standing_y);
    int crossings = 0;
    replay(*engine(), parse_keys("R*200"), [&](const Moment& moment) {
        const auto value = [&](std::string_view name) { return game.field(name).access.get(moment.state); };
        EXPECT_EQ(value("finished") == 1, value("x") >= 600) << moment.frame;
        crossings += moment.events.any(event::finished) ? 1 : 0;
    });
    EXPECT_EQ(crossings, 1);
}

TEST_F(Acts, FollowTheRules) {
    const Value stock = after("A*20", "y");
    rules.set("gravity", 0x20);
    EXPECT_LT(after("A*20", "y"), stock);
    rules = RuleSet(genesis::sonic2);
    rules.set("drop_dash", 1);
    EXPECT_GT(after("A*15 . A*50", "ground_speed"), 0x700);
}

TEST_F(Acts, CanStartWhereEarlierKeysEnd) {
    place("buzzer", 600, 300);
    const Snapshot whole = final_state(*engine(), parse_keys("R*40 RA*30"));
    plan.played = parse_keys("R*40");
    EXPECT_TRUE(final_state(*engine(), parse_keys("RA*30")) == whole);
}

TEST_F(Acts, NameWhatTheyLeaveOutAndSayWhenHeIsNearIt) {
    constexpr int seesaw = 0x14;
    plan.objects.push_back({.x = 1200, .y = standing_y, .id = seesaw});
    const auto act = engine();
    ASSERT_EQ(omissions(*act).size(), 1U);
    EXPECT_EQ(omissions(*act)[0].name, "seesaw");
    EXPECT_EQ(after("R*60", "near_left_out"), 0);

    const Snapshot beside = final_state(*act, parse_keys("R*195"));
    const Scene scene = scene_of(*act, beside.data());
    EXPECT_EQ(game.field("near_left_out").access.get(beside.data()), 1);
    EXPECT_EQ(scene.objects.at(scene.near_left_out.value()).name, "seesaw");
}

TEST_F(Acts, ShowObjectsByTheirSlots) {
    place("monitor", 500, flat_floor - 15, 4);
    const Sighting monitor = scene_of(*engine(), final_state(*engine(), parse_keys(".")).data()).objects.at(0);
    const std::string slot = "object[" + std::to_string(monitor.slot) + "]";
    EXPECT_EQ(after(".", slot + ".id"), id_of("monitor"));
    EXPECT_EQ(after(".", slot + ".x"), 500);
    EXPECT_EQ(after(".", "object[127].x"), absent);
    EXPECT_EQ(after("D*2 DA .*90", "rings"), 10);
}

TEST_F(Acts, RefuseWhatIsPastTheirLimits) {
    const auto refusal = [&] { return error_of([&] { engine(); }); };
    plan.rings.resize(most_placed_rings + 1, {100, 100});
    EXPECT_TRUE(contains(refusal(), "room for 1024 rings"));
    plan.rings.clear();
    plan.objects.resize(most_remembered_objects + 1, {.x = 100, .remember = true});
    EXPECT_TRUE(contains(refusal(), "room for 511 remembered objects"));
    plan.objects.assign(most_objects + 1, {.x = 100});
    EXPECT_TRUE(contains(refusal(), "room for 4095 objects"));
    plan.objects = {{.x = -1}};
    EXPECT_TRUE(contains(refusal(), "(-1, 0) is out of an act's range"));
}
}  // namespace
}  // namespace subpixel::sonic::act
