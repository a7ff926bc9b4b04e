#pragma once
#include <optional>
#include <span>

#include "subpixel/puyo/finesse.hpp"

// Keys for people, found quickly enough for live play: no search here takes more than a millisecond.
namespace subpixel::puyo {
/// The fastest keys that a search of bounded work finds. They are nearly always as fast as `fastest_route`'s, but are
/// `proved` only if they meet a lower bound. Nothing if it finds none.
std::optional<Route> quick_route(const Turn& turn, Placement placement);
/// The same for a pair that is under way and not yet locked. Frames count from now.
std::optional<Route> quick_route(const Turn& turn, Placement placement, const Piece& piece, PadMemory pad);

/// How much slower than the fastest keys the simplest may be.
inline constexpr int few_frames = 4;

/// Keys within `few_frames` of `fastest`: steering at once and holding Down if that will do,
/// or else those with the fewest presses that a search of bounded work finds. At worst, `fastest` itself.
Route simplest_route(const Turn& turn, Placement placement, const Route& fastest);

/// How many times a button goes down.
int count_presses(std::span<const Input> keys);

enum class Cancel : std::uint8_t {
    none,    ///< The pair bounced, and no press was close to preventing that.
    landed,  ///< It locked in a row where it had not bounced.
    early,   ///< The last move or turn came too soon, so the pair bounced.
    late,    ///< It came too late, so the pair bounced or had already fallen past the ledge.
};

/// What became of one pair.
struct Review {
    Placement placement;
    int frames = 0;       ///< From the pair's appearance until both puyos were on the board.
    Route best;           ///< To the same placement. It is the player's own keys if those were faster still.
    int frames_lost = 0;  ///< Against `best`.
    Cancel cancel = Cancel::none;
    int frames_off = 0;  ///< How early or late the press was.
};

/// Judges the pads that a player held, one a frame, from the frame after a pair appeared. `before` is that player's
/// `pad` on the frame when it appeared. Pads after the lock are ignored. Nothing if the pair is not locked by the end.
std::optional<Review> review_keys(const Turn& turn, std::span<const Pad> pads, PadMemory before = {});
}  // namespace subpixel::puyo
