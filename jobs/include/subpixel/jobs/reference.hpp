#pragma once
#include <string>
#include <vector>

#include "subpixel/core/game_info.hpp"

namespace subpixel {
/// The fields that a game has or, for an extension, adds. One such as `object[16].x` stands for all its indices.
std::vector<const Field*> own_fields(const GameInfo& game);

/// A game's fields, rules, presets and events, for a terminal.
std::string reference_text(const GameInfo& game);
/// Games whose names differ only from the first digit on, as sonic1 and sonic3k do, are versions that share a page.
std::string reference_page_name(const GameInfo& game);
/// That page, in Markdown.
std::string reference_page(const GameInfo& game);
}  // namespace subpixel
