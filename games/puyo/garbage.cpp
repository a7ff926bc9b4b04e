#include "garbage.hpp"

#include <algorithm>
#include <utility>

#include "timing.hpp"

namespace subpixel::puyo {
namespace {
/// Takes as much of `wanted` from `count` as there is.
int take(std::uint16_t& count, int wanted) {
    const int taken = std::min<int>(count, wanted);
    count = static_cast<std::uint16_t>(count - taken);
    return taken;
}

/// A watcher is part of the attack's animation, so its timing depends on where the sparks have to fly.
Watcher watcher_for(std::uint8_t link, bool cancelled, bool sent) {
    // Frames after the attack, plus one because the watcher also runs on the frame of the attack.
    const auto timed = [link](int first_look, int blink) {
        return Watcher{link, static_cast<std::uint8_t>(first_look + 1), static_cast<std::uint8_t>(blink + 1)};
    };
    if (cancelled) return sent ? timed(67, 96) : timed(35, 65);
    return sent ? timed(43, 72) : timed(1, 8);
}

/// Whether a watcher looks at the chain on this frame.
bool looks(Watcher& watcher) {
    const bool blinks = watcher.until_blink > 0 && --watcher.until_blink == 0;
    if (watcher.until_first_look > 0) --watcher.until_first_look;
    return watcher.until_first_look == 0 && !blinks;
}
}  // namespace

int target_points(std::uint32_t clock, const Rules& rules) {
    constexpr std::array margin_targets{52, 52, 35, 35, 25, 25, 17, 17, 12, 12, 8, 8, 6, 4, 4, 4, 3, 2, 2, 2, 1};
    constexpr std::uint32_t seconds_per_target = 16;
    const std::uint32_t seconds = clock / frames_per_second;
    if (seconds < rules.margin_seconds) return rules.target_points;
    const std::size_t step = (seconds - rules.margin_seconds) / seconds_per_target;
    return margin_targets[std::min(step, margin_targets.size() - 1)];
}

int split_fall_pixels(int frames) { return split_fall.pixels_after(frames); }
int garbage_fall_pixels(int x, int frames) { return garbage_falls[x].pixels_after(frames); }

Events attack(Player& player, Player* opponent, std::uint32_t clock, const Rules& rules) {
    const int target = target_points(clock, rules);
    const int made = player.unspent / target;
    player.unspent = static_cast<std::uint16_t>(player.unspent % target);
    int sent = made;
    if (clock / frames_per_second < rules.offset_end_seconds) {
        sent -= take(player.pending, sent);
        sent -= take(player.ready, sent);
    }
    if (opponent != nullptr) {
        add_saturating(opponent->pending, sent);
        player.watchers = {watcher_for(player.chain, sent<made, sent> 0), player.watchers[0]};
    }
    return made > 0 ? event::attacked : Events{};
}

void watch_chain(Player& player, Player& opponent) {
    for (Watcher& watcher : player.watchers) {
        if (watcher.link == 0 || !looks(watcher) || watcher.link == player.chain) continue;
        // A watcher that finds another link running just ends, and leaves the garbage to that link's watcher.
        if (player.chain == 0) add_saturating(opponent.ready, std::exchange(opponent.pending, 0));
        watcher = {};
    }
}

int deal_garbage(Player& player, const Seat& seat, const Rules& rules) {
    const int puyos = take(player.ready, rules.garbage_limit);
    const ColumnOrder order = seat.garbage_order(player.garbage_falls++);
    int columns = 0;
    int longest_fall = 0;
    for (int turn = 0; turn < board_width; ++turn) {
        const int x = order[turn];
        const int room = player.board.landing_row(x, ghost_row);
        const int share = std::min(room, puyos / board_width + int{turn < puyos % board_width});
        if (share == 0) continue;
        const std::uint8_t frames = garbage_frames[x][room - hidden_row];
        player.garbage[x] = {static_cast<std::uint8_t>(share), frames};
        longest_fall = std::max<int>(longest_fall, frames);
        ++columns;
    }
    // The board shakes for longer the more columns were hit.
    constexpr int pause = 6, shake_per_column = 4;
    const int shake_ends = columns == 0 ? 0 : longest_fall - 1 + shake_per_column * (columns + 1);
    return shake_ends + pause - next_frames_after_garbage;
}

Events drop_garbage(Player& player) {
    Events events;
    for (int x = 0; x < board_width; ++x) {
        GarbageBlock& block = player.garbage[x];
        if (block.frames_left == 0 || --block.frames_left > 0) continue;
        const int lowest = player.board.landing_row(x, ghost_row);
        for (int y = lowest; y > std::max(lowest - block.puyos, ghost_row); --y) player.board.set(x, y, Cell::garbage);
        block = {};
        events = event::garbage_landed;
    }
    return events;
}
}  // namespace subpixel::puyo
