#include "map_objects.hpp"

#include <fmt/core.h>

#include <cmath>

#include "properties.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::sonic {
namespace {
// Each list is in the order of the enumeration that it names.
constexpr std::array<std::string_view, 2> path_names{"a", "b"};
constexpr std::array<std::string_view, 2> orientation_names{"vertical", "horizontal"};
constexpr std::array<std::string_view, 2> colour_names{"yellow", "red"};
constexpr std::array<std::string_view, 8> aim_names{"up",      "down",     "left",      "right",
                                                    "up_left", "up_right", "down_left", "down_right"};

/// What people call the player's start, without spaces or dashes, the surest first.
constexpr std::array<std::string_view, 16> start_words{
    "playerstart", "playerspawn",   "start",    "player",     "player1",          "mainplayer",    "sonic",    "hero",
    "startpoint",  "startposition", "startpos", "spawnpoint", "playerspawnpoint", "playerspawner", "entrance", "spawn"};

/// Lower is surer, and the number of words is no start at all.
std::size_t start_rank(std::string_view label) {
    std::string word = plain_name(label);
    std::erase(word, '_');
    return static_cast<std::size_t>(std::find(start_words.begin(), start_words.end(), word) - start_words.begin());
}

bool is_one_of(std::string_view type, std::initializer_list<std::string_view> types) {
    return std::find(types.begin(), types.end(), type) != types.end();
}

/// Whether the games give a type a meaning, whatever shape it has.
bool is_always_an_object(std::string_view type) {
    return is_one_of(type, {"spring", "path_swapper", "ring", "enemy", "hazard", "spikes"});
}

bool is_on_path_b(const MapObject& object, std::string_view property) {
    if (const auto path = object.value(property, one_of(path_names))) return *path == 1;
    object.fail(fmt::format("it needs the property {}: {}", property, one_of(path_names).describe()));
}
}  // namespace

MapObject object_of(const TileMap& map, const TileMap::Object& object) {
    const auto pixel = [](double place) {
        return static_cast<int>(
            std::lround(std::clamp<double>(place, -2 * limits::level_pixels, 2 * limits::level_pixels)));
    };
    const Extent box = extent_of(object.outline.points);
    return {.id = object.id,
            .type = plain_name(object.type),
            .name = object.name,
            .x = pixel((box.left + box.right) / 2),
            .y = pixel((box.top + box.bottom) / 2),
            .left = pixel(box.left),
            .top = pixel(box.top),
            .width = pixel(box.right - box.left),
            .height = pixel(box.bottom - box.top),
            .flip_x = (object.flips & TileMap::flip_x) != 0,
            .flip_y = (object.flips & TileMap::flip_y) != 0,
            .rotation = object.rotation,
            .properties = object.properties,
            .place = fmt::format("{}: object {}", map.files.front().string(), object.id)};
}

std::optional<int> MapObject::value(std::string_view property, const Domain& domain) const {
    std::optional<int> found;
    at_place(place, [&] { found = sonic::property(properties, property, domain); });
    return found;
}

std::optional<double> MapObject::number(std::string_view property) const {
    const auto found = properties.find(property);
    if (found == properties.end()) return {};
    if (const auto parsed = parse_decimal(found->second)) return parsed;
    fail(fmt::format("property {} must be a number, not {}", property, in_quotes(found->second)));
}

Spring::Aim MapObject::aim() const {
    using enum Spring::Aim;
    constexpr std::array clockwise{up, up_right, right, down_right, down, down_left, left, up_left};
    const auto stated = static_cast<Spring::Aim>(value("direction", one_of(aim_names)).value_or(0));
    auto eighths = std::find(clockwise.begin(), clockwise.end(), stated) - clockwise.begin();
    if (flip_x) eighths = -eighths;
    if (flip_y) eighths = 4 - eighths;
    return clockwise[(eighths + std::lround(rotation / 45)) & 7];
}

void MapObject::fail(std::string_view message) const { throw Error(fmt::format("{}: {}", place, message)); }

const TileMap::Object* find_start(const TileMap& map) {
    const TileMap::Object* start = nullptr;
    std::size_t best = 2 * start_words.size();
    for (const TileMap::Object& object : map.objects) {
        if (is_always_an_object(plain_name(object.type))) continue;
        // Something of the type `spawn` with a name of its own makes potions or bats.
        const bool makes_others = plain_name(object.type).starts_with("spawn") && !object.name.empty();
        std::size_t rank =
            std::min(start_rank(object.name), makes_others ? start_words.size() : start_rank(object.type));
        if (rank == start_words.size()) rank += start_rank(map.layers[object.layer].name);
        if (rank < best) {
            best = rank;
            start = &object;
        }
    }
    return start;
}

std::optional<Properties> as_ground(const TileMap::Object& object) {
    const std::string type = plain_name(object.type);
    const bool is_rectangle = object.outline.kind == TileMap::Outline::Kind::rectangle;
    if (is_always_an_object(type) || (is_rectangle && is_one_of(type, {"box", "platform"}))) return {};
    Properties properties = object.properties;
    if (type == "platform") properties.emplace("solid", "top");
    return properties;
}

Swapper swapper_of(const MapObject& object, bool is_tile) {
    const std::optional<int> stated = object.value("orientation", one_of(orientation_names));
    const bool is_turned = std::lround(object.rotation / 90) % 2 != 0;
    const bool horizontal =
        object.width == object.height || stated ? (stated == 1) != is_turned : object.width > object.height;
    // A square picture is an icon, and says nothing of the length.
    const int length = is_tile && object.width == object.height ? 0 : horizontal ? object.width : object.height;
    // A class gives every member a value, and this one's is 0 until someone sets it.
    const int radius = object.value("radius", range(0, limits::level_pixels, unit::pixels)).value_or(0);
    return {.x = object.x,
            .y = object.y,
            .radius = radius > 0   ? radius
                      : length > 0 ? (length + 1) / 2
                                   : Swapper{}.radius,
            .horizontal = horizontal,
            .b_before = is_on_path_b(object, "path_before"),
            .b_after = is_on_path_b(object, "path_after"),
            .grounded_only = object.value("grounded_only", on_off) == 1};
}

Spring spring_of(const MapObject& object) {
    const std::string_view colour = object.properties.contains("color") ? "color" : "colour";
    return {.x = object.x, .y = object.y, .aim = object.aim(), .red = object.value(colour, one_of(colour_names)) == 1};
}
}  // namespace subpixel::sonic
