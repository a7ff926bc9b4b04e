#pragma once
#include <string>
#include <vector>

#include "subpixel/core/game_info.hpp"

namespace subpixel {
struct ReferenceTable {
    std::string title;
    std::vector<std::vector<std::string>> rows;  ///< The first is the heading.
};

/// One line: the title, the rate and the buttons.
std::string reference_summary(const GameInfo& game);
/// Fields, rules, presets and events, for people.
std::vector<ReferenceTable> reference_tables(const GameInfo& game);
/// Both as a page of Markdown.
std::string reference_page(const GameInfo& game);
}  // namespace subpixel
