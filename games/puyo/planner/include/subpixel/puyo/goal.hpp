#pragma once
#include <string>
#include <string_view>

#include "subpixel/puyo/board.hpp"

// What a puzzle asks for.
namespace subpixel::puyo {
/// A set of kinds of Cell, with one bit for each.
using Kinds = unsigned;
constexpr Kinds kind_of(Cell cell) { return 1U << static_cast<unsigned>(cell); }
inline constexpr Kinds every_colour = 2 * kind_of(Cell::purple) - kind_of(Cell::red);
inline constexpr Kinds every_puyo = every_colour | kind_of(Cell::garbage);

/// The sets that a goal can be about, in the order in which links number them.
inline constexpr std::array<Kinds, 8> goal_subjects{every_puyo,
                                                    kind_of(Cell::red),
                                                    kind_of(Cell::green),
                                                    kind_of(Cell::blue),
                                                    kind_of(Cell::yellow),
                                                    kind_of(Cell::purple),
                                                    kind_of(Cell::garbage),
                                                    every_colour};

/// What a goal counts. Where that is a link or a group, any one of the move's chain will do.
enum class Measure : std::uint8_t {
    links,          ///< The links of the chain.
    colours,        ///< The colours that pop in one link.
    puyos,          ///< The subject's puyos that go in one link.
    groups,         ///< The subject's groups that pop in one link.
    group_size,     ///< The puyos in one of the subject's groups that pops.
    total_colours,  ///< The colours that all the moves so far have popped.
    total_puyos,    ///< The subject's puyos that all the moves so far have removed.
};

constexpr bool has_subject(Measure measure) {
    return measure != Measure::links && measure != Measure::colours && measure != Measure::total_colours;
}

inline constexpr int largest_goal_number = 63;

/// What one move must do to solve a puzzle. That move must pop something, so `clears` alone makes a goal.
struct Goal {
    Measure measure = Measure::links;
    int number = 0;              ///< The least that the measure must come to.
    bool exactly = false;        ///< And the most.
    Kinds subject = every_puyo;  ///< One of `goal_subjects`.
    Kinds clears = 0;            ///< With `Measure::links`: leave none of these, except in the top row.

    [[nodiscard]] constexpr bool is_plain_clear() const { return clears != 0 && number == 0 && !exactly; }
    friend bool operator==(const Goal&, const Goal&) = default;
};

/// Throws Error for a goal that no link can hold, or that counts groups of garbage.
void check_goal(const Goal& goal);

/// Reads `clear all`, `chain exactly 4 and clear red`, `puyos at least 6 of green` and the like. Throws Error.
Goal parse_goal(std::string_view text);
/// What `parse_goal` reads.
std::string to_string(const Goal& goal);
/// A sentence for a player, without its full stop: "Pop at least 6 green puyos at once".
std::string describe(const Goal& goal);
}  // namespace subpixel::puyo
