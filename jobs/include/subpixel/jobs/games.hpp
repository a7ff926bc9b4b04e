#pragma once
#include <optional>
#include <string>
#include <vector>

#include "subpixel/core/game_info.hpp"
#include "subpixel/formats/json.hpp"

namespace subpixel {
struct GamesRequest {
    std::optional<std::string> game{};  ///< Describe this one in full, instead of listing them all.
};

struct GamesResult {
    std::vector<const GameInfo*> games;
    bool in_full = false;  ///< There is one, whose fields, rules and events are shown.
};

GamesResult list_games(const GamesRequest& request);

Json to_json(const GamesResult& result);
std::string to_text(const GamesResult& result);
}  // namespace subpixel
