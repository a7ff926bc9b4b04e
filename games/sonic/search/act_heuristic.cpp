#include "search/act_heuristic.hpp"

#include "act/act.hpp"
#include "genesis/mechanics.hpp"
#include "search/heuristic.hpp"

namespace subpixel::sonic::act {
namespace {
/// Where `finished` comes true: past the signpost, on the capsule's button, or else at the far end.
Area finish_of(const World& world) {
    const bool has_sign = has_signpost(world.zone_name, world.number);
    const int id = *id_of(has_sign ? "signpost" : "capsule");
    const auto end =
        std::find_if(world.entries.rbegin(), world.entries.rend(), [&](const Placement& p) { return p.id == id; });
    if (end == world.entries.rend()) return {.left = world.right};
    return has_sign ? Area{.left = end->x} : Area{end->x - 16, end->x + 16, end->y - 80, end->y - 56};
}

class ActHeuristic final : public genesis::PlayerHeuristic {
public:
    // A wrap gains nothing here, since objects are not there until the camera has come all the way.
    ActHeuristic(const genesis::Destination& destination, const genesis::Rules& rules, const World& world)
        : PlayerHeuristic(destination, rules, world, false),
          rules_(rules),
          world_(world),
          is_past_boss_(!has_signpost(world.zone_name, world.number) &&
                        destination.area.left >= finish_of(world).left) {}

    /// A boss bars the way until it has been hit enough, so each hit counts as a stretch of it.
    void estimate(std::span<const std::byte* const> states, int lookahead, float* distances) const override {
        constexpr int hits_needed = 8, grains_a_hit = 25;
        PlayerHeuristic::estimate(states, lookahead, distances);
        if (!is_past_boss_) return;
        for (const std::byte* state : states)
            *distances++ += static_cast<float>(grains_a_hit * std::max(0, hits_needed - state_at(state).boss_hits));
    }

    /// The pads that do nothing for player 1 matter only to a sidekick or the plane.
    bool list_moves(const std::byte* state, Moves& moves) const override {
        if ((world_.reads & reads::pad) == 0) return false;
        moves.clear();
        offer_pads(moves, state_at(state).players[leader], rules_, *world_.terrain);
        return true;
    }

private:
    static const State& state_at(const std::byte* bytes) { return *reinterpret_cast<const State*>(bytes); }

    genesis::Rules rules_;
    const World& world_;
    bool is_past_boss_;  ///< The destination is.
};
}  // namespace

std::shared_ptr<const Heuristic> make_heuristic(const Targets& targets, const Rules& rules, const World& world) {
    const std::optional<genesis::Destination> destination = genesis::destination_of(targets, world, finish_of(world));
    return destination ? std::make_shared<ActHeuristic>(*destination, rules[leader], world) : nullptr;
}
}  // namespace subpixel::sonic::act
