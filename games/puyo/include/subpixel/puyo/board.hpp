#pragma once
#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

/// Puyo Puyo Tsu. Columns are x = 0..5 from the left, and rows are y = 0..13 from the top.
namespace subpixel::puyo {
inline constexpr int board_width = 6;
inline constexpr int board_height = 14;
inline constexpr int ghost_row = 0;   ///< A puyo here neither pops nor falls.
inline constexpr int hidden_row = 1;  ///< A puyo here falls, but does not pop.
inline constexpr int top_visible_row = 2;
inline constexpr int bottom_row = board_height - 1;

enum class Cell : std::uint8_t { empty, garbage, red, green, blue, yellow, purple };

/// Each cell's letter, by value.
inline constexpr std::string_view cell_letters = ".ORGBYP";

constexpr bool is_coloured(Cell cell) { return cell >= Cell::red && cell <= Cell::purple; }

/// The two puyos that a player steers. The child turns around the axis.
struct Pair {
    Cell axis = Cell::red;
    Cell child = Cell::red;

    friend constexpr bool operator==(Pair, Pair) = default;
};

/// A set of cells: bit y of column x. The last two columns are always 0, and make it the size of a vector register.
struct Cells {
    std::array<std::uint16_t, 8> columns{};

    [[nodiscard]] constexpr bool has(int x, int y) const { return (columns[x] >> y & 1) != 0; }
    [[nodiscard]] constexpr int count() const {
        int total = 0;
        for (const std::uint16_t column : columns) total += std::popcount(column);
        return total;
    }
    friend constexpr bool operator==(const Cells&, const Cells&) = default;
};

/// Plane n holds bit n of every cell's value. Coordinates must be on the board.
struct Board {
    std::array<Cells, 3> planes{};

    [[nodiscard]] constexpr Cell at(int x, int y) const {
        return static_cast<Cell>(int{planes[0].has(x, y)} | int{planes[1].has(x, y)} << 1 |
                                 int{planes[2].has(x, y)} << 2);
    }
    constexpr void set(int x, int y, Cell cell) {
        auto bits = static_cast<unsigned>(cell);
        for (Cells& plane : planes) {
            plane.columns[x] = static_cast<std::uint16_t>((plane.columns[x] & ~(1U << y)) | (bits & 1U) << y);
            bits >>= 1;
        }
    }
    /// Bit y is set if (x, y) is not empty.
    [[nodiscard]] constexpr unsigned filled(int x) const {
        return planes[0].columns[x] | planes[1].columns[x] | planes[2].columns[x];
    }
    /// The row in which a puyo let go at (x, y) comes to rest.
    [[nodiscard]] constexpr int landing_row(int x, int y) const {
        return y + std::countr_zero((filled(x) | 1U << board_height) >> (y + 1));
    }
    /// Bit y is set if row y is not empty.
    [[nodiscard]] constexpr unsigned filled_rows() const {
        unsigned rows = 0;
        for (int x = 0; x < board_width; ++x) rows |= filled(x);
        return rows;
    }
    /// The game's test for an all clear, which looks at the bottom row alone.
    [[nodiscard]] constexpr bool is_clear() const { return filled_rows() >> bottom_row == 0; }
    friend constexpr bool operator==(const Board&, const Board&) = default;
};

/// Whether bytes from outside are a board: every cell a Cell, and nothing beyond the edges.
bool is_valid(const Board& board);

/// Reads up to 14 rows of 6 letters from `.RGBYPO`, in either case, with the bottom row last. Spaces, line ends, commas
/// or slashes may separate rows. Floating puyos stay where they are. Throws Error with the cause.
Board parse_board(std::string_view text);
/// Adds the bottom `rows` rows to `text`.
void append_board(std::string& text, const Board& board, int rows = board_height);
std::string to_string(const Board& board, int rows = board_height);

/// Reads two colours, the axis first: `RG`. Throws Error.
Pair parse_pair(std::string_view text);
std::string to_string(Pair pair);
}  // namespace subpixel::puyo
