#include "search/distance_field.hpp"

#include <array>
#include <queue>

namespace subpixel::sonic {
namespace {
constexpr std::int32_t unreached = 1 << 21;

int cells_between(int low, int high) { return std::max(1, ((high - 1) >> 4) - (low >> 4) + 1); }
}  // namespace

/// Dijkstra's search, outwards from the goal.
class DistanceField::Flood {
public:
    Flood(DistanceField& field, const World& world) : field_(field), world_(world), terrain_(*world.terrain) {}

    void start_in(Area goal) {
        const auto column = [&](int x) { return std::clamp((x >> 4) - field_.first_column_, 0, field_.columns_ - 1); };
        const auto row = [&](int y) { return std::clamp((y >> 4) - field_.first_row_, 0, field_.rows_ - 1); };
        for (int y = row(goal.top); y <= row(goal.bottom); ++y) {
            for (int x = column(goal.left); x <= column(goal.right); ++x) {
                for (const bool path_b : {false, true}) reach({x, y, path_b}, 0);
            }
        }
    }

    void spread() {
        while (!queue_.empty()) {
            const auto [distance, node] = queue_.top();
            queue_.pop();
            if (distance > field_.slopes_[node].distance) continue;
            const auto cell = static_cast<int>(node / 2);
            const Spot to{cell % field_.columns_, cell / field_.columns_, node % 2 != 0};
            for (const auto [right, down] : moves) reach_neighbour(to, right, down, distance);
        }
    }

    void find_slopes() {
        for (int row = 0; row < field_.rows_; ++row) {
            for (int column = 0; column < field_.columns_; ++column) {
                for (const bool path_b : {false, true}) {
                    Slope& slope = field_.slopes_[field_.node(column, row, path_b)];
                    slope.right = slope_along({column, row, path_b}, 1, 0);
                    slope.down = slope_along({column, row, path_b}, 0, 1);
                }
            }
        }
    }

private:
    struct Spot {
        int column, row;
        bool path_b;
    };
    using Entry = std::pair<std::int32_t, std::size_t>;
    static constexpr std::array<std::array<int, 2>, 8> moves{
        {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

    [[nodiscard]] std::int16_t x_of(Spot spot) const {
        return static_cast<std::int16_t>((spot.column + field_.first_column_) * tile_size + tile_size / 2);
    }
    [[nodiscard]] std::int16_t y_of(Spot spot) const {
        return static_cast<std::int16_t>((spot.row + field_.first_row_) * tile_size + tile_size / 2);
    }
    [[nodiscard]] std::int32_t& distance_at(Spot spot) const {
        return field_.slopes_[field_.node(spot.column, spot.row, spot.path_b)].distance;
    }

    [[nodiscard]] bool path_after(Spot from, Spot to) const {
        if (terrain_.swappers().empty()) return from.path_b;
        return terrain_.path_after(from.path_b, x_of(from), y_of(from), x_of(to), y_of(to), false);
    }

    /// A platform that can be jumped through stops only a fall.
    [[nodiscard]] bool is_blocked(Spot to, int down) const {
        const auto is = [&](Solid solid) {
            return terrain_.is_solid(Terrain::plane(to.path_b, solid), x_of(to), y_of(to));
        };
        return is(Solid::sides) || (down > 0 && is(Solid::top));
    }

    [[nodiscard]] int cost_of_move(Spot to, int right, int down) const {
        constexpr int climb = 8, wet = 8, solid = 400;  // On top of the cell's own length.
        const int length = tile_size + (down < 0 ? climb : 0);
        const bool cuts_corner = right != 0 && down != 0 && is_blocked({to.column - right, to.row, to.path_b}, down) &&
                                 is_blocked({to.column, to.row - down, to.path_b}, 0);
        if (cuts_corner || is_blocked(to, down)) return length + solid;
        return world_.water_y && y_of(to) > *world_.water_y ? length + wet : length;
    }

    void reach(Spot spot, std::int32_t distance) {
        if (distance >= distance_at(spot)) return;
        distance_at(spot) = distance;
        queue_.emplace(distance, field_.node(spot.column, spot.row, spot.path_b));
    }

    /// The cell from which a move by `right` and `down` ends at `to`, on each path that the swappers turn into its.
    void reach_neighbour(Spot to, int right, int down, std::int32_t distance) {
        if (!field_.has(to.column - right, to.row - down)) return;
        for (const bool path_b : {false, true}) {
            const Spot from{to.column - right, to.row - down, path_b};
            if (distance_at(from) > distance && path_after(from, to) == to.path_b)
                reach(from, distance + cost_of_move(to, right, down));
        }
    }

    /// Towards the better of the two neighbours on an axis, or 0 if neither is nearer.
    [[nodiscard]] std::int8_t slope_along(Spot from, int right, int down) const {
        const auto gain = [&](int way) {
            Spot to{from.column + way * right, from.row + way * down, from.path_b};
            if (right != 0 && is_blocked(to, 0)) --to.row;  // A hillside is no wall.
            if (!field_.has(to.column, to.row)) return 0;
            to.path_b = path_after(from, to);
            if (is_blocked(to, way * down)) return 0;
            return std::clamp(distance_at(from) - distance_at(to), 0, tile_size);
        };
        const int forwards = gain(1), backwards = gain(-1);
        return static_cast<std::int8_t>(forwards >= backwards ? forwards : -backwards);
    }

    DistanceField& field_;
    const World& world_;
    const Terrain& terrain_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

bool DistanceField::suits(const World& world) {
    constexpr int most_cells = 1 << 18;  // A Genesis act has at most half as many.
    return cells_between(world.left, world.right) <= most_cells / cells_between(world.top, world.bottom);
}

DistanceField::DistanceField(const World& world, Area goal)
    : first_column_(world.left >> 4),
      first_row_(world.top >> 4),
      columns_(cells_between(world.left, world.right)),
      rows_(cells_between(world.top, world.bottom)),
      slopes_(node(0, rows_, false), Slope{unreached, 0, 0}) {
    Flood flood(*this, world);
    flood.start_in(goal);
    flood.spread();
    flood.find_slopes();
}
}  // namespace subpixel::sonic
