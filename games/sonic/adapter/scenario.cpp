#include "scenario.hpp"

#include <fmt/format.h>

#include "imported_level.hpp"
#include "stage.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/sonic/games.hpp"

namespace subpixel::sonic {
namespace {
template <class Import>
std::shared_ptr<const ImportedLevel> cached(const Source& source, const Path& path, std::string_view part,
                                            Import import) {
    const std::string key =
        fmt::format("sonic {} {}", part, std::filesystem::absolute(path).lexically_normal().string());
    return source.cache.get<ImportedLevel>(key, [&] { return std::make_shared<const ImportedLevel>(import()); });
}

/// An act of a disassembly, whose folder has not been looked for yet.
struct ActChoice {
    Path folder;
    Act act;
};

ActChoice read_act(const Source& source, const Node& level) {
    const Path named = beside(source.path, level.at("disassembly", "disassembly = \"s2disasm\"").text());
    Act act{.zone = static_cast<std::size_t>(level.at("zone", "zone = \"EHZ\"").value(one_of(zone_names)))};
    act.number = static_cast<int>(level.value_or("act", range(1, acts_in(act.zone)), 1));
    act.springs = level.value_or("springs", on_off, 0) != 0;
    return {source.disassembly.value_or(named), act};
}

std::shared_ptr<const ImportedLevel> load_level(const Source& source) {
    const Node& level = source.scenario.at("level", "level = \"map.tmj\"");
    if (level.kind() != Node::Kind::table) {
        const Path path = beside(source.path, level.text());
        std::shared_ptr<const ImportedLevel> imported;
        level.blame([&] { imported = cached(source, path, "map", [&] { return import_tiled_map(path); }); });
        return imported;
    }

    const ActChoice choice = read_act(source, level);
    if (std::error_code ignored; !std::filesystem::is_directory(choice.folder, ignored)) {
        const std::string problem = fmt::format("there is no folder {}", choice.folder.string());
        // A folder that the user has just named is a mistake; one that a shared scenario names is merely not here.
        if (source.disassembly) throw Error("--disassembly: " + problem);
        throw Unavailable(fmt::format("{}: {}; pass --disassembly DIR with your own copy of sonicretro/s2disasm",
                                      source.path.string(), problem));
    }
    return cached(source, choice.folder,
                  fmt::format("act {} {} {}", choice.act.zone, choice.act.number, choice.act.springs),
                  [&] { return import_disassembly(choice.folder, choice.act); });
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
State read_draft(const Source& source, const ImportedLevel& level) {
    State draft;
    if (level.start) {
        move_to(draft, (*level.start)[0], (*level.start)[1]);
    } else {
        const Node& start = source.scenario.at("start", "[start] with x = 96 and y = 364");
        static_cast<void>(start.at("x", "x = 96"));
        static_cast<void>(start.at("y", "y = 364"));
    }
    if (const Node* start = source.scenario.find("start")) read_start(*start, source.rules.game(), &draft);
    return draft;
}

template <class State>
std::shared_ptr<const Engine> load_engine(const Source& source, const ImportedLevel& level,
                                          const std::shared_ptr<const World>& world) {
    const auto draft = read_draft<State>(source, level);
    std::shared_ptr<const Engine> engine;
    at_place(source.path.string(), [&] { engine = make_engine(source.rules, world, draft); });
    return engine;
}
}  // namespace

Setup load_scenario(const Source& source) {
    const std::shared_ptr<const ImportedLevel> level = load_level(source);
    const auto world = std::make_shared<World>(level->world);
    if (const Node* table = source.scenario.find("world")) read_world(*table, *world);

    const bool is_mania = &source.rules.game() == &mania::game;
    return {.engine = is_mania ? load_engine<mania::State>(source, *level, world)
                               : load_engine<genesis::State>(source, *level, world),
            .stage = make_stage(source.rules.game(), level, *world),
            .files = level->files,
            .notes = level->notes};
}
}  // namespace subpixel::sonic
