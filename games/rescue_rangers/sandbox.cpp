#include "subpixel/rescue_rangers/rescue_rangers.hpp"

namespace subpixel::rescue_rangers {
std::shared_ptr<const Engine> make_sandbox(const RuleSet& rules) { return make_engine(rules, Ground{}); }
}  // namespace subpixel::rescue_rangers
