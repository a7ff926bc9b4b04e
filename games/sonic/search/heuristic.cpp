#include "search/heuristic.hpp"

#include <utility>

#include "genesis/field_table.hpp"
#include "search_guides.hpp"

namespace subpixel::sonic::genesis {
namespace {
void narrow(int& low, int& high, Value least, Value most) {
    low = static_cast<int>(std::clamp<Value>(least, low, high));
    high = static_cast<int>(std::clamp<Value>(most, low, high));
}

bool rises_at_finish(std::string_view field) {
    return field == "finished" || field == "boss_lock" || field == "boss_hits";
}

constexpr auto getter_named(std::string_view name) {
    std::size_t index = 0;
    while (fields.at(index).name != name) ++index;
    return fields[index].access.get;
}

/// The getter is a constant here, so the loop inlines it.
template <std::size_t Guide>
void read_guide(std::span<const std::byte* const> states, int* values) {
    constexpr auto get = getter_named(genesis_guides[Guide].field);
    for (const std::byte* state : states) *values++ = static_cast<int>(get(state));
}

template <std::size_t... Guides>
constexpr auto readers_of(std::index_sequence<Guides...> /*guides*/) {
    return std::array{std::pair{getter_named(genesis_guides[Guides].field), &read_guide<Guides>}...};
}
}  // namespace

std::optional<Destination> destination_of(const Targets& targets, const World& world, std::optional<Area> finish) {
    Destination destination;
    Area& goal = destination.area;
    for (const Target& target : targets.goals) {
        if (target.field->name == "x") {
            narrow(goal.left, goal.right, target.low, target.high);
        } else if (target.field->name == "y") {
            narrow(goal.top, goal.bottom, target.low, target.high);
        } else if (finish && target.low > 0 && rises_at_finish(target.field->name)) {
            narrow(goal.left, goal.right, finish->left, finish->right);
            narrow(goal.top, goal.bottom, finish->top, finish->bottom);
        } else {
            continue;
        }
        destination.fields.push_back(target.field);
    }
    if (destination.fields.empty() || !DistanceField::suits(world)) return {};
    return destination;
}

bool PlayerHeuristic::covers(const Field& field) const {
    return std::find(fields_.begin(), fields_.end(), &field) != fields_.end();
}

void PlayerHeuristic::estimate(std::span<const std::byte* const> states, int lookahead, float* distances) const {
    for (const std::byte* state : states)
        *distances++ = way_.after(*reinterpret_cast<const Player*>(state), lookahead) / tile_size;
}

Heuristic::Reader PlayerHeuristic::reader(const Field& field) const {
    for (const auto& [get, read] : readers_of(std::make_index_sequence<genesis_guides.size()>())) {
        if (get == field.access.get) return read;
    }
    return nullptr;
}

std::shared_ptr<const Heuristic> make_heuristic(const Targets& targets, const Rules& rules, const World& world) {
    const std::optional<Destination> destination = destination_of(targets, world);
    return destination ? std::make_shared<PlayerHeuristic>(*destination, rules, world, true) : nullptr;
}
}  // namespace subpixel::sonic::genesis
