#pragma once
#include "genesis/mechanics.hpp"
#include "mania/mechanics.hpp"
#include "plain/state.hpp"

// Choosing between the two engines at run time.
namespace subpixel::sonic::plain {
struct InMania {
    using Alone = mania::Mechanics;
    using Contact = mania::Contact;

    static mania::Camera camera_for(const mania::State& player, const mania::Rules& rules, const sonic::World& world) {
        return camera_on(player, world, rules);
    }
};

struct OnGenesis {
    using Alone = genesis::Mechanics<>;
    using Contact = genesis::Contact;

    static genesis::Camera camera_for(const genesis::Player& player, const genesis::Rules& /*rules*/,
                                      const sonic::World& world) {
        return camera_on(player, world);
    }
};

/// Calls `work` with one of those two.
template <class Work>
auto in_engine_of(const GameInfo& game, Work work) {
    return is_mania(game) ? work(InMania{}) : work(OnGenesis{});
}

inline bool is_sonic(const GameInfo& game) { return std::count(games().begin(), games().end(), &game.base()) > 0; }

/// Null unless the engine runs among plain objects.
inline const World* world_of(const Engine& engine) {
    const GameInfo& game = engine.game();
    return is_sonic(game) && &game == game.base().extensions.front() ? static_cast<const World*>(engine.world())
                                                                     : nullptr;
}

/// With the smallest state that has a bit for each ring and enemy. `draft` is the player's state.
std::shared_ptr<const Engine> engine_in(const RuleSet& rules, const std::shared_ptr<const World>& world,
                                        const void* draft);
}  // namespace subpixel::sonic::plain
