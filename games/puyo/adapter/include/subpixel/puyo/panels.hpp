#pragma once
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "subpixel/puyo/plan.hpp"

// Chains, plans and finesse tables as strips of captioned boards, for a terminal or an SVG.
namespace subpixel::puyo {
struct Panel {
    std::string title;
    Board board;
    Cells marked;  ///< What pops, or the pair that was just placed.
    std::vector<std::string> caption;
};

/// The garbage that each link's points buy, with the remainders carried from link to link.
std::vector<int> garbage_sent(std::span<const Link> links, const Rules& rules);
std::string_view side_name(Rotation rotation);
/// "column 4, up". Players count columns from 1.
std::string describe(Placement placement);
/// A route's frames, with a question mark if it is only the fastest found.
std::string frames_text(const Route& route);

std::vector<Panel> chain_panels(std::span<const Link> links, const Board& after, const Rules& rules);
std::vector<Panel> plan_panels(const Plan& plan, const Rules& rules);
std::vector<Panel> finesse_panels(const Board& board, Pair pair, std::span<const Finesse> table);

/// Marked cells are in brackets. `coloured` adds ANSI colours.
std::string panels_text(std::span<const Panel> panels, bool coloured);
std::string panels_svg(std::span<const Panel> panels, std::string_view title);
}  // namespace subpixel::puyo
