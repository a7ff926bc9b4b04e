#pragma once
#include <algorithm>
#include <cstddef>
#include <map>
#include <memory>
#include <unordered_map>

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
    /// Whether a run takes in the pixel that a sensor is at when it has `entered` so far.
    static constexpr bool covers(int run, int entered) { return static_cast<unsigned>(entered + run) >= tile_size; }
};

/// The same tile as Mania reads it.
struct alignas(8) Faces {
    static constexpr std::uint8_t no_edge = 255;

    /// For each direction and each line across it: the free pixels before the first solid one, or `no_edge`.
    std::array<std::array<std::uint8_t, tile_size>, 4> gaps{};
    std::array<std::uint8_t, 4> angles{};  ///< Of the face that is met in each direction.
};

/// What a foot finds in each column of a cell, which takes in the cells above and below. Feet are most of a frame's
/// work, so each engine's own sensor works this out ahead, as numbers of which the least is the best to stand on.
struct Footholds {
    static constexpr std::int32_t unknown = -0x40000;  ///< Less than any other. The sensor has to look for itself.

    std::array<std::int32_t, tile_size> genesis{}, mania{};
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

    /// The cells of one plane on a sensor's line: its own, and one either way.
    class Sight {
    public:
        /// As `Contents::tile`. `ahead` is -1, 0 or 1.
        [[nodiscard]] std::size_t tile(int ahead) const { return cell_[ahead * step_]; }

    private:
        friend Terrain;
        Sight(const std::uint16_t* cell, std::ptrdiff_t step) : cell_(cell), step_(step) {}

        const std::uint16_t* cell_;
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

    [[nodiscard]] int first_column() const { return first_column_; }
    [[nodiscard]] int first_row() const { return first_row_; }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] bool repeats() const { return repeats_; }
    [[nodiscard]] std::span<const Tile> tiles() const { return tiles_; }
    [[nodiscard]] std::span<const Faces> faces() const { return faces_; }
    [[nodiscard]] std::span<const Swapper> swappers() const { return swappers_; }
    [[nodiscard]] std::span<const Spring> springs() const { return springs_; }

    /// Any cell, inside the level or not.
    [[nodiscard]] Contents cell(int column, int row) const {
        Contents contents;
        contents.tiles_ = stack_at(offset_of(column, row));
        return contents;
    }
    /// Whether any pixel is solid to the sensors of a plane.
    [[nodiscard]] bool is_solid(int plane, int x, int y) const {
        return covers(cells_[offset_of(x >> 4, y >> 4) + plane], x, y);
    }

    /// The next four are a step's faster way to look. For them a coordinate wraps round at this, either way, which is
    /// twice as far out as a level can lie.
    static constexpr int sensor_range = 1 << 16;

    /// What a sensor at a pixel looks along.
    template <Direction Facing>
    [[nodiscard]] Sight sight(std::size_t plane, int x, int y) const {
        constexpr int forwards = Facing == Direction::down || Facing == Direction::right ? 1 : -1;
        constexpr bool vertical = Facing == Direction::down || Facing == Direction::up;
        return {under(plane, x, y), forwards * (vertical ? stride_ : cell_words)};
    }
    [[nodiscard]] const Footholds& footholds(bool path_b, int x, int y) const {
        return footholds_[under(footholds_word + (path_b ? 1 : 0), x, y)[0]];
    }
    /// As `is_solid`.
    [[nodiscard]] bool buries(std::size_t plane, int x, int y) const { return covers(under(plane, x, y)[0], x, y); }
    /// Whether sensors may be skipped, because no cell has any tile within a tile's width of a pixel and `height`
    /// above or below it. It may say no when there is none.
    [[nodiscard]] bool is_open(int x, int y, int height = open_rows * tile_size) const {
        return height < under(open_word, x, y)[0];
    }
    static constexpr int open_columns = 1, open_rows = 2;
    /// False if some tile has an angle that a sensor must not miss, however far away. Then nothing is open.
    [[nodiscard]] bool may_skip() const { return may_skip_; }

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
    static constexpr std::size_t sensor_cells = 2 * sensor_range / tile_size;
    /// A cell is its Stack, the number of its Footholds on each path, and the least height that is not open.
    static constexpr int footholds_word = planes, open_word = footholds_word + 2, cell_words = open_word + 1;
    /// Cells kept round the level: empty ones, or copies if it repeats. The middle ring stands for all that is further
    /// out.
    static constexpr int border = 3;

    Terrain(const Terrain&) = default;

    /// Where in `cells_` a cell of the level or its border begins, counting from the level's first.
    [[nodiscard]] std::size_t offset_within(int column, int row) const {
        return static_cast<std::size_t>((row + border) * stride_ + (column + border) * cell_words);
    }
    /// The same for any cell, inside the level or not.
    [[nodiscard]] std::size_t offset_of(int column, int row) const {
        return offset_within(fold(column, first_column_, columns_), fold(row, first_row_, rows_));
    }
    [[nodiscard]] int fold(std::int64_t index, int first, int size) const {
        return static_cast<int>(repeats_ ? (index - first) & (size - 1)
                                         : std::clamp<std::int64_t>(index - first, 1 - border, size + border - 2));
    }
    /// One word of a pixel's cell, found with no test or multiplication.
    [[nodiscard]] const std::uint16_t* under(std::size_t word, int x, int y) const {
        const auto index = [](int place) { return static_cast<std::uint32_t>(place) / tile_size % sensor_cells; };
        return cells_.data() + word + offsets_[index(y)].of_row + offsets_[index(x)].of_column;
    }
    [[nodiscard]] Stack stack_at(std::size_t offset) const {
        return {cells_[offset], cells_[offset + 1], cells_[offset + 2], cells_[offset + 3]};
    }
    [[nodiscard]] bool covers(std::size_t tile, int x, int y) const {
        return Tile::covers(tiles_[tile].runs[0][x & 15], y & 15);
    }

    [[nodiscard]] const std::array<std::uint16_t, 2>& lines_passed(std::int16_t place) const {
        return lines_passed_[static_cast<std::uint16_t>(place)];
    }
    [[nodiscard]] bool run_swappers(bool path_b, int from_x, int from_y, int x, int y, bool airborne) const;
    void check_change(int column, int row, Paths paths) const;
    std::uint16_t tile_for(const Shape& shape);
    void fill(int column, int row, Paths paths, Solid solid, std::uint16_t tile);
    void store(int column, int row, const Stack& stack);
    [[nodiscard]] bool is_clear_round(int column, int row, int rows_each_way) const;
    void put(int column, int row, const Stack& stack);
    void repeat_into_border();
    void index_cells();
    void find_all_footholds();
    void find_footholds(int column, int row);
    void find_open_cells();
    void index_swappers();
    void index_springs();

    /// The two parts of a cell's offset.
    struct Offsets {
        std::uint32_t of_column, of_row;
    };

    int first_column_;
    int first_row_;
    int columns_;
    int rows_;
    std::ptrdiff_t stride_;  ///< From one row of `cells_` to the next.
    bool repeats_;

    std::vector<std::uint16_t> cells_;
    std::vector<Offsets> offsets_;  ///< For each column and row in a sensor's range.
    bool may_skip_ = true;
    std::vector<Footholds> footholds_;
    std::unordered_map<std::uint64_t, std::uint16_t> footholds_by_tiles_;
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
