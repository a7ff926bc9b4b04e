// The rules and the search aids, tried along the recordings.
#include <cstring>
#include <map>
#include <random>
#include <set>

#include "subpixel/core/replay.hpp"
#include "subpixel/formats/trace.hpp"
#include "subpixel/jobs/verify.hpp"
#include "subpixel/sonic/games.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel::sonic {
namespace {
using genesis::Animation;
using State = genesis::Player;

struct Case {
    std::string name;
    std::shared_ptr<const Engine> engine;
    std::vector<Input> inputs;
};

const std::vector<Case>& cases_in(const std::string& folder) {
    static std::map<std::string, std::vector<Case>> loaded;
    static LevelCache levels;
    std::vector<Case>& cases = loaded[folder];
    if (!cases.empty()) return cases;
    for (const Path& path : find_cases(std::array{Path("reference") / folder})) {
        const Scenario scenario = load_scenario(path, {}, &levels);
        cases.push_back({path.stem().string(), scenario.engine, read_trace_inputs(trace_beside(path))});
    }
    return cases;
}

std::vector<State> history_of(const Engine& engine, std::span<const Input> inputs) {
    std::vector<State> history(inputs.size() + 1);
    std::memcpy(history.data(), engine.start().data(), sizeof(State));
    replay(engine, inputs, [&](Moment moment) { std::memcpy(&history[moment.frame], moment.state, sizeof(State)); });
    return history;
}

/// The first frame on which a flipped switch changes the state.
struct Fork {
    State before, stock, flipped;
    Pad pad;

    [[nodiscard]] bool on_foot() const { return !before.airborne && !before.rolling; }
    [[nodiscard]] bool in_roll() const { return !before.airborne && before.rolling; }
    [[nodiscard]] bool steers() const { return pad.any(button::left | button::right); }
    [[nodiscard]] bool presses() const { return !(pad & button::abc).without({before.jump_buttons}).empty(); }
    [[nodiscard]] bool jumps_from_roll() const { return in_roll() && presses(); }
};

struct Switch {
    const char* name;
    const char* folder;
    bool (*is_its_doing)(const Fork& fork);
};

// clang-format off
const std::vector<Switch> switches{
    {"ground_speed_cap", "sonic2", [](const Fork& f) { return f.on_foot() && f.steers() && std::abs(f.before.ground_speed) > 0x280; }},
    {"push_needs_facing", "sonic3k", [](const Fork& f) { return !f.stock.pushing && f.flipped.pushing; }},
    {"square_wall_checks", "sonic2", [](const Fork& f) { return f.before.angle == 64 || f.before.angle == 128; }},
    {"animation_clears_pushing", "sonic2", [](const Fork& f) { return !f.stock.pushing && f.flipped.pushing; }},
    {"impatience", "sonic2", [](const Fork& f) { return f.before.animation_clock >= 175; }},
    {"balance_faces_drop", "sonic2", [](const Fork& f) { return f.stock.facing_left != f.flipped.facing_left && f.stock.ground_speed == 0; }},
    {"duck_beats_look_up", "sonic2", [](const Fork& f) { return f.pad.all(button::up | button::down); }},
    {"duck_while_moving", "sonic2", [](const Fork& f) { return f.on_foot() && (f.stock.animation == Animation::duck) != (f.flipped.animation == Animation::duck); }},
    {"slope_pulls_at_rest", "sonic2", [](const Fork& f) { return f.before.ground_speed == 0 && f.before.angle != 0; }},
    {"gradual_slip", "sonic2", [](const Fork& f) { return f.before.move_lock == 0 && f.flipped.move_lock == 30; }},
    {"snap_scales_with_speed", "sonic2", [](const Fork& f) { return !f.before.airborne && f.stock.airborne; }},
    {"sharp_turns_snap", "sonic2", [](const Fork& f) { return f.stock.angle % 64 == 0 && f.flipped.angle != f.stock.angle; }},
    {"roll_brake_scales", "sonic2", [](const Fork& f) { return f.in_roll() && f.steers() && (f.before.underwater || f.before.super); }},
    {"fixed_super_roll_friction", "sonic2", [](const Fork& f) { return f.in_roll() && f.before.super; }},
    {"spindash", "sonic1", [](const Fork& f) { return f.flipped.spindash && f.stock.jumping; }},
    {"spindash_boundary_fix", "sonic2", [](const Fork& f) { return f.before.spindash && !f.stock.spindash; }},
    {"air_speed_cap", "sonic2", [](const Fork& f) { return f.before.airborne && f.steers() && std::abs(f.before.x_vel) > 0x300; }},
    {"roll_jump_lock", "sonic2", [](const Fork& f) { return f.jumps_from_roll() && !f.flipped.roll_jumping; }},
    {"roll_jump_stands", "sonic2", [](const Fork& f) { return f.jumps_from_roll() && f.flipped.curled; }},
    {"second_press_unlocks", "sonic2", [](const Fork& f) { return f.before.roll_jumping && f.presses(); }},
    {"wall_hit_ends_collision", "sonic2", [](const Fork& f) { return f.before.airborne && f.stock.x_vel == 0; }},
    {"uncurl_by_radius", "sonic2", [](const Fork& f) { return f.before.airborne && !f.stock.airborne && f.stock.y != f.flipped.y; }},
    {"fast_water_exit_doubles", "sonic2", [](const Fork& f) { return f.before.underwater && !f.stock.underwater; }},
    {"drop_dash", "sonic2", [](const Fork& f) { return f.presses() && f.flipped.jump_ability == 1; }},
    {"drop_dash_as_posted", "sonic3k", [](const Fork& f) { return f.presses() && f.flipped.jump_ability == 1; }},
    {"prototype_drop_dash", "sonic2", [](const Fork& f) { return f.presses() && f.pad.any(button::up) && f.flipped.armed != 0; }},
    {"right_bound_inclusive", "sonic2", [](const Fork& f) { return f.stock.x_sub == 0 && f.stock.ground_speed == 0; }},
    {"tails_roll_brake_scales", "sonic-characters", [](const Fork& f) { return f.in_roll() && f.steers() && f.before.underwater; }},
    {"flight", "sonic-characters", [](const Fork& f) { return f.before.jumping && f.presses(); }},
};
// clang-format on

/// Wherever a switch first changes a recording, it is by the behaviour that it names. So the recordings that never use
/// that behaviour play as before.
TEST(Switches, EachChangesWhatItNamesAndNothingElse) {
    for (const Switch& each : switches) {
        std::size_t changed = 0;
        for (const Case& played : cases_in(each.folder)) {
            RuleSet rules = played.engine->rules();
            rules.set(each.name, 1 - rules.get(each.name));
            const std::vector<State> stock = history_of(*played.engine, played.inputs);
            const std::vector<State> flipped = history_of(*played.engine->with_rules(rules), played.inputs);
            std::size_t frame = 1;
            while (frame < stock.size() && std::memcmp(&stock[frame], &flipped[frame], sizeof(State)) == 0) ++frame;
            if (frame == stock.size()) continue;
            ++changed;
            EXPECT_TRUE(
                each.is_its_doing({stock[frame - 1], stock[frame], flipped[frame], played.inputs[frame - 1].pads[0]}))
                << each.name << " in " << played.name << " on frame " << frame;
        }
        EXPECT_GT(changed, 0U) << each.name;
        EXPECT_LT(changed, cases_in(each.folder).size()) << each.name;
    }
}

TEST(Switches, TheOnesNotTriedAboveAreKnown) {
    std::set<std::string_view> untried;
    for (const Rule& rule : genesis::sonic2.rules) {
        if (rule.domain.kind == Domain::Kind::flag) untried.insert(rule.name);
    }
    for (const Switch& each : switches) untried.erase(each.name);
    // No recording reaches the first four, and the rest only lift a refusal. Each has a test of its own.
    EXPECT_EQ(untried, (std::set<std::string_view>{"deep_ceiling_is_wall", "level_wrap", "drop_dash_from_roll",
                                                   "shoes_water_fix", "super_form", "path_swappers", "springs",
                                                   "tails_playable", "knuckles_playable"}));
}

TEST(Switches, ADeepCeilingIsAWallOnlyWithItsSwitch) {
    // His head is deep inside the block that stands on this floor, and he drifts left.
    const Scenario scenario = load_scenario("reference/sonic3k/accelerate.toml");
    const GameInfo& game = scenario.game();
    const std::array start{std::pair{&game.field("x"), Value{3744}}, std::pair{&game.field("y"), Value{366}},
                           std::pair{&game.field("x_vel"), Value{-0x100}},
                           std::pair{&game.field("airborne"), Value{1}}};
    for (const bool on : {true, false}) {
        RuleSet rules(game);
        rules.set("deep_ceiling_is_wall", on ? 1 : 0);
        const State after =
            history_of(*scenario.engine->with_rules(rules)->with_start(start), std::vector<Input>(1)).back();
        EXPECT_EQ(after.y == 366, on);
    }
}

TEST(Switches, TheBoundaryFixLetsHimDashOffThePlanesEdgeOfTheScreen) {
    const Path path = "reference/sonic-bosses/plane_boundary.toml";
    const auto engine = load_scenario(path).engine;
    std::vector<Input> inputs = read_trace_inputs(trace_beside(path));
    inputs.resize(inputs.size() - 27);
    RuleSet rules = engine->rules();
    rules.set("spindash_boundary_fix", 1);
    EXPECT_GE(history_of(*engine, inputs).back().ground_speed, 0);
    EXPECT_LT(history_of(*engine->with_rules(rules), inputs).back().ground_speed, -0x800);
}

TEST(Zipping, MarksTheRecordedZipsAndNoOrdinaryPlay) {
    std::set<std::string> zips;
    for (const Case& played : cases_in("sonic2")) {
        const std::vector<State> history = history_of(*played.engine, played.inputs);
        if (std::any_of(history.begin(), history.end(), [](const State& s) { return s.zipping; }))
            zips.insert(played.name);
    }
    EXPECT_EQ(zips, (std::set<std::string>{"ceiling_into_wall", "random_55_hills", "sides_only_block", "zip_hills",
                                           "zip_loop"}));
}

/// The values of the fields in each state that `depth` steps can lead to.
std::set<std::vector<Value>> reach(const Engine& engine, const Snapshot& from, int depth, Allowed allowed,
                                   bool listed) {
    std::set<Snapshot> states{from};
    for (; depth > 0; --depth) {
        std::set<Snapshot> next;
        for (Snapshot state : states) {
            Moves moves(allowed);
            if (listed) engine.canonical(state.data(), 1, Keep::behaviour);
            listed ? engine.list_moves(state.data(), moves) : moves.offer_all(allowed.buttons);
            for (const Pad pad : moves.pads()) {
                Snapshot after = state;
                engine.step(after.data(), pad);
                next.insert(std::move(after));
            }
        }
        states = std::move(next);
    }
    std::set<std::vector<Value>> shown;
    for (const Snapshot& state : states) {
        std::vector<Value> row;
        for (const Field& field : engine.game().fields) row.push_back(field.inert ? 0 : field.access.get(state.data()));
        shown.insert(row);
    }
    return shown;
}

TEST(Search, LosesNothingByForgettingOrByTryingFewerPads) {
    using namespace button;
    const std::array choices{Allowed{directions | a}, Allowed{down | left | a | b}, Allowed{directions | a, true}};
    std::mt19937 random(1);
    for (const char* folder :
         {"sonic1", "sonic2", "sonic3k", "sonic-characters", "sonic-springs", "mania", "mania-objects"}) {
        for (const Case& played : cases_in(folder)) {
            RuleSet rules = played.engine->rules();
            if (rules.get("character") == 0 && random() % 3 == 0) rules.set("drop_dash", 1);
            const auto engine = played.engine->with_rules(rules);
            const Snapshot from = final_state(*engine, std::span(played.inputs).first(random() % played.inputs.size()));
            const Allowed allowed = choices.at(random() % choices.size());
            const int depth = allowed.opposites ? 2 : 3;
            EXPECT_TRUE(reach(*engine, from, depth, allowed, true) == reach(*engine, from, depth, allowed, false))
                << folder << '/' << played.name;
        }
    }
}
}  // namespace
}  // namespace subpixel::sonic
