#include "subpixel/adapter/adapter.hpp"

#include <algorithm>

#include "room_stage.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::ninja_gaiden {
namespace {
using contact::block, contact::floor, contact::ladder, contact::left_wall, contact::right_wall, contact::stops_left,
    contact::stops_right;

/// Every kind of cell that the game has, other than its exits.
constexpr std::string_view cell_letters = ".#=|XH[]{}";
constexpr std::array<Contact, cell_letters.size()> cell_kinds{
    0,      block,      floor,     right_wall | left_wall, stops_right | stops_left | floor,
    ladder, right_wall, left_wall, right_wall | floor,     left_wall | floor};

std::array<Contact, Room::columns> read_row(const Node& row) {
    const std::string letters = lower_case(trim(row.text())), known = lower_case(cell_letters);
    if (letters.size() != Room::columns || letters.find_first_not_of(known) != std::string::npos) {
        row.fail(in_quotes(row.text()) +
                 " is not 16 cells of . (empty), # (block), = (floor), | (wall), X (smooth block), H (ladder) and "
                 "[ ] { } (one-sided walls)");
    }
    std::array<Contact, Room::columns> cells{};
    std::transform(letters.begin(), letters.end(), cells.begin(),
                   [&known](char letter) { return cell_kinds.at(known.find(letter)); });
    return cells;
}

Room read_room(const Node& level) {
    if (level.kind() == Node::Kind::text)
        level.fail("a map cannot say which cells are walls to hold or ladders; write [level] with rows");
    const Node& rows = level.at("rows", "rows = [\"................\", ...]");
    if (rows.items().size() != Room::rows)
        rows.fail("a room has 12 rows, but this has " + std::to_string(rows.items().size()));
    Room room;
    std::transform(rows.items().begin(), rows.items().end(), room.cells.begin(), read_row);
    return room;
}

Setup load(const Source& source) {
    const Room room = read_room(source.scenario.at("level", "[level] with rows"));
    const Node& start = source.scenario.at("start", "[start] with x = 40 and y = 224");
    start.require({"x", "y"});
    State draft;
    read_start(start, source.rules.game(), &draft);
    return {make_engine(source.rules, room, draft), make_stage(room)};
}

using enum Tone::Wave;
constexpr std::array cues{
    Cue{event::jumped, {square, 300, 640, 0.1}},     Cue{event::wall_jumped, {square, 420, 760, 0.08}},
    Cue{event::grabbed, {triangle, 200, 140, 0.05}}, Cue{.event = event::landed, .tone = {noise, 400, 120, 0.04}},
    Cue{event::swung, {noise, 5000, 1800, 0.08}},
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
        .timelines = {{"Speed", {"x_speed", "y_vel"}}},
        .controls = "Left and Right run, A jumps, A and away leaves a wall, Up and Down climb, B attacks",
    }};
}
}  // namespace subpixel::ninja_gaiden
