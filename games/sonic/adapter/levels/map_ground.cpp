#include "map_ground.hpp"

#include <fmt/core.h>

#include <deque>
#include <numeric>
#include <unordered_map>

#include "properties.hpp"
#include "stated_angles.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"
#include "surface_angle.hpp"

namespace subpixel::sonic {
namespace {
// Each list is in the order of the enumeration that it names. A ticked `solid` box reads as true.
constexpr std::array<std::string_view, 5> solid_names{"none", "top", "sides", "all", "true"};
constexpr std::array<std::string_view, 3> layer_path_names{"a", "b", "both"};
constexpr std::array<std::string_view, 2> angle_source_names{"surface", "tile"};

struct GroundLayer {
    const CellMap::Layer* map;
    Solid solid;
    Paths paths;
    bool has_angles_by_tile;

    explicit GroundLayer(const CellMap::Layer& layer)
        : map(&layer),
          solid(std::min(Solid::all,
                         static_cast<Solid>(property(layer.properties, "solid", one_of(solid_names)).value_or(3)))),
          paths(static_cast<Paths>(property(layer.properties, "path", one_of(layer_path_names)).value_or(2) + 1)),
          has_angles_by_tile(property(layer.properties, "angles", one_of(angle_source_names)) == 1) {}

    /// Whether every sensor that meets `other` meets this too.
    [[nodiscard]] bool accompanies(const GroundLayer& other) const {
        return (solid == Solid::all || solid == other.solid) && (paths == Paths::both || paths == other.paths);
    }
};

/// Numbers the masks that occur.
class Patterns {
public:
    using Id = std::uint32_t;
    static constexpr Id empty = 0, full = 1;

    Patterns() {
        Mask mask{};
        find(mask);
        mask.fill(0xFFFF);
        find(mask);
    }

    const Pixels& operator[](Id id) const { return pixels_[id]; }

    Id find(const Mask& mask) {
        const auto [entry, is_new] = ids_.try_emplace(mask, static_cast<Id>(pixels_.size()));
        if (is_new) pixels_.emplace_back(mask);
        return entry->second;
    }

    Id unite(Id one, Id other) {
        if (one == empty || other == full) return other;
        if (other == empty || one == full) return one;
        const auto [entry, is_new] = unions_.try_emplace(std::uint64_t{one} << 32 | other, empty);
        if (is_new) {
            Mask both = pixels_[one].rows;
            for (int row = 0; row < tile_size; ++row) both[row] |= pixels_[other].rows[row];
            entry->second = find(both);
        }
        return entry->second;
    }

private:
    std::deque<Pixels> pixels_;
    std::map<Mask, Id> ids_;
    std::unordered_map<std::uint64_t, Id> unions_;
};

/// A column that hangs from the top of its cell is a ceiling to the games, and feet cannot rest on it. This makes
/// those among `columns` full.
Mask propped(Mask mask, std::uint16_t columns) {
    for (std::uint16_t& row : mask) row |= columns;
    return mask;
}

class GroundMaker {
public:
    explicit GroundMaker(const CellMap& map) : map_(map), stride_(map.width + 2) {
        for (const CellMap::Layer& layer : map.layers) {
            at_place("layer " + in_quotes(layer.name), [&] { layers_.emplace_back(layer); });
        }
        for (const CellMap::Tile& tile : map.tiles) tiles_.push_back({patterns_.find(tile.mask), stated_.read(tile)});
    }

    [[nodiscard]] const std::vector<GroundLayer>& layers() const { return layers_; }
    [[nodiscard]] std::span<const Shape> shapes() const { return shapes_; }

    std::vector<Cell> cells_of(const GroundLayer& layer) {
        const std::vector<std::uint32_t>& placed = layer.map->cells;
        const auto width = static_cast<std::size_t>(map_.width);
        std::vector<Cell> cells(placed.size());
        for (std::size_t index = 0; index < cells.size(); ++index) {
            if (placed[index] == 0) continue;
            const KnownTile& tile = tiles_[placed[index]];
            if (tile.pattern == Patterns::empty && !tile.angle) continue;
            if (tile.angle || layer.has_angles_by_tile) {
                const bool is_floor = layer.solid == Solid::top || (index >= width && placed[index - width] == 0);
                // A tile with an angle was made for these games, and is taken at its word.
                const std::uint16_t shape = shape_by_itself(placed[index], is_floor && !tile.angle);
                cells[index] = {shape, layer.solid, flip_of(map_.tiles[placed[index]])};
            } else {
                cells[index] = {shape_among_neighbours(layer, index), layer.solid};
            }
        }
        return cells;
    }

    [[nodiscard]] std::vector<std::string> notes() const {
        std::vector<std::string> notes = stated_.notes();
        if (grown_.empty()) return notes;
        notes.push_back(
            fmt::format("{} of the map's 16 px tiles have holes, floating parts or thin floors, which the games cannot "
                        "store; they were filled in",
                        grown_.size()));
        return notes;
    }

private:
    using Id = Patterns::Id;
    /// Three rows of three patterns, and the columns of the middle one that are to be propped.
    using Situation = std::array<Id, 10>;

    struct KnownTile {
        Id pattern = Patterns::empty;
        std::optional<std::uint8_t> angle{};
        std::array<std::optional<std::uint16_t>, 2> shapes{};  ///< By itself: as drawn, and propped.
    };

    std::uint16_t add(const Shape& shape) {
        if (shapes_.size() > UINT16_MAX)
            throw Error("the map's ground has over 65535 different 16 px cells; make it plainer");
        shapes_.push_back(shape);
        return static_cast<std::uint16_t>(shapes_.size() - 1);
    }

    std::uint16_t shape_by_itself(std::uint32_t number, bool needs_prop) {
        KnownTile& tile = tiles_[number];
        std::optional<std::uint16_t>& index = tile.shapes[needs_prop ? 1 : 0];
        if (index) return *index;
        const Mask mask = unflipped(map_.tiles[number]);
        const std::uint16_t top_row = flip_of(map_.tiles[number]) >= Flip::y ? mask.back() : mask.front();
        const Shape shape = shape_of(propped(mask, needs_prop ? top_row : 0), tile.angle);
        if (mask_of(shape) != mask) grown_.insert(tile.pattern);
        const auto [entry, is_new] = own_shapes_.try_emplace(shape, 0);
        if (is_new) entry->second = add(shape);
        return *(index = entry->second);
    }

    /// What the sensors that meet a layer meet in all, with a border of empty cells.
    const std::vector<Id>& ground_with(const GroundLayer& layer) {
        std::vector<Id>& ground = grounds_[static_cast<int>(layer.solid)][static_cast<int>(layer.paths)];
        if (!ground.empty()) return ground;
        ground.resize(static_cast<std::size_t>(stride_) * (map_.height + 2));
        for (const GroundLayer& other : layers_) {
            if (!other.accompanies(layer)) continue;
            const std::uint32_t* placed = other.map->cells.data();
            for (int row = 1; row <= map_.height; ++row) {
                Id* cell = &ground[row * stride_ + 1];
                for (const Id* end = cell + map_.width; cell != end; ++cell)
                    *cell = patterns_.unite(*cell, tiles_[*placed++].pattern);
            }
        }
        return ground;
    }

    std::uint16_t shape_among_neighbours(const GroundLayer& layer, std::size_t index) {
        const Id* middle = &ground_with(layer)[index + 2 * (index / map_.width) + stride_ + 1];
        Situation situation{};
        for (int row = 0; row < 3; ++row) std::copy_n(middle + (row - 1) * stride_ - 1, 3, &situation[3 * row]);
        // Layers that each have a part of a cell share one shape, but one that covers the rest keeps its own.
        const Id own = tiles_[layer.map->cells[index]].pattern;
        const auto is_all_of_it = [&](const GroundLayer& other) {
            return other.accompanies(layer) && tiles_[other.map->cells[index]].pattern == *middle;
        };
        if (own != *middle && std::any_of(layers_.begin(), layers_.end(), is_all_of_it)) situation[4] = own;
        if (layer.solid == Solid::top) {
            situation[9] = 0xFFFF;
        } else if (index >= static_cast<std::size_t>(map_.width)) {
            situation[9] = patterns_[situation[1]].rows.back() ^ 0xFFFFU;
        }

        // Maps repeat themselves, so the latest answers nearly always serve.
        const auto mix = [](std::uint32_t hash, Id id) { return (hash ^ id) * 0x9E3779B1U; };
        auto& [asked, answer] =
            recent_[std::accumulate(situation.begin(), situation.end(), 0U, mix) >> (32 - recent_bits)];
        if (asked != situation) answer = derive_shape(asked = situation);
        return answer;
    }

    std::uint16_t derive_shape(const Situation& situation) {
        const Mask& drawn = patterns_[situation[4]].rows;
        const auto props = static_cast<std::uint16_t>(drawn.front() & situation[9]);
        const auto [stored, is_new] = stored_.try_emplace(std::uint64_t{situation[4]} << 16 | props, Patterns::empty);
        if (is_new) stored->second = patterns_.find(mask_of(shape_of(propped(drawn, props), square_angle)));
        if (is_new && stored->second != situation[4]) grown_.insert(situation[4]);

        Neighbourhood cells{};
        for (std::size_t cell = 0; cell < cells.size(); ++cell) cells[cell] = &patterns_[situation[cell]];
        cells[4] = &patterns_[stored->second];
        const std::uint8_t angle = surface_angle(cells);
        const auto [entry, is_new_shape] = derived_.try_emplace(std::uint64_t{stored->second} << 8 | angle, 0);
        if (is_new_shape) entry->second = add(shape_of(cells[4]->rows, angle));
        return entry->second;
    }

    static constexpr int recent_bits = 14;

    const CellMap& map_;
    int stride_;
    std::vector<GroundLayer> layers_;
    Patterns patterns_;
    StatedAngles stated_;
    std::vector<KnownTile> tiles_;
    std::array<std::array<std::vector<Id>, 4>, 4> grounds_;  ///< By solidity and paths.
    std::vector<Shape> shapes_;
    std::map<Shape, std::uint16_t> own_shapes_;
    std::unordered_map<std::uint64_t, Id> stored_;              ///< What the games can store, by pattern and props.
    std::unordered_map<std::uint64_t, std::uint16_t> derived_;  ///< Shapes, by pattern and angle.
    std::vector<std::pair<Situation, std::uint16_t>> recent_{std::size_t{1} << recent_bits};
    std::set<Id> grown_;
};
}  // namespace

std::shared_ptr<Terrain> make_terrain(const CellMap& map, std::span<const Swapper> swappers,
                                      std::span<const Spring> springs, std::vector<std::string>& notes) {
    Level level{.columns = map.width,
                .rows = map.height,
                .swappers = swappers,
                .springs = springs,
                .first_column = map.first_column,
                .first_row = map.first_row};
    GroundMaker maker(map);
    std::vector<std::vector<Cell>> cells;
    for (const GroundLayer& layer : maker.layers()) {
        level.layers.push_back({cells.emplace_back(maker.cells_of(layer)), layer.paths});
    }
    level.shapes = maker.shapes();
    for (std::string& note : maker.notes()) notes.push_back(std::move(note));
    return std::make_shared<Terrain>(level);
}
}  // namespace subpixel::sonic
