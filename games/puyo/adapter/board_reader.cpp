#include "subpixel/puyo/board_reader.hpp"

#include "subpixel/core/error.hpp"
#include "subpixel/puyo/links.hpp"

namespace subpixel::puyo {
namespace {
constexpr std::array<std::string_view, 1> board_column{"board"};
}

BoardReader::BoardReader(const Path& path) : csv_(path, board_column), column_(*csv_.column(board_column[0])) {}

bool BoardReader::read(std::vector<Board>& boards, std::size_t most) {
    boards.clear();
    while (boards.size() < most && csv_.next_row()) {
        try {
            const Position position = parse_position(csv_.cells()[column_], LinkGoal::skip);
            if (!position.moves.empty()) throw Error("this link has moves, but a table holds only boards; cut it at _");
            boards.push_back(position.board);
        } catch (const Error& error) {
            csv_.fail(error.what());
        }
    }
    return !boards.empty();
}
}  // namespace subpixel::puyo
