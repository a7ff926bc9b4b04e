#include "games/puyo/values.hpp"
#include "subpixel/core/domain.hpp"

using namespace subpixel;
using namespace subpixel::c;

namespace {
void check_place(int32_t x, int32_t y) {
    range(0, puyo::board_width - 1).check("x", x);
    range(0, puyo::bottom_row).check("y", y);
}
}  // namespace

subpixel_status subpixel_puyo_parse_board(const char* text, subpixel_puyo_board* board) {
    return guard([&] { write_board(board, puyo::parse_board(required(text, "text"))); });
}

subpixel_status subpixel_puyo_format_board(const subpixel_puyo_board* board, char* text, size_t capacity,
                                           size_t* needed) {
    return guard([&] { write_text(text, capacity, needed, to_string(read_board(board))); });
}

subpixel_status subpixel_puyo_get_cell(const subpixel_puyo_board* board, int32_t x, int32_t y, int32_t* cell) {
    return guard([&] {
        check_place(x, y);
        write(cell, static_cast<int32_t>(read_board(board).at(x, y)), "cell");
    });
}

subpixel_status subpixel_puyo_set_cell(subpixel_puyo_board* board, int32_t x, int32_t y, int32_t cell) {
    return guard([&] {
        puyo::Board changed = read_board(board);
        check_place(x, y);
        range(SUBPIXEL_PUYO_EMPTY, SUBPIXEL_PUYO_PURPLE).check("cell", cell);
        changed.set(x, y, static_cast<puyo::Cell>(cell));
        write_board(board, changed);
    });
}

subpixel_status subpixel_puyo_list_placements(const subpixel_puyo_board* board, subpixel_puyo_placement* placements,
                                              size_t capacity, size_t* needed) {
    return guard([&] { write_array(placements, capacity, needed, list_placements(read_settled_board(board))); });
}

subpixel_status subpixel_puyo_place(subpixel_puyo_board* board, subpixel_puyo_pair pair,
                                    subpixel_puyo_placement placement) {
    return guard([&] {
        puyo::Board changed = read_settled_board(board);
        if (!place(changed, checked(pair), checked(placement))) throw Error("there is no room for the pair there");
        write_board(board, changed);
    });
}

subpixel_status subpixel_puyo_resolve(subpixel_puyo_board* board, subpixel_puyo_chain* chain) {
    return guard([&] {
        puyo::Board changed = read_settled_board(board);
        write(chain, same_bytes<subpixel_puyo_chain>(resolve(changed)), "chain");
        write_board(board, changed);
    });
}

subpixel_status subpixel_puyo_resolve_batch(subpixel_puyo_board* boards, size_t count, subpixel_puyo_chain* chains) {
    return guard([&] {
        check_array(boards, count, sizeof(puyo::Board), "boards");
        check_array(chains, count, sizeof(puyo::Chain), "chains");
        Stretch<puyo::Board> ours;
        Stretch<puyo::Chain> results;
        for (size_t first = 0; first < count; first += stretch) {
            const size_t length = std::min(stretch, count - first);
            for (size_t i = 0; i < length; ++i) ours.data()[i] = read_settled_board(boards + first + i);
            resolve(std::span(ours.data(), length), std::span(results.data(), length));
            copy_bytes(boards + first, ours.data(), length * sizeof(puyo::Board));
            copy_bytes(chains + first, results.data(), length * sizeof(puyo::Chain));
        }
    });
}

subpixel_status subpixel_puyo_play_all(const subpixel_puyo_board* board, subpixel_puyo_pair pair,
                                       subpixel_puyo_outcome* outcomes, size_t capacity, size_t* needed) {
    return guard([&] {
        std::array<puyo::Outcome, puyo::placement_count> room;
        const auto ours = play_all(read_settled_board(board), checked(pair), room);
        if (!has_room(outcomes, capacity, ours.size(), needed)) return;
        // Ours may end in more padding.
        for (const puyo::Outcome& outcome : ours) copy_bytes(outcomes++, &outcome, sizeof(subpixel_puyo_outcome));
    });
}
