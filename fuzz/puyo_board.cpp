// Puyo boards and goals as text, and links to Puyo Nexus, puyop and Ishikawa Puyo.
#include "harness.hpp"
#include "subpixel/puyo/links.hpp"

namespace subpixel::fuzz {
namespace {
using namespace puyo;

void check_links(Position position) {
    for (int x = 0; x < board_width; ++x) position.board.set(x, ghost_row, Cell::empty);
    const Position puzzle = parse_position(ishikawa_link(position));
    require(puzzle.board == position.board && puzzle.moves == position.moves && puzzle.goal == position.goal,
            "an Ishikawa Puyo link reads back");
    require(!puzzle.goal || parse_goal(to_string(*puzzle.goal)) == puzzle.goal, "a goal reads back");
    std::erase_if(position.moves, [](const Move& move) { return !move.placement; });
    require(parse_position(nexus_link(position.board)).board == position.board, "a Puyo Nexus link reads back");
    const Position back = parse_position(puyop_link(position));
    require(back.board == position.board && back.moves == position.moves, "a puyop link reads back");
}

void read(std::string_view text) {
    Goal goal;
    if (accepts([&] { goal = parse_goal(text); })) require(parse_goal(to_string(goal)) == goal, "a goal reads back");

    Position position;
    if (!accepts([&] { position = parse_position(text); })) return;
    Board board = position.board;
    require(is_valid(board) && parse_board(to_string(board)) == board, "a board reads back");
    check_links(position);

    settle(board);
    Board batched = board;
    Chain chain;
    resolve({&batched, 1}, {&chain, 1});
    require(resolve(board) == chain && board == batched, "a batch agrees with a single board");
    for (const auto& [pair, placement] : position.moves) {
        if (placement && place(board, pair, *placement)) resolve(board);
    }
    require(is_valid(board), "moves keep a board valid");
}
}  // namespace
}  // namespace subpixel::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    subpixel::fuzz::read(subpixel::fuzz::as_view(data, size));
    return 0;
}
