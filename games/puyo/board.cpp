#include "subpixel/puyo/board.hpp"

#include <algorithm>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/puyo/resolver.hpp"

namespace subpixel::puyo {
namespace {
constexpr std::string_view row_separators = " \t\r\n,/";
constexpr std::size_t cell_count = board_width * board_height;

constexpr std::uint8_t not_a_cell = 0x80;
constexpr std::array<std::uint8_t, 256> cell_of_letter = [] {
    std::array<std::uint8_t, 256> cells{};
    cells.fill(not_a_cell);
    for (std::size_t cell = 0; cell < cell_letters.size(); ++cell) {
        const auto letter = static_cast<unsigned char>(cell_letters[cell]);
        cells[letter] = cells[letter | ('a' - 'A')] = static_cast<std::uint8_t>(cell);
    }
    return cells;
}();

std::uint8_t cell_of(char letter) { return cell_of_letter[static_cast<unsigned char>(letter)]; }

/// A letter's bit for each plane, 16 bits apart, and above those a bit if it is no cell.
constexpr std::array<std::uint64_t, 256> planes_of_letter = [] {
    std::array<std::uint64_t, 256> spread{};
    for (std::size_t letter = 0; letter < spread.size(); ++letter) {
        const std::uint64_t cell = cell_of_letter[letter];
        spread[letter] = (cell & 1) | (cell >> 1 & 1) << 16 | (cell >> 2 & 1) << 32 | cell / not_a_cell << 48;
    }
    return spread;
}();

/// Reads whole rows with nothing between them. False if that is not what `text` is.
bool read_rows(std::string_view text, Board& board) {
    if (text.empty() || text.size() % board_width != 0 || text.size() > cell_count) return false;
    std::array<std::uint64_t, board_width> columns{};
    for (const char* row = text.data() + text.size(); row != text.data();) {
        row -= board_width;
#pragma GCC unroll 6
        for (int x = 0; x < board_width; ++x)
            columns[x] = 2 * columns[x] + planes_of_letter[static_cast<unsigned char>(row[x])];
    }
    const std::size_t rows_above = board_height - text.size() / board_width;
    std::uint64_t seen = 0;
#pragma GCC unroll 6
    for (int x = 0; x < board_width; ++x) {
        const std::uint64_t column = columns[x] << rows_above;
        board.planes[0].columns[x] = static_cast<std::uint16_t>(column);
        board.planes[1].columns[x] = static_cast<std::uint16_t>(column >> 16);
        board.planes[2].columns[x] = static_cast<std::uint16_t>(column >> 32);
        seen |= column;
    }
    return seen >> 48 == 0;
}

void check_letters(std::string_view run, std::size_t cells_before) {
    const auto at = static_cast<std::size_t>(
        std::find_if(run.begin(), run.end(), [](char letter) { return cell_of(letter) == not_a_cell; }) - run.begin());
    if (at == run.size()) return;
    const bool is_ascii = static_cast<unsigned char>(run[at]) < 0x80;
    throw Error("unknown letter " + (is_ascii ? in_quotes(run.substr(at, 1)) + " " : "") + "in cell " +
                std::to_string(cells_before + at + 1) +
                " of the board; use R, G, B, Y and P for colours, O for garbage and . for an empty cell");
}

[[noreturn]] void fail_size(const std::string& found) {
    throw Error(found + "; a board is 1 to 14 rows of 6 cells, with the bottom row last (78 cells for 13 rows)");
}

std::string without_separators(std::string_view text) {
    std::string cells;
    for (std::size_t at = text.find_first_not_of(row_separators); at < text.size();) {
        const std::string_view run = text.substr(at, text.find_first_of(row_separators, at) - at);
        check_letters(run, cells.size());
        if (run.size() % board_width != 0) {
            fail_size(in_quotes(run) + " has " + std::to_string(run.size()) + " cells, which is not whole rows");
        }
        cells += run;
        at = text.find_first_not_of(row_separators, at + run.size());
    }
    return cells;
}
}  // namespace

bool is_valid(const Board& board) {
    const auto& [low, middle, high] = board.planes;
    for (int x = 0; x < static_cast<int>(low.columns.size()); ++x) {
        if (board.filled(x) >> (x < board_width ? board_height : 0) != 0) return false;
        if ((low.columns[x] & middle.columns[x] & high.columns[x]) != 0) return false;
    }
    return true;
}

Board parse_board(std::string_view text) {
    Board board;
    if (read_rows(text, board)) return board;
    const std::string cells = without_separators(text);
    if (!read_rows(cells, board)) fail_size("the board has " + std::to_string(cells.size()) + " cells");
    return board;
}

void append_board(std::string& text, const Board& board, int rows) {
    Letters letters;
    best_resolver().spell(board, letters);
    const std::size_t count = std::clamp(rows, 0, board_height) * board_width;
    text.append(reinterpret_cast<const char*>(&letters[cell_count - count]), count);
}

std::string to_string(const Board& board, int rows) {
    std::string text;
    append_board(text, board, rows);
    return text;
}

Pair parse_pair(std::string_view text) {
    const std::string_view letters = trim(text);
    if (letters.size() == 2) {
        const Pair pair{Cell{cell_of(letters[0])}, Cell{cell_of(letters[1])}};
        if (is_coloured(pair.axis) && is_coloured(pair.child)) return pair;
    }
    throw Error(in_quotes(text) + " is not a pair; write two of R, G, B, Y and P, the axis first, such as RG");
}

std::string to_string(Pair pair) {
    return {cell_letters[static_cast<std::size_t>(pair.axis)], cell_letters[static_cast<std::size_t>(pair.child)]};
}
}  // namespace subpixel::puyo
