#include "subpixel/puyo/match.hpp"

namespace subpixel::puyo {
/// One player on an empty board, with the pairs that follow power-on.
std::shared_ptr<const Engine> make_sandbox(const RuleSet& rules) { return make_engine(rules, Match{}); }
}  // namespace subpixel::puyo
