#include "subpixel/sonic/terrain.hpp"

#include <bit>
#include <cstdlib>
#include <limits>
#include <string>
#include <unordered_map>

#include "angles.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/sonic/world.hpp"

namespace subpixel::sonic {
namespace {
constexpr int coordinates = 1 << 16;

template <class Flags>
bool has(Flags flags, Flags flag) {
    return (static_cast<int>(flags) & static_cast<int>(flag)) != 0;
}

void negate(std::array<std::int8_t, tile_size>& runs) {
    for (std::int8_t& run : runs) run = static_cast<std::int8_t>(-run);
}

Shape flipped(Shape shape, Flip flip) {
    if (has(flip, Flip::x)) {
        std::reverse(shape.heights.begin(), shape.heights.end());
        negate(shape.widths);
        shape.angle = byte(-shape.angle);
    }
    if (has(flip, Flip::y)) {
        negate(shape.heights);
        std::reverse(shape.widths.begin(), shape.widths.end());
        shape.angle = byte(128 - shape.angle);
    }
    return shape;
}

Tile tile_of(const Shape& shape) {
    Tile tile{.runs = {shape.heights, shape.widths, shape.heights, shape.widths}, .angle = shape.angle};
    for (int face = 0; face < 4; ++face) {
        const auto direction = static_cast<Direction>(face);
        if (sign_of(direction) < 0) negate(tile.runs[face]);
        std::replace(tile.runs[face].begin(), tile.runs[face].end(), -tile_size, tile_size);  // One way to say full.
    }
    return tile;
}

Faces faces_of(const Tile& tile) {
    Faces faces;
    for (int face = 0; face < 4; ++face) {
        std::transform(tile.runs[face].begin(), tile.runs[face].end(), faces.gaps[face].begin(),
                       [](int run) { return run == 0 ? Faces::no_edge : byte(run > 0 ? tile_size - run : 0); });
        const std::uint8_t square = angle_of(static_cast<Direction>(face));
        faces.angles[face] = tile.angle % 2 == 0 && within(tile.angle - square, -63, 63) ? tile.angle : square;
    }
    return faces;
}

std::uint16_t add_tile(std::vector<Tile>& tiles, const Shape& shape) {
    if (tiles.size() > std::numeric_limits<std::uint16_t>::max()) {
        throw Error("the level has over 65535 different tiles, counting flips and overlaps; use fewer");
    }
    tiles.push_back(tile_of(shape));
    return static_cast<std::uint16_t>(tiles.size() - 1);
}

/// Numbers the tiles as they are first needed.
class TileMaker {
public:
    TileMaker(std::span<const Shape> shapes, std::vector<Tile>& tiles)
        : shapes_(shapes), tiles_(tiles), placed_(shapes.size()) {}

    std::uint16_t place(Cell cell) {
        if (cell.shape >= shapes_.size() || cell.solid > Solid::all || cell.flip > Flip::both) {
            throw Error("a cell with shape " + std::to_string(cell.shape) + " of " + std::to_string(shapes_.size()) +
                        " has a shape, solidity or flip that is out of range");
        }
        std::uint16_t& number = placed_[cell.shape][static_cast<int>(cell.flip)];
        if (number == 0) number = add_tile(tiles_, flipped(shapes_[cell.shape], cell.flip));
        return number;
    }

    std::uint16_t overlap(std::uint16_t under, std::uint16_t over) {
        if (under == 0) return over;
        std::uint16_t& number = overlaps_[static_cast<std::uint32_t>(under) << 16 | over];
        if (number == 0) number = unite(under, over);
        return number;
    }

private:
    /// A tile that covers the other keeps its own angle.
    std::uint16_t unite(std::uint16_t under, std::uint16_t over) {
        const Mask lower = mask_of(tiles_[under].shape());
        const Mask upper = mask_of(tiles_[over].shape());
        Mask both{};
        for (int row = 0; row < tile_size; ++row) both[row] = lower[row] | upper[row];
        if (both == upper) return over;
        return both == lower ? under : add_tile(tiles_, shape_of(both));
    }

    std::span<const Shape> shapes_;
    std::vector<Tile>& tiles_;
    std::vector<std::array<std::uint16_t, 4>> placed_;
    std::unordered_map<std::uint32_t, std::uint16_t> overlaps_;
};

void add_cell(std::span<std::uint16_t, Terrain::planes> stack, Cell cell, Paths paths, TileMaker& maker) {
    const std::uint16_t tile = maker.place(cell);
    for (const Paths path : {Paths::a, Paths::b}) {
        for (const Solid solid : {Solid::top, Solid::sides}) {
            std::uint16_t& entry = stack[Terrain::plane(path == Paths::b, solid)];
            if (has(paths, path) && has(cell.solid, solid)) entry = maker.overlap(entry, tile);
        }
    }
}

void require(bool condition, const std::string& message) {
    if (!condition) throw Error(message);
}

bool is_coordinate(int value) { return value >= -limits::level_pixels && value <= limits::level_pixels; }

void check_grid(const Level& level) {
    constexpr int most = limits::level_pixels / tile_size;
    require(level.columns > 0 && level.rows > 0 && level.columns <= most && level.rows <= most,
            "a level must be 1 to " + std::to_string(most) + " cells (32768 px) each way, not " +
                std::to_string(level.columns) + " x " + std::to_string(level.rows));
    require(level.first_column >= -most && level.first_column <= most - level.columns && level.first_row >= -most &&
                level.first_row <= most - level.rows,
            "a level must lie within 32768 px of the origin");
    require(!level.repeats || std::has_single_bit(static_cast<unsigned>(level.columns * level.rows)),
            "a level that repeats must have powers of two for its columns and rows");
    for (const Layer& layer : level.layers) {
        require(std::ssize(layer.cells) == level.columns * level.rows,
                "a layer has " + std::to_string(layer.cells.size()) + " cells; it needs columns x rows");
        require(layer.paths >= Paths::a && layer.paths <= Paths::both, "a layer's paths must be a, b or both");
    }
}

bool is_in_range(const Shape& shape) {
    const auto fits = [](std::int8_t run) { return std::abs(run) <= tile_size; };
    return std::all_of(shape.heights.begin(), shape.heights.end(), fits) &&
           std::all_of(shape.widths.begin(), shape.widths.end(), fits);
}

/// A Genesis sensor can mistake one angle for having met no tile, so even a distant tile with it could matter.
bool forbids_skipping(const Tile& tile) { return tile.angle == no_tile; }

/// What a cell says of itself if it has so many empty rows both above and below.
std::uint16_t openness(int rows) { return static_cast<std::uint16_t>(rows > 0 ? rows * tile_size + 1 : 0); }

void check_parts(const Level& level) {
    for (const Shape& shape : level.shapes) {
        if (!is_in_range(shape)) {
            throw Error("shape " + std::to_string(&shape - level.shapes.data()) +
                        " has a height or width outside -16 to 16");
        }
    }
    require(level.swappers.size() <= max_objects && level.springs.size() <= max_objects,
            "a level may have at most " + std::to_string(max_objects) + " path swappers and as many springs");
    for (const Swapper& swapper : level.swappers) {
        require(
            is_coordinate(swapper.x) && is_coordinate(swapper.y) && is_coordinate(swapper.radius) && swapper.radius > 0,
            "a path swapper must lie within 32768 px of the origin and have a radius of 1 to 32768");
    }
    for (const Spring& spring : level.springs) {
        require(is_coordinate(spring.x) && is_coordinate(spring.y) && spring.aim <= Spring::Aim::down_right,
                "a spring must lie within 32768 px of the origin and aim in one of the eight directions");
    }
}
}  // namespace

Terrain::Terrain(const Level& level)
    : first_column_(level.first_column),
      first_row_(level.first_row),
      columns_(level.columns),
      rows_(level.rows),
      stride_(static_cast<std::ptrdiff_t>((std::int64_t{columns_} + 2 * border) * cell_words)),
      repeats_(level.repeats),
      tiles_(1),
      swappers_(level.swappers.begin(), level.swappers.end()),
      springs_(level.springs.begin(), level.springs.end()) {
    check_grid(level);
    check_parts(level);
    cells_.resize(stride_ * (rows_ + 2 * border));
    TileMaker maker(level.shapes, tiles_);
    for (const Layer& layer : level.layers) {
        for (int row = 0; row < rows_; ++row) {
            for (int column = 0; column < columns_; ++column) {
                const Cell cell = layer.cells[row * columns_ + column];
                if (cell.solid == Solid::none) continue;
                add_cell(std::span(cells_).subspan(offset_within(column, row)).first<planes>(), cell, layer.paths,
                         maker);
            }
        }
    }
    for (const Tile& tile : tiles_) faces_.push_back(faces_of(tile));
    if (repeats_) repeat_into_border();
    index_cells();
    find_all_footholds();
    find_open_cells();
    index_swappers();
    index_springs();
}

std::shared_ptr<Terrain> Terrain::copy() const { return std::shared_ptr<Terrain>(new Terrain(*this)); }

void Terrain::place_cell(int column, int row, const Shape& shape, Solid solid, Paths paths) {
    check_change(column, row, paths);
    if (solid > Solid::all || !is_in_range(shape)) {
        throw Error("a cell's solidity must be none, top, sides or all, and its heights and widths -16 to 16");
    }
    fill(column, row, paths, solid, tile_for(shape));
}

void Terrain::break_cell(int column, int row, Paths paths) {
    check_change(column, row, paths);
    fill(column, row, paths, Solid::none, 0);
}

void Terrain::set_cell(int column, int row, Contents contents) {
    check_change(column, row, Paths::both);
    if (*std::max_element(contents.tiles_.begin(), contents.tiles_.end()) >= tiles_.size()) {
        throw Error("those contents came from another terrain");
    }
    store(column - first_column(), row - first_row(), contents.tiles_);
}

void Terrain::check_change(int column, int row, Paths paths) const {
    if (column < first_column() || column >= first_column() + columns() || row < first_row() ||
        row >= first_row() + rows()) {
        throw Error("the cell at column " + std::to_string(column) + ", row " + std::to_string(row) +
                    " is outside the level");
    }
    if (paths < Paths::a || paths > Paths::both) throw Error("a cell's paths must be a, b or both");
}

std::uint16_t Terrain::tile_for(const Shape& shape) {
    if (const auto found = placed_.find(shape); found != placed_.end()) return found->second;
    const std::uint16_t number = add_tile(tiles_, shape);
    faces_.push_back(faces_of(tiles_.back()));
    placed_.emplace(shape, number);
    if (may_skip_ && forbids_skipping(tiles_.back())) {
        may_skip_ = false;
        for (std::size_t at = open_word; at < cells_.size(); at += cell_words) cells_[at] = 0;
    }
    return number;
}

void Terrain::fill(int column, int row, Paths paths, Solid solid, std::uint16_t tile) {
    Stack stack = stack_at(offset_of(column, row));
    for (const Paths path : {Paths::a, Paths::b}) {
        for (const Solid sensors : {Solid::top, Solid::sides}) {
            if (has(paths, path)) stack[plane(path == Paths::b, sensors)] = has(solid, sensors) ? tile : 0;
        }
    }
    store(column - first_column(), row - first_row(), stack);
}

/// Here and in the next two, columns and rows count from the level's first.
void Terrain::put(int column, int row, const Stack& stack) {
    std::copy(stack.begin(), stack.end(), &cells_[offset_within(column, row)]);
}

void Terrain::store(int column, int row, const Stack& stack) {
    put(column, row, stack);
    if (repeats_) {
        for (const int y : {row - rows(), row, row + rows()}) {
            for (const int x : {column - columns(), column, column + columns()}) {
                if (y >= -1 && y <= rows() && x >= -1 && x <= columns()) put(x, y, stack);
            }
        }
    }
    for (const int y : {row - 1, row, row + 1}) find_footholds(first_column_ + column, first_row_ + y);
    if (!may_skip_) return;
    for (int y = std::max(row - open_rows, 0); y <= std::min(row + open_rows, rows_ - 1); ++y) {
        for (int x = std::max(column - open_columns, 0); x <= std::min(column + open_columns, columns_ - 1); ++x) {
            int reach = open_rows;
            while (reach > 0 && !is_clear_round(x, y, reach)) --reach;
            cells_[offset_within(x, y) + open_word] = openness(reach);
        }
    }
}

bool Terrain::is_clear_round(int column, int row, int rows_each_way) const {
    for (int y = row - rows_each_way; y <= row + rows_each_way; ++y) {
        for (int x = column - open_columns; x <= column + open_columns; ++x) {
            if (x < 0 || x >= columns_ || y < 0 || y >= rows_ || stack_at(offset_within(x, y)) != Stack{}) return false;
        }
    }
    return true;
}

/// Cells near an edge are left closed, since what lies beyond it may be the opposite edge.
void Terrain::find_open_cells() {
    may_skip_ = std::none_of(tiles_.begin(), tiles_.end(), forbids_skipping);
    if (!may_skip_) return;

    // For each column, how many rows on end have been empty from side to side of it.
    std::vector<int> clear_rows(columns_);
    for (int row = 0; row < rows_; ++row) {
        for (int column = 0, empty = 0; column < columns_; ++column) {
            empty = stack_at(offset_within(column, row)) == Stack{} ? empty + 1 : 0;
            clear_rows[column] = empty > 2 * open_columns ? clear_rows[column] + 1 : 0;
            for (int reach = 1; reach <= open_rows && clear_rows[column] > 2 * reach; ++reach)
                cells_[offset_within(column - open_columns, row - reach) + open_word] = openness(reach);
        }
    }
}

void Terrain::index_cells() {
    offsets_.resize(sensor_cells);
    for (int cell = -sensor_range / tile_size; cell < sensor_range / tile_size; ++cell) {
        offsets_[static_cast<unsigned>(cell) % sensor_cells] = {
            static_cast<std::uint32_t>(offset_within(fold(cell, first_column_, columns_), -border)),
            static_cast<std::uint32_t>(offset_within(-border, fold(cell, first_row_, rows_)))};
    }
}

void Terrain::repeat_into_border() {
    for (int row = -1; row <= rows(); ++row) {
        for (int column = -1; column <= columns(); ++column) {
            put(column, row, stack_at(offset_of(first_column_ + column, first_row_ + row)));
        }
    }
}

void Terrain::index_swappers() {
    if (swappers_.empty()) return;
    lines_passed_.resize(coordinates);
    for (const Swapper& swapper : swappers_) {
        ++lines_passed_[static_cast<std::uint16_t>(swapper.horizontal ? swapper.y : swapper.x)][swapper.horizontal];
    }
    for (int place = 1 - coordinates / 2; place < coordinates / 2; ++place) {
        for (const int axis : {0, 1}) {
            lines_passed_[static_cast<std::uint16_t>(place)][axis] += lines_passed(word(place - 1))[axis];
        }
    }
}

void Terrain::index_springs() {
    // A spring acts within 40 px, and those before it in the list may have moved the player on this frame.
    constexpr int reach = 2 * strip_width;
    springs_by_strip_.resize(coordinates / strip_width);
    for (std::size_t index = 0; index < springs_.size(); ++index) {
        for (int x = springs_[index].x - reach; x <= springs_[index].x + reach; x += strip_width) {
            springs_by_strip_[static_cast<std::uint16_t>(x) / strip_width].push_back(static_cast<std::uint16_t>(index));
        }
    }
}

bool Terrain::run_swappers(bool path_b, int from_x, int from_y, int x, int y, bool airborne) const {
    for (const Swapper& swapper : swappers_) {
        const bool was_after = swapper.horizontal ? from_y >= swapper.y : from_x >= swapper.x;
        const bool is_after = swapper.horizontal ? y >= swapper.y : x >= swapper.x;
        const int along = swapper.horizontal ? x - swapper.x : y - swapper.y;
        if (was_after == is_after || along < -swapper.radius || along >= swapper.radius) continue;
        if (!airborne || !swapper.grounded_only) path_b = is_after ? swapper.b_after : swapper.b_before;
    }
    return path_b;
}

World::World(std::shared_ptr<const Terrain> ground) : terrain(std::move(ground)) {
    if (!terrain) throw Error("a world needs a terrain");
    left = terrain->first_column() * tile_size;
    top = terrain->first_row() * tile_size;
    right = left + terrain->columns() * tile_size;
    bottom = top + terrain->rows() * tile_size;
}

void check_bounds(const World& world) {
    for (const int value : {world.left, world.right, world.top, world.bottom, world.scroll_x}) {
        require(is_coordinate(value), "the world's bounds must lie within 32768 px of the origin");
    }
    require(world.left < world.right && world.top < world.bottom,
            "the world's left must be less than its right, and its top less than its bottom");
}
}  // namespace subpixel::sonic
