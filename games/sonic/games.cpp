#include "subpixel/sonic/games.hpp"

namespace subpixel::sonic {
std::span<const GameInfo* const> games() {
    static constexpr std::array all{&genesis::sonic1, &genesis::sonic2, &genesis::sonic3k, &mania::game};
    return all;
}

std::shared_ptr<const Engine> make_engine(const RuleSet& rules, std::shared_ptr<const World> world,
                                          std::span<const std::pair<const Field*, Value>> start) {
    const bool is_mania = &rules.game() == &mania::game;
    return (is_mania ? mania::make_engine(rules, std::move(world), {})
                     : genesis::make_engine(rules, std::move(world), {}))
        ->with_start(start);
}
}  // namespace subpixel::sonic
