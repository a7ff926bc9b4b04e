#pragma once
#include <algorithm>
#include <cstddef>
#include <map>
#include <memory>

#include "subpixel/sonic/level.hpp"

namespace subpixel::sonic {
/// Where a sensor looks, or the side of the player that the ground is on. Times 64, it is that ground's angle.
enum class Direction : std::uint8_t { down, left, up, right };

/// A shape with its flips applied, as a sensor meets it from each direction.
struct alignas(8) Tile {
    /// For each direction and each column or row across it: n solid pixels against the far edge, or -n against the
    /// edge that the sensor enters by.
    std::array<std::array<std::int8_t, tile_size>, 4> runs{};
    std::uint8_t angle = 0;

    [[nodiscard]] Shape shape() const { return {runs[0], runs[3], angle}; }
};

/// The same tile as Mania reads it.
struct alignas(8) Faces {
    static constexpr std::uint8_t no_edge = 255;

    /// For each direction and each line across it: the free pixels before the first solid one, or `no_edge`.
    std::array<std::array<std::uint8_t, tile_size>, 4> gaps{};
    std::array<std::uint8_t, 4> angles{};  ///< Of the face that is met in each direction.
};

/// A level prepared for fast look-up. Any number of players and threads may share one, so long as no cell is changed
/// during a step.
class Terrain {
    /// A cell's tile for each plane.
    using Stack = std::array<std::uint16_t, 4>;

public:
    /// What one cell holds. It belongs to the terrain that gave it, and to later copies of that. The default is empty.
    class Contents {
    public:
        /// The index in `tiles()` and `faces()` of what the sensors of a plane meet; 0 for nothing.
        [[nodiscard]] std::size_t tile(std::size_t plane) const { return tiles_[plane]; }
        friend bool operator==(const Contents&, const Contents&) = default;

    private:
        friend Terrain;
        Stack tiles_{};
    };

    /// The cells on a sensor's line: its own, and one either way.
    class Sight {
    public:
        /// As `Contents::tile`. `ahead` is -1, 0 or 1.
        [[nodiscard]] std::size_t tile(int ahead, std::size_t plane) const { return cell_[ahead * step_][plane]; }

    private:
        friend Terrain;
        Sight(const Stack* cell, std::ptrdiff_t step) : cell_(cell), step_(step) {}

        const Stack* cell_;
        std::ptrdiff_t step_;
    };

    /// There are four planes: path a's feet, path a's other sensors, and the same for path b.
    static constexpr int planes = 4;
    static constexpr int plane(bool path_b, Solid solid) { return (path_b ? 2 : 0) + (solid == Solid::top ? 0 : 1); }

    /// Throws Error for a size, an index or a value that is out of range.
    explicit Terrain(const Level& level);
    Terrain& operator=(const Terrain&) = delete;
    /// One to change while this stays as it is, as for restarting a level.
    [[nodiscard]] std::shared_ptr<Terrain> copy() const;

    // These change one cell, in a time that does not depend on the level's size. They throw Error, and change nothing,
    // for a cell outside the level or a value that is out of range.
    /// Replaces whatever the cell has on those paths.
    void place_cell(int column, int row, const Shape& shape, Solid solid = Solid::all, Paths paths = Paths::both);
    void break_cell(int column, int row, Paths paths = Paths::both);
    /// Puts back, or copies, what `cell` gave.
    void set_cell(int column, int row, Contents contents);

    [[nodiscard]] int first_column() const { return static_cast<int>(first_column_); }
    [[nodiscard]] int first_row() const { return static_cast<int>(first_row_); }
    [[nodiscard]] int columns() const { return static_cast<int>(columns_); }
    [[nodiscard]] int rows() const { return static_cast<int>(rows_); }
    [[nodiscard]] bool repeats() const { return repeats_; }
    [[nodiscard]] std::span<const Tile> tiles() const { return tiles_; }
    [[nodiscard]] std::span<const Faces> faces() const { return faces_; }
    [[nodiscard]] std::span<const Swapper> swappers() const { return swappers_; }
    [[nodiscard]] std::span<const Spring> springs() const { return springs_; }

    /// Any cell, inside the level or not.
    [[nodiscard]] Contents cell(int column, int row) const {
        Contents contents;
        contents.tiles_ = at(column, row);
        return contents;
    }
    /// What a sensor at any pixel looks along.
    template <Direction Facing>
    [[nodiscard]] Sight sight(int x, int y) const {
        constexpr int forwards = Facing == Direction::down || Facing == Direction::right ? 1 : -1;
        constexpr bool vertical = Facing == Direction::down || Facing == Direction::up;
        return {&at(x >> 4, y >> 4), forwards * (vertical ? stride() : 1)};
    }

    /// Whether no cell within `open_columns` and `open_rows` of a pixel's has any tile, so that sensors may be skipped.
    [[nodiscard]] bool is_open(int x, int y) const { return open_[&at(x >> 4, y >> 4) - cells_.data()] != 0; }
    static constexpr int open_columns = 1, open_rows = 2;

    /// Whether a pixel is solid to the sensors of a plane.
    [[nodiscard]] bool is_solid(int plane, int x, int y) const {
        const int tile = at(x >> 4, y >> 4)[plane];
        if (tile == 0) return false;
        const int run = tiles_[tile].runs[0][x & 15];
        return (y & 15) >= tile_size - run || (y & 15) < -run;
    }

    /// The path after a move between two pixels, in a level that has swappers.
    [[nodiscard]] bool path_after(bool path_b, std::int16_t from_x, std::int16_t from_y, std::int16_t x, std::int16_t y,
                                  bool airborne) const {
        const bool crossed =
            lines_passed(from_x)[0] != lines_passed(x)[0] || lines_passed(from_y)[1] != lines_passed(y)[1];
        return crossed ? run_swappers(path_b, from_x, from_y, x, y, airborne) : path_b;
    }

    /// In order, the indexes of the springs that a player at `x` could touch or set off.
    [[nodiscard]] std::span<const std::uint16_t> springs_near(std::int16_t x) const {
        return springs_by_strip_[static_cast<std::uint16_t>(x) / strip_width];
    }

private:
    static constexpr int strip_width = 64;
    /// Cells kept round the level: empty ones, or copies if it repeats. The middle ring stands for all that is further
    /// out.
    static constexpr int border = 3;

    Terrain(const Terrain&) = default;

    /// Any cell, inside the level or not. Its neighbours are 1 and `stride()` away from it in memory.
    [[nodiscard]] const Stack& at(std::ptrdiff_t column, std::ptrdiff_t row) const {
        const auto across = static_cast<std::size_t>(column - first_column_);
        const auto down = static_cast<std::size_t>(row - first_row_);
        if (across < columns_ && down < rows_) [[likely]] {
            return first_cell_[down * stride_ + across];
        }
        return outside(column, row);
    }
    [[nodiscard]] std::ptrdiff_t stride() const { return static_cast<std::ptrdiff_t>(stride_); }
    [[nodiscard, gnu::cold, gnu::pure]] const Stack& outside(std::ptrdiff_t column, std::ptrdiff_t row) const;

    [[nodiscard]] const std::array<std::uint16_t, 2>& lines_passed(std::int16_t place) const {
        return lines_passed_[static_cast<std::uint16_t>(place)];
    }
    [[nodiscard]] bool run_swappers(bool path_b, int from_x, int from_y, int x, int y, bool airborne) const;
    void check_change(int column, int row, Paths paths) const;
    std::uint16_t tile_for(const Shape& shape);
    void fill(int column, int row, Paths paths, Solid solid, std::uint16_t tile);
    void store(int column, int row, const Stack& stack);
    [[nodiscard]] bool is_clear_round(int column, int row) const;
    void repeat_into_border();
    void find_open_cells();
    void index_swappers();
    void index_springs();

    std::ptrdiff_t first_column_;
    std::ptrdiff_t first_row_;
    std::size_t columns_;
    std::size_t rows_;
    std::size_t stride_;
    bool repeats_;

    std::vector<Stack> cells_;
    Stack* first_cell_ = nullptr;
    std::vector<std::uint8_t> open_;  ///< One for each of `cells_`.
    bool may_skip_ = true;            ///< Whether any cell may count as open.
    std::vector<Tile> tiles_;
    std::map<Shape, std::uint16_t> placed_;  ///< The tiles that `place_cell` has made.
    std::vector<Faces> faces_;
    std::vector<Swapper> swappers_;
    std::vector<Spring> springs_;
    /// For each coordinate, how many upright and how many flat swappers lie at or before it.
    std::vector<std::array<std::uint16_t, 2>> lines_passed_;
    std::vector<std::vector<std::uint16_t>> springs_by_strip_;
};
}  // namespace subpixel::sonic
