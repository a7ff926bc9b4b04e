#pragma once
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

/// A level as plain arrays. y grows downwards. An angle is a byte: 0 is a floor, 64 a wall with the solid on its left,
/// 128 a ceiling, and 224 a floor that climbs to the right at 45 degrees.
namespace subpixel::sonic {
inline constexpr int tile_size = 16;

/// An odd angle is a flag: the tile counts as square to whoever meets it.
inline constexpr std::uint8_t square_angle = 255;

/// The collision of one tile, as the Genesis games store it.
struct Shape {
    /// Solid pixels in each column from the left: n rising from the bottom, or -n hanging from the top.
    std::array<std::int8_t, tile_size> heights{};
    /// The same for each row from the top: n against the right edge, or -n against the left.
    std::array<std::int8_t, tile_size> widths{};
    std::uint8_t angle = square_angle;

    friend bool operator==(const Shape&, const Shape&) = default;
    friend bool operator<(const Shape& a, const Shape& b) {
        return std::tie(a.heights, a.widths, a.angle) < std::tie(b.heights, b.widths, b.angle);
    }
};

/// A tile's rows from the top. Bit n is set where column n is solid.
using Mask = std::array<std::uint16_t, tile_size>;

/// The shape that covers a mask. A shape's runs must touch an edge, so holes are filled, a floating column grows
/// downwards and a floating row grows to the nearer side. Without `angle`, it is that of the line through the surface.
Shape shape_of(const Mask& mask, std::optional<std::uint8_t> angle = {});
/// The pixels that a shape's heights cover.
Mask mask_of(const Shape& shape);

/// Which sensors see a cell. Feet use `top`, so `top` alone is a one-way platform; walls and ceilings need `sides`.
enum class Solid : std::uint8_t { none, top, sides, all };
enum class Flip : std::uint8_t { none, x, y, both };

struct Cell {
    std::uint16_t shape = 0;  ///< An index into `Level::shapes`.
    Solid solid = Solid::none;
    Flip flip = Flip::none;
};

/// The player collides with one of two paths at a time, which is how a loop crosses itself.
enum class Paths : std::uint8_t { a = 1, b, both };

struct Layer {
    std::span<const Cell> cells{};  ///< `columns` x `rows`, row by row.
    Paths paths = Paths::both;
};

/// A line that changes the path of a player whose centre crosses it.
struct Swapper {
    int x = 0;  ///< The middle of the line, in pixels.
    int y = 0;
    int radius = 32;          ///< Half its length.
    bool horizontal = false;  ///< It lies flat, and is crossed by moving in y.
    bool b_before = false;    ///< Crossing towards smaller x (or y) gives path b rather than a.
    bool b_after = false;     ///< The same towards larger x (or y).
    bool grounded_only = false;
};

struct Spring {
    /// The way it throws the player.
    enum class Aim : std::uint8_t { up, down, left, right, up_left, up_right, down_left, down_right };

    int x = 0;  ///< Its centre, in pixels.
    int y = 0;
    Aim aim = Aim::up;
    bool red = false;  ///< Red is stronger than yellow.
    // Options that Sonic 2's levels use, read from its code; no recording has them.
    bool cancels_drift = false;    ///< A straight spring zeroes the speed across its aim.
    bool twirls = false;           ///< The somersault, which leaves a ground speed of 1.
    std::optional<bool> path_b{};  ///< The path that it puts him on.

    /// The aim along each axis: -1, 0 or +1.
    [[nodiscard]] constexpr int way_x() const { return aim < Aim::left ? 0 : static_cast<int>(aim) % 2 * 2 - 1; }
    [[nodiscard]] constexpr int way_y() const { return std::array{-1, 1, 0, 0, -1, -1, 1, 1}[static_cast<int>(aim)]; }
    [[nodiscard]] constexpr int half_width() const { return way_y() == 0 ? 8 : 16; }
    [[nodiscard]] constexpr int half_height() const { return way_x() == 0 ? 8 : way_y() == 0 ? 14 : 16; }
};

/// The most swappers that a level may have, and the most springs.
inline constexpr int max_objects = 2047;

/// What a Terrain is made from. Nothing here needs to outlive the Terrain's constructor.
struct Level {
    int columns = 0;
    int rows = 0;
    std::span<const Shape> shapes{};
    std::vector<Layer> layers{};  ///< Where layers overlap, the cell is solid wherever any of them is.
    std::span<const Swapper> swappers{};
    std::span<const Spring> springs{};
    /// Sensors beyond an edge see the opposite one, as in the cartridges, instead of nothing. It needs `columns` and
    /// `rows` to be powers of two.
    bool repeats = false;
    /// Where the first cell lies, for a level that reaches left of x = 0 or above y = 0.
    int first_column = 0;
    int first_row = 0;
};
}  // namespace subpixel::sonic
