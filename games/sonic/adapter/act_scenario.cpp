#include "act_scenario.hpp"

#include "subpixel/core/keys.hpp"
#include "subpixel/sonic/act.hpp"
#include "subpixel/sonic/games.hpp"

namespace subpixel::sonic {
namespace {
constexpr Domain subtypes = range(0, 255);
/// The V-int counter when a movie from power-on reaches Emerald Hill as soon as it can.
constexpr Value first_vint = 385;

/// The kind of one of Sonic 2's own objects, which a map has as a point with a `subtype`.
std::optional<int> own_kind(const MapObject& object) {
    return object.is_point() && object.properties.contains("subtype") ? act::id_of(object.type) : std::nullopt;
}

act::Placement read_placement(const MapObject& object, int id) {
    const auto is_set = [&](std::string_view name, bool otherwise) {
        return object.value(name, on_off).value_or(otherwise) != 0;
    };
    return {.x = object.x,
            .y = object.y,
            .id = id,
            .subtype = *object.value("subtype", subtypes),
            .flip_x = is_set("flip_x", object.flip_x),
            .flip_y = is_set("flip_y", object.flip_y),
            .remember = is_set("remember", false)};
}

void place_map_objects(const ImportedLevel& level, act::Plan& plan, std::vector<LeftOut>& left_out) {
    const Terrain& terrain = *level.world.terrain;
    auto spring = terrain.springs().begin();
    auto swapper = terrain.swappers().begin();
    for (const MapObject& object : level.objects) {
        const std::optional<int> id = own_kind(object);
        if (object.type == "ring") {
            plan.rings.push_back({object.x, object.y});
        } else if (object.type == "path_swapper") {
            plan.objects.push_back(act::placement_of(*swapper++));
        } else if (object.type == "spring") {
            plan.objects.push_back(id ? read_placement(object, *id) : act::placement_of(*spring));
            ++spring;
        } else if (id) {
            plan.objects.push_back(read_placement(object, *id));
        } else if (!object.is_start) {
            left_out.emplace_back(object);
        }
    }
}

void place_real_objects(const RealAct& real, act::Plan& plan) {
    plan.zone = zone_names[real.name.zone];
    plan.number = real.name.number;
    plan.rings = real.rings;
    plan.object_terrain = real.object_terrain;
    plan.signpost_lock = act::has_signpost(plan.zone, plan.number);
    plan.objects.assign(real.objects.begin(), real.objects.end());
}

/// Reads into the plan the keys of `[engine]` that say what a map stands for.
void read_map_zone(const Node& engine, act::Plan& plan) {
    const auto zone = static_cast<std::size_t>(engine.value_or("zone", one_of(zone_names), 0));
    plan.zone = zone_names[zone];
    plan.number = static_cast<int>(engine.value_or("act", range(1, acts_in(zone)), 1));
}

void read_counters(const Node& engine, const GameInfo& game, void* draft) {
    for (const std::string_view name : {"vint", "level_frame", "rng"}) {
        const Field& field = game.field(name);
        if (const Node* entry = engine.find(name)) set_field(field, draft, entry->value(field.domain));
    }
    if (const Node* held = engine.find("held")) {
        held->blame([&] {
            set_field(game.field("jump_buttons"), draft, (parse_pad(held->text()) & button::abc).bits / button::a.bits);
        });
    }
}
}  // namespace

bool needs_act(const Source& source, const Surroundings& around, bool is_whole_act) {
    if (&source.rules.game() == &mania::game) return false;
    if (source.scenario.find("engine") != nullptr || source.scenario.find("sidekick") != nullptr) return true;
    // An act moves its own bounds, so one that the scenario scrolls is only a terrain.
    if (around.level.act) return is_whole_act && around.world->scroll_x == 0;
    return std::any_of(around.level.objects.begin(), around.level.objects.end(),
                       [](const MapObject& object) { return object.type != "spring" && own_kind(object); });
}

LoadedEngine load_act(const Source& source, const Surroundings& around) {
    static constexpr std::array<std::string_view, 2> sidekicks{"none", "tails"};
    const ImportedLevel& level = around.level;
    const Node no_keys;
    const Node* stated = source.scenario.find("engine");
    const Node& engine = stated != nullptr ? *stated : no_keys;
    const Node* start = source.scenario.find("start");

    LoadedEngine loaded;
    act::Plan plan{*around.world};
    if (level.act) {
        place_real_objects(*level.act, plan);
        plan.title_card = start == nullptr;
    } else {
        read_map_zone(engine, plan);
        place_map_objects(level, plan, loaded.left_out);
    }
    plan.sidekick = source.scenario.value_or("sidekick", one_of(sidekicks), 0) != 0;
    plan.signpost_lock = engine.value_or("signpost_lock", on_off, plan.signpost_lock ? 1 : 0) != 0;
    if (const Node* played = engine.find("played")) {
        const std::string& keys = played->text();
        played->blame([&] { plan.played = parse_keys(keys, pad_buttons(Console::genesis)); });
        if (!source.rules.changed().empty())
            loaded.notes.emplace_back(
                "the rules also apply to the keys in [engine] played, so they can move the start");
    }

    const std::array<int, 2> place = start_of(source, level);
    const GameInfo& game = act::game_in_act(source.rules.game());
    Snapshot blank = act::blank_start();
    void* draft = blank.data();
    // The game lowers a lone Tails, who is shorter.
    const bool is_tails = source.rules.get("character") == static_cast<Value>(genesis::Character::tails);
    set_field(game.field("x"), draft, place[0]);
    set_field(game.field("y"), draft, place[1] + (level.act && is_tails ? 4 : 0));
    if (level.act) set_field(game.field("vint"), draft, first_vint);
    read_counters(engine, game, draft);
    if (start != nullptr) read_start(*start, game, draft);
    at_place(source.path.string(), [&] { loaded.engine = act::make_engine(source.rules, std::move(plan), blank); });

    // The engine itself says when he comes near one of these, so the stage is not given them.
    std::vector<LeftOut> omitted;
    for (const act::Omission& omission : act::omissions(*loaded.engine)) {
        omitted.emplace_back(omission.placement.x, omission.placement.y, std::string(omission.name));
    }
    if (!omitted.empty()) loaded.notes.push_back(describe(omitted));
    if (level.act && act::omits_events(*loaded.engine)) {
        loaded.notes.emplace_back("this act's events, such as moving bounds or a boss, are left out");
    }
    return loaded;
}
}  // namespace subpixel::sonic
