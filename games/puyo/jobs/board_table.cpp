#include "subpixel/puyo/board_table.hpp"

#include <fmt/format.h>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/puyo/board_reader.hpp"
#include "subpixel/puyo/chain.hpp"

namespace subpixel::puyo {
namespace {
void append_short(std::string& text, const Board& board) {
    append_board(text, board, (board.filled_rows() >> ghost_row & 1U) != 0 ? board_height : board_height - 1);
}

void append_number(std::string& text, int number) {
    const fmt::format_int digits(number);
    (text += ',').append(digits.data(), digits.size());
}

int frames_of(Board board) {
    settle(board);
    int frames = 0;
    for (const Link& link : resolve_links(board)) frames += link.frames;
    return frames;
}
}  // namespace

TableTotals resolve_table(const Path& input, OutputFile* output, bool with_frames, const Control& control) {
    constexpr std::size_t batch_size = 2048, boards_between_reports = 512 * batch_size;
    BoardReader reader(input);
    TableTotals totals;
    std::vector<Board> written, boards;
    std::vector<Chain> chains;
    std::string text = with_frames ? "board,chains,score,frames,final_board\n" : "board,chains,score,final_board\n";
    while (reader.read(written, batch_size)) {
        boards = written;
        for (Board& board : boards) totals.floating += settle(board) ? 1 : 0;
        chains.resize(boards.size());
        resolve(boards, chains);
        totals.boards += boards.size();
        for (std::size_t i = 0; i < boards.size(); ++i) {
            totals.links += chains[i].links;
            totals.score += chains[i].score;
            if (output == nullptr) continue;
            append_short(text, written[i]);
            append_number(text, chains[i].links);
            append_number(text, chains[i].score);
            if (with_frames) append_number(text, frames_of(written[i]));
            append_short(text += ',', boards[i]);
            text += '\n';
        }
        if (output != nullptr) output->write(text);
        text.clear();
        control.throw_if_cancelled();
        if (totals.boards % boards_between_reports == 0) control.progress({count_of(totals.boards, "board")});
    }
    if (totals.boards == 0) throw Error(input.string() + " has a `board` column but no boards under it");
    return totals;
}

std::string short_text(const Board& board) {
    std::string text;
    append_short(text, board);
    return text;
}
}  // namespace subpixel::puyo
