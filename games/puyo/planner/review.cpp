// Judges a placement by playing it again: as it was, and with its last press a little sooner or later.
#include <algorithm>
#include <vector>

#include "boards.hpp"
#include "foresight.hpp"
#include "subpixel/puyo/coaching.hpp"

namespace subpixel::puyo {
namespace {
/// A press that is further than this from a cancel was not meant as one.
constexpr int near_miss = 6;

struct Replay {
    Placement placement;
    Route route;
    std::size_t last_press = 0;  ///< Of a button that moves or turns.
    bool press_worked = false;   ///< It did move or turn the pair.
};

/// Nothing if the pads do not lock the pair.
std::optional<Replay> replay(const Turn& turn, std::span<const Pad> pads, PadMemory memory) {
    Replay played;
    Route& route = played.route;
    Piece piece;
    bool bounced = false, released = false;
    for (; !released; ++route.frames) {
        const auto frame = static_cast<std::size_t>(route.frames);
        if (piece.locked == 0 && frame == pads.size()) return {};
        const Pad pad = piece.locked == 0 ? route.keys.emplace_back(pads[frame]).pads[0] : Pad{};
        const bool steers = pad.without(memory.held).any(sideways_buttons | button::abc);
        const int row = piece.y;
        const PieceFrame step =
            step_piece(piece, read_pad(memory, pad, turn.rules), turn.speed, turn.board, turn.rules);
        bounced = has_bounced(bounced, step.events, piece.y > row);
        released = step.released;
        if (!steers) continue;
        played.last_press = frame;
        played.press_worked = step.events.any(event::moved | event::turned);
    }
    played.placement = {piece.x, piece.rotation};
    route.frames += frames_to_board(piece, turn.board);
    route.cancels = !bounced;
    return played;
}

/// The pads with the hold before frame `press` made longer or shorter, and then Down for as long as any fall takes.
/// Idle frames just before the press are a thumb on its way, so it is the Down before them that changes.
std::vector<Pad> with_press_moved(std::span<const Pad> pads, std::size_t press, int frames) {
    std::vector<Pad> moved(pads.begin(), pads.end());
    auto end = moved.begin() + static_cast<std::ptrdiff_t>(press);
    const auto is_soft = [](Pad pad) { return pad.any(button::down) && !pad.any(sideways_buttons); };
    const auto last_soft = std::find_if(std::reverse_iterator(end), moved.rend(), is_soft).base();
    if (last_soft != moved.begin() && std::all_of(last_soft, end, [](Pad pad) { return pad.empty(); })) end = last_soft;
    if (end - moved.begin() <= std::max(-frames, 0)) return {};
    if (frames > 0) {
        moved.insert(end, static_cast<std::size_t>(frames), Pad{end[-1]});
    } else if (std::all_of(end + frames - 1, end, [&](Pad pad) { return pad == end[-1]; })) {
        moved.erase(end + frames, end);
    } else {
        return {};
    }
    moved.insert(moved.end(), 2 * board_height + 2, button::down);
    return moved;
}

/// The frames, fewest first, by which the last press would have had to come later to cancel. 0 if none would do.
int frames_to_cancel(const Turn& turn, std::span<const Pad> pads, PadMemory before, const Replay& played) {
    for (int off = 1; off <= near_miss; ++off) {
        for (const int frames : {off, -off}) {
            const auto other = replay(turn, with_press_moved(pads, played.last_press, frames), before);
            if (!other || !other->route.cancels) continue;
            // A press that came too late for the ledge did nothing, and the pair went somewhere else.
            const bool missed_ledge = frames < 0 && !played.press_worked && other->press_worked;
            if (missed_ledge || (other->placement == played.placement && other->route.frames < played.route.frames))
                return frames;
        }
    }
    return 0;
}
}  // namespace

std::optional<Review> review_keys(const Turn& turn, std::span<const Pad> pads, PadMemory before) {
    if (!has_room_for_a_pair(turn.board)) return {};
    const std::optional<Replay> played = replay(turn, pads, before);
    if (!played) return {};
    const Route& own = played->route;
    const std::optional<Route> found = quick_route(turn, played->placement);
    Review review{played->placement, own.frames, found && found->frames <= own.frames ? *found : own};
    review.frames_lost = own.frames - review.best.frames;
    if (own.cancels) {
        review.cancel = Cancel::landed;
    } else if (const int frames = frames_to_cancel(turn, pads.first(own.keys.size()), before, *played); frames != 0) {
        review.cancel = frames > 0 ? Cancel::early : Cancel::late;
        review.frames_off = std::abs(frames);
    }
    return review;
}
}  // namespace subpixel::puyo
