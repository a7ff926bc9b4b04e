#include "plain_scenario.hpp"

#include <cmath>

#include "subpixel/core/limits.hpp"
#include "subpixel/sonic/plain.hpp"

namespace subpixel::sonic {
namespace {
using plain::Kind;

constexpr bool is_a_point(Kind kind) { return kind == Kind::ring || kind == Kind::spring; }

/// Other games' maps mark where an `enemy` or a `platform` starts with a point or a line, and Sonic 2's own objects are
/// points with a subtype. Neither is a plain object. A `box` of no size is a mistake, which reading it reports.
std::optional<Kind> plain_kind(const MapObject& object, const GameInfo& game) {
    const auto found = std::find(plain::kind_names.begin(), plain::kind_names.end(), object.type);
    if (found == plain::kind_names.end()) return {};
    const auto kind = static_cast<Kind>(found - plain::kind_names.begin());
    const bool is_marker = !is_a_point(kind) && kind != Kind::box && (object.width == 0 || object.height == 0);
    if (is_marker || !plain::has_kind(game, kind)) return {};
    return kind;
}

std::int32_t read_speed(const MapObject& object, const std::string& name) {
    constexpr int fastest = 1024;
    const double speed = object.number(name).value_or(0);
    if (!(std::abs(speed) <= fastest))
        object.fail(name + " is too fast; use at most " + std::to_string(fastest) + " px a frame");
    return static_cast<std::int32_t>(std::lround(speed * Body::pixel));
}

Body read_body(const MapObject& object, Kind kind) {
    std::optional<Body> body;
    at_place(object.place, [&] {
        body = is_a_point(kind) ? plain::ring_at(object.x, object.y)
                                : Body(object.left, object.top, object.width, object.height);
    });
    return *body;
}

Direction read_direction(const MapObject& object) {
    // In the order of Spring::Aim.
    constexpr std::array straight{Direction::up, Direction::down, Direction::left, Direction::right};
    const auto aim = static_cast<std::size_t>(object.aim());
    if (aim >= straight.size()) object.fail("spikes cannot be diagonal; point them up, down, left or right");
    return straight.at(aim);
}

plain::Object read_plain(const MapObject& object, Kind kind) {
    plain::Object read{kind, read_body(object, kind)};
    read.motion = {read_speed(object, "dx"), read_speed(object, "dy"),
                   object.value("frames", range(0, limits::frames, unit::steps)).value_or(0)};
    if (kind == Kind::spikes) read.points = read_direction(object);
    at_place(object.place, [&] { plain::check(read); });
    return read;
}

/// The `[start]` keys that the player alone does not have.
std::vector<std::pair<const Field*, Value>> read_further_start(const Source& source) {
    const GameInfo& game = source.rules.game();
    const Node* start = source.scenario.find("start");
    std::vector<std::pair<const Field*, Value>> values;
    for (const Field& field : game.extensions.front()->fields.subspan(game.fields.size())) {
        const Node* entry = start != nullptr && field.access.set != nullptr ? start->find(field.name) : nullptr;
        if (entry != nullptr) values.emplace_back(&field, entry->value(field.domain));
    }
    return values;
}

template <class State>
std::shared_ptr<const Engine> plain_engine(const Source& source, const Surroundings& around,
                                           std::span<const plain::Object> objects) {
    const auto draft = read_draft<State>(source, around.level);
    const auto further = read_further_start(source);
    std::shared_ptr<const Engine> engine;
    at_place(source.path.string(),
             [&] { engine = plain::make_engine(source.rules, *around.world, objects, draft)->with_start(further); });
    return engine;
}
}  // namespace

bool needs_plain(const Source& source, const Surroundings& around) {
    const GameInfo& game = source.rules.game();
    const bool is_mania = &game == &mania::game;
    const auto is_new_object = [&](const MapObject& object) {
        const std::optional<Kind> kind = plain_kind(object, game);
        return kind && (is_mania || kind != Kind::spring);
    };
    const auto is_new_field = [&](std::string_view name) {
        return game.find_field(name) == nullptr && game.extensions.front()->find_field(name) != nullptr;
    };
    const Node* start = source.scenario.find("start");
    const auto is_new_key = [&](const Node& entry) { return is_new_field(entry.key()); };
    if (start != nullptr && std::any_of(start->entries().begin(), start->entries().end(), is_new_key)) return true;
    return std::any_of(around.level.objects.begin(), around.level.objects.end(), is_new_object) ||
           std::any_of(source.fields.begin(), source.fields.end(), is_new_field) || (is_mania && around.world->water_y);
}

LoadedEngine load_plain(const Source& source, const Surroundings& around) {
    LoadedEngine loaded;
    std::vector<plain::Object> objects;
    for (const MapObject& object : around.level.objects) {
        if (const std::optional<Kind> kind = plain_kind(object, source.rules.game())) {
            objects.push_back(read_plain(object, *kind));
        } else if (!is_in_terrain(object)) {
            loaded.left_out.emplace_back(object);
        }
    }
    if (around.level.act) loaded.left_out = beyond_terrain(around.level);
    const bool is_mania = &source.rules.game() == &mania::game;
    loaded.engine = is_mania ? plain_engine<mania::State>(source, around, objects)
                             : plain_engine<genesis::Player>(source, around, objects);
    return loaded;
}
}  // namespace subpixel::sonic
