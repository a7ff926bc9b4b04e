// Puyo's values have the same bytes in C and in C++, so crossing over is only a matter of checking them.
#pragma once
#include "boundary.hpp"
#include "subpixel/puyo/at_rest.hpp"
#include "subpixel/puyo/placement.hpp"

namespace subpixel::c {
static_assert(static_cast<int>(puyo::Cell::purple) == SUBPIXEL_PUYO_PURPLE);
static_assert(static_cast<int>(puyo::Rotation::left) == SUBPIXEL_PUYO_LEFT);
static_assert(puyo::placement_count == SUBPIXEL_PUYO_PLACEMENTS);
static_assert(offsetof(puyo::Outcome, placement) == offsetof(subpixel_puyo_outcome, placement));

inline puyo::Board read_board(const subpixel_puyo_board* given) {
    const auto board = same_bytes<puyo::Board>(read(given, "board"));
    if (!is_valid(board)) throw Error("the board has bits that are no cell; start from all zeros");
    return board;
}

inline puyo::Board read_settled_board(const subpixel_puyo_board* given) {
    auto board = same_bytes<puyo::Board>(read(given, "board"));
    if (is_at_rest(board)) return board;
    board = read_board(given);
    settle(board);
    return board;
}

inline void write_board(subpixel_puyo_board* to, const puyo::Board& board) {
    write(to, same_bytes<subpixel_puyo_board>(board), "board");
}

inline puyo::Pair checked(subpixel_puyo_pair given) {
    const auto pair = same_bytes<puyo::Pair>(given);
    if (!is_coloured(pair.axis) || !is_coloured(pair.child)) throw Error("a pair must be two coloured puyos");
    return pair;
}

inline puyo::Placement checked(subpixel_puyo_placement given) {
    const auto placement = same_bytes<puyo::Placement>(given);
    if (std::find(puyo::all_placements.begin(), puyo::all_placements.end(), placement) != puyo::all_placements.end()) {
        return placement;
    }
    throw Error("a placement needs a rotation of 0 to 3, and both puyos in columns 0 to 5");
}
}  // namespace subpixel::c
