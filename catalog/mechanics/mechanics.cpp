#include "subpixel/mechanics/mechanics.hpp"

#include "families.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
std::span<const GameInfo* const> all_games() {
    static const std::vector<const GameInfo*> all = [] {
        std::vector<const GameInfo*> games;
        for (const Family& family : families) {
            for (const GameInfo* game : family.games()) games.push_back(game);
        }
        return games;
    }();
    return all;
}

const GameInfo& game_named(std::string_view name) {
    std::vector<std::string_view> known;
    for (const GameInfo* game : all_games()) {
        if (plain_name(game->name) == plain_name(name)) return *game;
        known.push_back(game->name);
    }
    throw Error(unknown_name("game", name, known));
}

std::shared_ptr<const Engine> make_sandbox(const RuleSet& rules) {
    for (const Family& family : families) {
        for (const GameInfo* game : family.games()) {
            if (game == &rules.game()) return family.make_sandbox(rules);
        }
    }
    throw Error(std::string(rules.game().name) + " is not in the catalog");
}
}  // namespace subpixel
