#pragma once
#include <string>
#include <vector>

#include "subpixel/core/game_info.hpp"

namespace subpixel {
/// The fields that a game has or, for an extension, adds. One such as `object[16].x` stands for all its indices.
std::vector<const Field*> own_fields(const GameInfo& game);

/// A game's fields, rules, presets and events, for a terminal.
std::string reference_text(const GameInfo& game);
/// The same as a page of Markdown.
std::string reference_page(const GameInfo& game);
}  // namespace subpixel
