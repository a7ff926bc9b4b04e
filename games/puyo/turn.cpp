#include "turn.hpp"

#include <algorithm>
#include <utility>

#include "garbage.hpp"
#include "subpixel/puyo/chain.hpp"
#include "timing.hpp"

namespace subpixel::puyo {
namespace {
void show_pairs(Player& player, const Seat& seat, std::uint32_t first) {
    for (Pair& pair : player.queue) pair = seat.pair(first++);
}

Events bring_pair(Player& player, const Seat& seat) {
    show_pairs(player, seat, player.turns++);
    if (player.board.at(spawn_x, spawn_y) != Cell::empty) {
        enter(player, Phase::dead);
        return {};
    }
    player.piece = {};
    player.soft_drop = 0;
    enter(player, Phase::control);
    return event::appeared;
}

void start_link_or_pause(Player& player, const Seat& seat) {
    if (find_pop(player.board, 1).puyos == 0) return enter(player, Phase::pause, seat.level().pause + 1);
    ++player.chain;
    enter(player, Phase::flash, flash_frames);
}

Events burst(Player& player) {
    const Pop pop = find_pop(player.board, player.chain);
    remove(player.board, pop.cells);
    player.popped = pop.cells;
    player.popped_since_speed_up = static_cast<std::uint8_t>(std::min(player.popped_since_speed_up + pop.puyos, 0xFF));
    player.has_popped = 1;
    enter(player, Phase::burst, burst_frames);
    return event::popped;
}

void check_speed(Player& player, const Seat& seat, const Rules& rules) {
    if (player.popped_since_speed_up < rules.speed_up_puyos) return;
    player.popped_since_speed_up = 0;
    const std::span<const std::uint16_t> speeds = seat.speeds(rules);
    if (player.speed_step + 1U < speeds.size()) player.speed = speeds[++player.speed_step];
}

Events end_turn(Player& player, const Seat& seat, const Rules& rules) {
    player.chain = 0;
    const bool all_clear = player.has_popped != 0 && player.board.is_clear();
    if (all_clear) add_points(player, rules.all_clear_points);
    if (player.ready == 0) {
        enter(player, Phase::next, next_frames);
    } else {
        enter(player, Phase::garbage, deal_garbage(player, seat, rules));
    }
    return all_clear ? event::all_clear : Events{};
}

/// The first frame of whichever phase follows one whose time is up.
Events start_next_phase(Player& player, const Seat& seat, const Rules& rules) {
    switch (player.phase) {
        case Phase::scan:
            start_link_or_pause(player, seat);
            return {};
        case Phase::flash:
            return burst(player);
        case Phase::burst:
            enter(player, Phase::fall, fall_frames(player.board));
            settle(player.board);
            return {};
        case Phase::fall:
            player.popped = {};
            enter(player, Phase::scan, scan_frames);
            return {};
        case Phase::pause:
            return end_turn(player, seat, rules);
        case Phase::garbage:
            enter(player, Phase::next, next_frames_after_garbage);
            return {};
        case Phase::next:
            return bring_pair(player, seat);
        default:
            player.landings = {};
            enter(player, Phase::scan, scan_frames);
            return {};
    }
}
}  // namespace

void add_points(Player& player, int points) {
    player.score = std::min(player.score + static_cast<std::uint32_t>(points), top_score);
    add_saturating(player.unspent, points);
}

void open_round(const Table& table) {
    Player& player = table.player;
    const Seat& seat = table.seat;
    if (player.speed == 0) player.speed = seat.speeds(table.rules).front();
    if (seat.side().ready || seat.level().handicap == 0) {
        bring_pair(player, seat);
        return;
    }
    // A round opens as a turn ends, and frame 0 is when a player without a handicap gets a pair.
    const std::uint16_t ready = std::exchange(player.ready, seat.level().handicap);
    show_pairs(player, seat, 0);
    std::rotate(player.queue.begin(), player.queue.end() - 1, player.queue.end());
    end_turn(player, seat, table.rules);
    drop_garbage(player);
    for (int frame = 0; frame < next_frames; ++frame) {
        advance_turn(table);
        drop_garbage(player);
    }
    add_saturating(player.ready, ready);
}

Events advance_turn(const Table& table) {
    Player& player = table.player;
    if (++player.elapsed >= player.duration) return start_next_phase(player, table.seat, table.rules);
    if (player.phase == Phase::flash && player.elapsed == 1) {
        add_points(player, find_pop(player.board, player.chain).points);
    } else if (player.phase == Phase::burst && player.elapsed == 1) {
        return attack(player, table.opponent, table.clock, table.rules);
    } else if (player.phase == Phase::fall && player.elapsed + 1 == player.duration) {
        check_speed(player, table.seat, table.rules);
    }
    return {};
}
}  // namespace subpixel::puyo
