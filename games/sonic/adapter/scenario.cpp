#include "scenario.hpp"

#include <fmt/format.h>

#include "act_scenario.hpp"
#include "act_stage.hpp"
#include "levels/layer_advice.hpp"
#include "levels/standing.hpp"
#include "plain_scenario.hpp"
#include "stage.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/sonic/games.hpp"

namespace subpixel::sonic {
namespace {
template <class Import>
std::shared_ptr<const ImportedLevel> cached(const Source& source, const Path& path, std::string_view part,
                                            Import read) {
    const std::string key =
        fmt::format("sonic {} {}", part, std::filesystem::absolute(path).lexically_normal().string());
    return source.cache.get<ImportedLevel>(key, [&] { return std::make_shared<const ImportedLevel>(read()); });
}

/// A real act, whose files have not been looked for yet.
struct ActChoice {
    Path place;  ///< A ROM, or the folder of a disassembly.
    bool is_rom = false;
    bool is_from_option = false;
    ActName act{};
    bool is_bare = false;  ///< It has no water, and no objects but its swappers and perhaps its springs.
    bool has_springs = true;
};

/// An option replaces whichever place the scenario names.
ActChoice read_place(const Source& source, const Node& level) {
    const Node* rom = level.find("rom");
    const Node* folder = level.find("disassembly");
    if (rom != nullptr && folder != nullptr) rom->fail("an act comes from a rom or a disassembly; remove one of them");
    if (source.rom) return {*source.rom, true, true};
    if (source.disassembly) return {*source.disassembly, false, true};
    if (rom != nullptr) return {beside(source.path, rom->text()), true};
    return {beside(source.path, level.at("disassembly", R"(disassembly = "s2disasm", or rom = "sonic2.bin")").text())};
}

ActChoice read_act(const Source& source, const Node& level) {
    ActChoice choice = read_place(source, level);
    choice.act.zone = static_cast<std::size_t>(level.at("zone", "zone = \"EHZ\"").value(one_of(zone_names)));
    choice.act.number = static_cast<int>(level.value_or("act", range(1, acts_in(choice.act.zone)), 1));
    const Node* springs = level.find("springs");
    choice.is_bare = level.value_or("objects", on_off, springs == nullptr ? 1 : 0) == 0;
    if (springs != nullptr && !choice.is_bare) springs->fail("objects = true brings the springs; remove this line");
    choice.has_springs = springs == nullptr ? !choice.is_bare : springs->value(on_off) != 0;
    return choice;
}

std::shared_ptr<const ImportedLevel> load_map(const Source& source, const Node& level) {
    const Path path = beside(source.path, level.text());
    SolidNames solid;
    std::string part = "map";
    if (const Node* names = source.scenario.find("solid")) {
        solid.emplace();
        for (const Node& name : names->items()) solid->push_back(name.text());
        part = fmt::format("map of {} layers {}", solid->size(), fmt::join(*solid, "\n"));
    }
    std::shared_ptr<const ImportedLevel> imported;
    const auto read = [&] { imported = cached(source, path, part, [&] { return import_tiled_map(path, solid); }); };
    // A map that stands for its own scenario is named by its errors already.
    path == source.path ? read() : level.blame(read);
    if (!solid) require_ground(*imported->tiled);
    return imported;
}

/// Whether neither the scenario nor the level says where he starts.
bool lacks_start(const Source& source, const ImportedLevel& level) {
    const Node* start = source.scenario.find("start");
    return !level.start && (start == nullptr || (start->find("x") == nullptr && start->find("y") == nullptr));
}

/// Adds notes on what was assumed of a map, and throws Error if that buries him.
void review_map(const Source& source, const ImportedLevel& level, Setup& setup) {
    draw::Point start = *setup.stage->focus(setup.engine->start().data());
    if (lacks_start(source, level)) {
        setup.notes.push_back(fmt::format(
            "he starts at ({}, {}), the first place to stand; to choose one, give the map an object of type start",
            start.x, start.y));
        // He has been put on top of such a map, but anywhere in it he would be buried.
        const World& whole = level.world;
        if (!has_room(*whole.terrain)) start = {(whole.left + whole.right) / 2.0, whole.top + tile_size / 2.0};
    }
    if (source.scenario.find("solid") != nullptr) return;
    if (auto note = check_layers(level, static_cast<int>(start.x), static_cast<int>(start.y)))
        setup.notes.push_back(std::move(*note));
}

std::shared_ptr<const ImportedLevel> load_real_act(const Source& source, const ActChoice& choice) {
    std::error_code ignored;
    if (!(choice.is_rom ? is_regular_file(choice.place, ignored) : is_directory(choice.place, ignored))) {
        const std::string problem =
            fmt::format("there is no {} {}", choice.is_rom ? "file" : "folder", choice.place.string());
        // A place that the user has just named is a mistake; one that a shared scenario names is merely not here.
        if (choice.is_from_option) throw Error((choice.is_rom ? "--rom: " : "--disassembly: ") + problem);
        throw Unavailable(
            fmt::format("{}: {}; pass --rom FILE with your own Sonic 2, or --disassembly DIR with your own copy of "
                        "sonicretro/s2disasm",
                        source.path.string(), problem));
    }
    const auto read = choice.is_rom ? import_rom : import_disassembly;
    return cached(source, choice.place,
                  fmt::format("act {} {} {}", choice.act.zone, choice.act.number, choice.has_springs),
                  [&] { return read(choice.place, choice.act, choice.has_springs); });
}

void read_world(const Node& table, World& world) {
    constexpr Domain place = range(-limits::level_pixels, limits::level_pixels, unit::pixels);
    const auto read = [&](std::string_view key, int& value) {
        value = static_cast<int>(table.value_or(key, place, value));
    };
    read("left", world.left);
    read("right", world.right);
    read("top", world.top);
    read("bottom", world.bottom);
    world.scroll_x = static_cast<int>(table.value_or("scroll_x", range(-127, 127, unit::pixels), 0));
    world.boss_lock = table.value_or("boss_lock", on_off, 0) != 0;
    if (const Node* water = table.find("water_y")) world.water_y = static_cast<int>(water->value(place));
    table.blame([&] { check_bounds(world); });
}

template <class State>
LoadedEngine load_player_alone(const Source& source, const Surroundings& around) {
    const auto draft = read_draft<State>(source, around.level);
    LoadedEngine loaded{.engine = nullptr, .left_out = beyond_terrain(around.level)};
    at_place(source.path.string(), [&] { loaded.engine = make_engine(source.rules, around.world, draft); });
    return loaded;
}

LoadedEngine load_engine(const Source& source, const Surroundings& around) {
    if (needs_plain(source, around)) return load_plain(source, around);
    if (&source.rules.game() == &mania::game) return load_player_alone<mania::State>(source, around);
    return load_player_alone<genesis::State>(source, around);
}
}  // namespace

std::array<int, 2> start_of(const Source& source, const ImportedLevel& level) {
    if (level.start) return *level.start;
    if (lacks_start(source, level)) return first_place_to_stand(*level.world.terrain);
    source.scenario.find("start")->require({"x", "y"});
    return {};
}

Setup load_scenario(const Source& source) {
    const Node& named = source.scenario.at("level", "level = \"map.tmj\"");
    const auto act = named.kind() == Node::Kind::table ? std::optional(read_act(source, named)) : std::nullopt;
    const std::shared_ptr<const ImportedLevel> level = act ? load_real_act(source, *act) : load_map(source, named);
    const auto world = std::make_shared<World>(level->world);
    std::vector<std::string> notes = level->notes;
    if (act && !act->is_bare) {
        world->water_y = level->act->water_y;
        notes = level->act->notes;
    }
    if (const Node* table = source.scenario.find("world")) read_world(*table, *world);

    const Surroundings around{*level, world};
    const bool runs_act = needs_act(source, around, act && !act->is_bare);
    LoadedEngine loaded = runs_act ? load_act(source, around) : load_engine(source, around);
    if (!loaded.left_out.empty()) notes.push_back(describe(loaded.left_out));
    notes.insert(notes.end(), loaded.notes.begin(), loaded.notes.end());
    Setup setup{.engine = loaded.engine,
                .stage = make_stage(source.rules.game(), level, *world, std::move(loaded.left_out)),
                .files = level->files,
                .notes = std::move(notes)};
    if (runs_act) setup.stage = make_act_stage(setup.stage, setup.engine);
    if (level->tiled) review_map(source, *level, setup);
    return setup;
}
}  // namespace subpixel::sonic
