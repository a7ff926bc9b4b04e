#pragma once
#include <array>
#include <optional>
#include <vector>

#include "subpixel/core/control.hpp"
#include "subpixel/puyo/placement.hpp"
#include "subpixel/puyo/rules.hpp"

// The fastest keys for a placement, found with the frame-by-frame rules.
namespace subpixel::puyo {
/// A pair that has just appeared, with nothing held.
struct Turn {
    Board board{};
    Rules rules{};
    std::uint16_t speed = Rules{}.speeds[0];
};

struct Route {
    std::vector<Input> keys;  ///< One a frame, from the pair's first move to its lock.
    int frames = 0;           ///< Until both puyos are on the board.
    bool cancels = false;     ///< The pair locks in a row where it has not bounced: a motion cancel.
    /// No input is faster. An uneven board can have too many routes to try, and then only the likeliest were.
    bool proved = false;
};

/// The input that puts both puyos on the board soonest. Nothing if none reaches the placement. If cancelled, it gives
/// the best so far, or throws Cancelled if even a first route would take long.
std::optional<Route> fastest_route(const Turn& turn, Placement placement, const Control& control = {});

/// One row of a finesse table.
struct Finesse {
    Placement placement;
    std::optional<Route> fastest;
    std::optional<Route> with_bounce;  ///< The fastest that does not cancel.

    /// The frames that motion cancel saves, where there is a choice.
    [[nodiscard]] int saving() const { return fastest && with_bounce ? with_bounce->frames - fastest->frames : 0; }
};

/// A row for each of `all_placements`.
std::vector<Finesse> finesse_table(const Turn& turn, const Control& control = {});
}  // namespace subpixel::puyo
