#pragma once
#include "subpixel/core/engine.hpp"
#include "subpixel/sonic/genesis.hpp"
#include "subpixel/sonic/mania.hpp"

/// The Sonic games behind the run-time interface, where fields and rules go by name.
namespace subpixel::sonic {
/// `sonic1`, `sonic2`, `sonic3k` and `mania`.
std::span<const GameInfo* const> games();

/// Any of the four, as `rules` names it, with these fields set at the start. Throws Error if the rules, the world and
/// the start make no sense together.
std::shared_ptr<const Engine> make_engine(const RuleSet& rules, std::shared_ptr<const World> world,
                                          std::span<const std::pair<const Field*, Value>> start = {});

namespace genesis {
extern const GameInfo sonic1, sonic2, sonic3k;
/// `rules` must be those of one of these three. `draft` is completed by `begin`.
std::shared_ptr<const Engine> make_engine(const RuleSet& rules, std::shared_ptr<const World> world, const State& draft);
}  // namespace genesis

namespace mania {
extern const GameInfo game;
/// `rules` must be those of this game. `draft` is completed by `begin`.
std::shared_ptr<const Engine> make_engine(const RuleSet& rules, std::shared_ptr<const World> world, const State& draft);
}  // namespace mania
}  // namespace subpixel::sonic
