#include "subpixel/puyo/placement.hpp"

#include <algorithm>

namespace subpixel::puyo {
namespace {
constexpr unsigned all_rows = (1U << board_height) - 1;
constexpr unsigned visible_rows = all_rows >> top_visible_row << top_visible_row;

/// Every pose that a pair can be brought to, as a set of axis rows for each rotation and column.
class Poses {
public:
    explicit Poses(const Board& board) {
        for (int x = 0; x < board_width; ++x) free_[x + 1] = ~board.filled(x) & all_rows;
        add(spawn_x, Rotation::up, free_rows(spawn_x) & 1U << spawn_y);
        while (grew_) {
            grew_ = false;
            for (const Placement pose : all_placements) spread(pose.x, pose.rotation);
        }
    }

    [[nodiscard]] bool has(Placement pose) const { return rows_[pose.x + 1][static_cast<int>(pose.rotation)] != 0; }

private:
    [[nodiscard]] unsigned free_rows(int x) const { return free_[x + 1]; }

    /// The axis rows for which the cell on one side of the axis is free.
    [[nodiscard]] unsigned free_beside(int x, Rotation side) const {
        if (side == Rotation::up) return free_rows(x) << 1;
        return side == Rotation::down ? free_rows(x) >> 1 : free_rows(x + child_dx(side));
    }

    [[nodiscard]] unsigned fits(int x, Rotation rotation) const {
        return x < 0 || x >= board_width ? 0 : free_rows(x) & free_beside(x, rotation);
    }

    void add(int x, Rotation rotation, unsigned rows) {
        unsigned& known = rows_[x + 1][static_cast<int>(rotation)];
        grew_ = grew_ || (rows & ~known) != 0;
        known |= rows;
    }

    /// Adds the poses in which the axis has stepped away from `side`.
    void add_pushed(int x, Rotation side, unsigned rows) {
        add(x - child_dx(side), side, (rows << 1) >> (1 + child_dy(side)));
    }

    void spread(int x, Rotation rotation) {
        const unsigned rows = rows_[x + 1][static_cast<int>(rotation)];
        if (rows == 0) return;
        // The carry of a sum runs down a column as far as the pair fits.
        const unsigned room = fits(x, rotation);
        add(x, rotation, ((room + (rows & room)) ^ room) & room);
        for (const int to : {x - 1, x + 1}) add(to, rotation, rows & fits(to, rotation));
        for (const int quarters : {1, 3}) turn(x, rotation, turned(rotation, quarters), rows);
    }

    void turn(int x, Rotation from, Rotation to, unsigned rows) {
        const unsigned free = free_beside(x, to);
        const unsigned free_behind = free_beside(x, turned(to, 2));
        add(x, to, rows & free);
        add_pushed(x, to, rows & ~free & free_behind & (is_vertical(to) ? visible_rows : all_rows));
        if (!is_vertical(to)) add_pushed(x, turned(from, 2), rows & ~free & ~free_behind);
    }

    // Both have a column for each wall.
    std::array<unsigned, board_width + 2> free_{};
    std::array<std::array<unsigned, 4>, board_width + 2> rows_{};
    bool grew_ = false;
};

std::uint32_t explore(const Board& board) {
    const Poses poses(board);
    std::uint32_t mask = 0;
    for (std::size_t i = 0; i < placement_count; ++i) mask |= std::uint32_t{poses.has(all_placements[i])} << i;
    return mask;
}

/// With the ghost row empty, all that matters is how far each column reaches into the next three rows.
constexpr int skyline_depth = 3;

/// A skyline has two bits for each column.
std::vector<std::uint32_t> explore_skylines() {
    std::vector<std::uint32_t> masks(1U << 2 * board_width);
    for (unsigned skyline = 0; skyline < masks.size(); ++skyline) {
        Board board;
        for (int x = 0; x < board_width; ++x) {
            const unsigned top = skyline_depth + hidden_row - (skyline >> 2 * x & 3);
            board.planes[0].columns[x] = all_rows >> top << top;
        }
        masks[skyline] = explore(board);
    }
    return masks;
}

/// Puts a puyo on top of a column, if there is room.
bool stack(Board& board, int x, Cell cell) {
    const int y = board.landing_row(x, ghost_row);
    if (board.at(x, y) != Cell::empty) return false;
    board.set(x, y, cell);
    return true;
}
}  // namespace

std::uint32_t reachable_mask(const Board& board) {
    const int top_row = std::countr_zero(board.filled_rows());
    if (top_row > spawn_y) return (1U << placement_count) - 1;
    if (top_row == ghost_row) return explore(board);

    static const std::vector<std::uint32_t> by_skyline = explore_skylines();
    constexpr unsigned skyline_rows = (1U << (skyline_depth + hidden_row)) - 1;
    std::size_t skyline = 0;
    for (int x = 0; x < board_width; ++x)
        skyline |= (skyline_depth + hidden_row - std::countr_zero(board.filled(x) | ~skyline_rows)) << 2 * x;
    return by_skyline[skyline];
}

std::vector<Placement> list_placements(const Board& board) {
    std::vector<Placement> placements;
    for (std::uint32_t mask = reachable_mask(board); mask != 0; mask &= mask - 1) {
        placements.push_back(all_placements[std::countr_zero(mask)]);
    }
    return placements;
}

bool place(Board& board, Pair pair, Placement placement) {
    if (std::find(all_placements.begin(), all_placements.end(), placement) == all_placements.end()) return false;
    const int child_x = placement.x + child_dx(placement.rotation);
    Board after = board;
    const bool fits = placement.rotation == Rotation::down
                          ? stack(after, child_x, pair.child) && stack(after, placement.x, pair.axis)
                          : stack(after, placement.x, pair.axis) && stack(after, child_x, pair.child);
    if (fits) board = after;
    return fits;
}
}  // namespace subpixel::puyo
