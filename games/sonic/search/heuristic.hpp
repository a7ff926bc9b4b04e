#pragma once
#include <memory>
#include <optional>
#include <vector>

#include "search/way_left.hpp"
#include "subpixel/core/heuristic.hpp"

namespace subpixel::sonic::genesis {
/// Where a search's goals want the player to be.
struct Destination {
    Area area;
    std::vector<const Field*> fields;  ///< Of the goals that say so.
};

/// From the goals on `x` and `y` and, where the level has a `finish`, on `finished` and its boss. Nothing if there are
/// none of those, or the level is too large to measure.
std::optional<Destination> destination_of(const Targets& targets, const World& world, std::optional<Area> finish = {});

/// For any state that begins with a Player.
class PlayerHeuristic : public Heuristic {
public:
    PlayerHeuristic(const Destination& destination, const Rules& rules, const World& world, bool can_wrap)
        : way_(rules, world, destination.area, can_wrap), fields_(destination.fields) {}

    [[nodiscard]] bool covers(const Field& field) const override;
    void estimate(std::span<const std::byte* const> states, int lookahead, float* distances) const override;
    std::size_t read_guides(std::span<const std::byte* const> states, Column* columns) const override;

private:
    WayLeft way_;
    std::vector<const Field*> fields_;
};

/// Null if the goals have no destination.
std::shared_ptr<const Heuristic> make_heuristic(const Targets& targets, const Rules& rules, const World& world);
}  // namespace subpixel::sonic::genesis
