#pragma once
#include <string>
#include <string_view>

#include "subpixel/core/game_info.hpp"

// Fields and rules as people read them: in pixels, degrees and words.
namespace subpixel {
struct Readout {
    std::string amount;  ///< "8 px/frame", "yes" or "Fire".
    std::string raw{};   ///< The game's own number, such as "524288"; empty if `amount` shows it already.
};

Readout readout(const GameInfo& game, const Domain& domain, Value value);
Readout readout(const GameInfo& game, const Field& field, const void* state);

/// "frame", as players say it, or "step" in a game whose steps are longer than a video frame.
std::string step_word(const GameInfo& game);

/// How many of the game's own make one of `readable_unit`: 256 for "1/256 px/step".
int parts_in_whole(Unit unit);
/// The unit of an amount: "px/frame" for "1/256 px/step". Fractions of a cell are read in pixels too.
std::string readable_unit(const GameInfo& game, Unit unit);
/// An amount without its unit: "0.047".
std::string readable_number(Unit unit, Value value);
/// The value that a typed amount stands for, in which a plain number is in `readable_unit`. Throws Error for any other
/// text.
Value parse_readable(const Domain& domain, std::string_view text);

/// `ground_speed` as "Ground speed".
std::string caption(std::string_view name);
/// `0:03.25`.
std::string clock_text(double seconds);
}  // namespace subpixel
