#include "subpixel/adapter/adapter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "ram_map.hpp"
#include "room_stage.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/cell_map.hpp"

namespace subpixel::tmnt {
namespace {
constexpr int cell_pixels = Room::cell_size * Room::cell_size;

Room room_from_rows(const Node& rows) {
    if (rows.items().size() != Room::rows) {
        rows.fail(fmt::format("a room has {} rows, but this has {}", Room::rows, rows.items().size()));
    }
    Room room;
    for (std::size_t y = 0; y < Room::rows; ++y) {
        const Node& row = rows.items()[y];
        const std::string_view cells = trim(row.text());
        if (cells.size() != Room::columns || cells.find_first_not_of("#.") != std::string_view::npos) {
            row.fail(fmt::format("{} is not {} cells of # (solid) and . (empty)", in_quotes(cells), Room::columns));
        }
        for (std::size_t x = 0; x < cells.size(); ++x) room.solid.at(y) |= cells[x] == '#' ? 1U << x : 0U;
    }
    return room;
}

/// The game knows only solid and empty cells, so a tile counts as solid if at least half of it is.
Room room_from_map(const Path& path, Setup& setup) {
    const auto map = read_level_map(path);
    setup.files = map.files;
    Room room;
    bool partial = false;
    for (const auto& layer : map.layers) {
        const auto solid = layer.properties.find("solid");
        if (solid != layer.properties.end() && solid->second != "all" && solid->second != "true") {
            setup.notes.push_back(path.string() + ": layer " + in_quotes(layer.name) + " has solid = " +
                                  in_quotes(solid->second) + ", but in tmnt it is solid all round unless that is none");
        }
        for (int y = 0; y < std::min(map.height, Room::rows); ++y) {
            for (int x = 0; x < std::min(map.width, Room::columns); ++x) {
                const std::uint32_t gid = layer.cells[y * map.width + x];
                if (gid == 0) continue;
                int pixels = 0;
                for (const std::uint16_t row : map.tiles.at(gid).mask) pixels += std::popcount(row);
                partial = partial || pixels % cell_pixels != 0;
                room.solid.at(y) |= 2 * pixels >= cell_pixels ? 1U << x : 0U;
            }
        }
    }
    if (partial)
        setup.notes.push_back(path.string() + ": tmnt has no slopes; a tile is solid if half of it or more is");
    if (map.width > Room::columns || map.height > Room::rows) {
        setup.notes.push_back(path.string() + ": a tmnt room does not scroll, so it is the top left 16 x 12 cells");
    }
    return room;
}

Setup load(const Source& source) {
    Setup setup;
    const Node& level = source.scenario.at("level", "level = \"room.tmx\", or [level] with rows");
    const Room room = level.kind() == Node::Kind::text
                          ? room_from_map(beside(source.path, level.text()), setup)
                          : room_from_rows(level.at("rows", "rows = [\"................\", ...]"));
    const Node& start = source.scenario.at("start", "[start] with x = 40 and y = 140");
    start.require({"x", "y"});
    State draft;
    read_start(start, source.rules.game(), &draft);
    start.blame([&] { setup.engine = make_engine(source.rules, room, draft); });
    setup.stage = make_stage(room);
    return setup;
}

using enum Tone::Wave;
constexpr std::array cues{
    Cue{event::jumped, {square, 240, 520, 0.12}},
    Cue{event::boosted, {triangle, 420, 900, 0.18}},
    Cue{event::bumped, {triangle, 140, 70, 0.08}},
    Cue{.event = event::landed, .tone = {noise, 500, 150, 0.05}, .dust = true},
    Cue{event::swung, {noise, 4000, 1200, 0.1}},
};
}  // namespace

std::vector<Adapter> adapters() {
    return {{
        .game = games()[0],
        .load = load,
        .screen_width = Room::columns * Room::cell_size,
        .screen_height = Room::rows * Room::cell_size,
        .overlays = overlay_names,
        .cues = cues,
        .timelines = {{"Speed", {"x_vel", "y_vel"}}},
        .controls = "Left and Right walk, Down crouches, A jumps (tap, press or hold), B attacks",
        .ram = &ram_map,
    }};
}
}  // namespace subpixel::tmnt
