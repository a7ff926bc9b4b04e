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

constexpr auto getter_of(const SearchGuide& guide) {
    if (guide.field.empty()) return guide.get;
    std::size_t index = 0;
    while (fields.at(index).name != guide.field) ++index;
    return fields[index].access.get;
}

/// A getter is a constant here, so it is inlined.
template <std::size_t Guide>
int read_guide(const Player& player) {
    constexpr auto get = getter_of(genesis_guides[Guide]);
    return static_cast<int>(get(&player));
}

template <std::size_t... Guides>
void read_each(const Player& __restrict player, Heuristic::Column* columns, std::size_t row,
               std::index_sequence<Guides...> /*guides*/) {
    ((columns[Guides][row] = read_guide<Guides>(player)), ...);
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
    way_.after(states, lookahead, distances);
}

std::size_t PlayerHeuristic::read_guides(std::span<const std::byte* const> states, Column* columns) const {
    for (std::size_t row = 0; row < states.size(); ++row)
        read_each(*reinterpret_cast<const Player*>(states[row]), columns, row,
                  std::make_index_sequence<genesis_guides.size()>());
    return genesis_guides.size();
}

std::shared_ptr<const Heuristic> make_heuristic(const Targets& targets, const Rules& rules, const World& world) {
    const std::optional<Destination> destination = destination_of(targets, world);
    return destination ? std::make_shared<PlayerHeuristic>(*destination, rules, world, true) : nullptr;
}
}  // namespace subpixel::sonic::genesis
