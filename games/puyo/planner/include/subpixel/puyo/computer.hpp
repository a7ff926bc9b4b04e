#pragma once
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "subpixel/puyo/rules.hpp"
#include "subpixel/puyo/state.hpp"

// A computer player for the frame-exact match. It is ours, and no model of the game's own.
namespace subpixel::puyo {
enum class Strength : std::uint8_t { greedy, easy, normal, hard };

inline constexpr std::array<std::string_view, 4> strength_names{"greedy", "easy", "normal", "hard"};

/// Reads one of those names. Throws Error.
Strength parse_strength(std::string_view name);

/// Holds one player's pad. It reads only what the screen shows: both boards, the pairs on show, the scores, the garbage
/// on its way and the clock. The same run of states always gives the same pads.
class Computer {
public:
    /// `player` is 0 or 1. Throws Error if it is not.
    Computer(Strength strength, int player);

    /// The pad to hold for the step that follows `state`. Its work is bounded, and takes a small part of a frame. Any
    /// valid state will do: after a rewind, an edit or another's keys, it thinks again from where the pair is.
    Pad play(const State& state, const Rules& rules);

private:
    /// A pad, and the pair for which it is meant.
    struct Step {
        Piece piece;
        Pad held;  ///< Before it.
        Pad pad;
    };

    [[nodiscard]] bool is_on_course(const State& state) const;
    void plan(const State& state, const Rules& rules);

    Strength strength_;
    int player_;
    std::vector<Step> steps_;  ///< For the pair in play.
    std::uint32_t planned_at_ = 0;
    Board planned_on_{};
    std::array<Pair, 3> planned_with_{};
};
}  // namespace subpixel::puyo
