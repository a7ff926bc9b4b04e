#pragma once
#include <algorithm>
#include <concepts>
#include <cstdint>
#include <span>
#include <string_view>

#include "subpixel/sonic/world.hpp"

/// What objects do to a player. `genesis` and `mania` have the same names for all of it:
///
///     auto sonic = mania::begin_frame(player, pad, rules, world);
///     lift.move_by(0, -1);
///     sonic.platform(lift, lift_memory);
///     if (sonic.touches(badnik)) sonic.is_attacking() ? sonic.rebound(badnik) : void(sonic.hurt(badnik));
///     const Events events = sonic.end_frame(camera);
///
/// Besides `Contact`, each namespace has:
///
///     Contact begin_frame(State&, Pad, const Rules&, const World&, LevelSprings = LevelSprings::run)
///     Camera camera_on(const State&, const World&)
///     Pose pose_of(const State&, const Rules&)
///     std::optional<Surface> probe(const World&, int x, int y, Direction, bool path_b = false)
namespace subpixel::sonic {
/// Whole pixels. `right` and `bottom` are the first column and row outside it.
struct Rect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    [[nodiscard]] constexpr bool overlaps(const Rect& other) const {
        // Counted without branches, which a list of nearby objects would defeat.
        return int{left < other.right} + int{right > other.left} + int{top < other.bottom} + int{bottom > other.top} ==
               4;
    }
    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

/// An object's rectangle, where it is on this frame, and the move that brought it there. A body that stops has to be
/// told so, by a move of nothing. Its size and place are always in range, so no contact routine can fail.
class Body {
public:
    /// One pixel, in the unit of the members that have `fine` in their names.
    static constexpr std::int64_t pixel = 0x10000;
    /// No edge is made further than this from 0, and moving stops the top left corner there.
    static constexpr int range = 32768;

    /// From its top left corner, in pixels. Throws Error if it has no size or reaches out of range.
    Body(int left, int top, int width, int height);

    /// From its centre and half sizes, as the Genesis games have it. A half size of 0 counts as 1.
    static constexpr Body around(std::int16_t x, std::int16_t y, std::uint8_t half_width, std::uint8_t half_height) {
        const int across = std::max<int>(half_width, 1);
        const int down = std::max<int>(half_height, 1);
        return Body(Rect{x - across, y - down, x + across, y + down});
    }

    /// Makes this frame's move, in 1/65536 pixel.
    constexpr void move_finely(std::int32_t x_vel, std::int32_t y_vel) {
        x_.move(x_vel);
        y_.move(y_vel);
    }
    /// Makes this frame's move, in pixels.
    constexpr void move_by(int dx, int dy) {
        x_.move(dx * pixel);
        y_.move(dy * pixel);
    }
    /// Makes this frame's move, by where it takes the top left corner.
    constexpr void move_to(int left, int top) {
        x_.move(left * pixel - x_.place);
        y_.move(top * pixel - y_.place);
    }

    [[nodiscard]] constexpr Rect rect() const { return {left(), top(), left() + width(), top() + height()}; }
    /// Where it was before this frame's move.
    [[nodiscard]] constexpr Rect last_rect() const {
        return {x_.last(), y_.last(), x_.last() + width(), y_.last() + height()};
    }
    [[nodiscard]] constexpr int left() const { return x_.now(); }
    [[nodiscard]] constexpr int top() const { return y_.now(); }
    [[nodiscard]] constexpr int width() const { return x_.size; }
    [[nodiscard]] constexpr int height() const { return y_.size; }
    /// The centre, with half of an odd size rounded down.
    [[nodiscard]] constexpr int x() const { return left() + width() / 2; }
    [[nodiscard]] constexpr int y() const { return top() + height() / 2; }
    /// The whole pixels of this frame's move.
    [[nodiscard]] constexpr int dx() const { return x_.now() - x_.last(); }
    [[nodiscard]] constexpr int dy() const { return y_.now() - y_.last(); }

    [[nodiscard]] constexpr std::int64_t fine_x() const { return x_.place + width() / 2 * pixel; }
    [[nodiscard]] constexpr std::int64_t fine_y() const { return y_.place + height() / 2 * pixel; }
    [[nodiscard]] constexpr std::int32_t fine_dx() const { return x_.moved; }
    [[nodiscard]] constexpr std::int32_t fine_dy() const { return y_.moved; }

private:
    struct Axis {
        std::int64_t place = 0;
        std::int32_t moved = 0;
        int size = 0;

        [[nodiscard]] constexpr int now() const { return static_cast<int>(place >> 16); }
        [[nodiscard]] constexpr int last() const { return static_cast<int>((place - moved) >> 16); }
        constexpr void move(std::int64_t by) {
            const std::int64_t end = std::clamp(place + by, -range * pixel, range * pixel);
            moved = static_cast<std::int32_t>(std::clamp<std::int64_t>(end - place, -INT32_MAX, INT32_MAX));
            place = end;
        }
    };

    explicit constexpr Body(const Rect& rect)
        : x_{rect.left * pixel, 0, rect.right - rect.left}, y_{rect.top * pixel, 0, rect.bottom - rect.top} {}

    Axis x_;
    Axis y_;
};

/// The top of a sloped platform: for each column of its body, from the left, how many pixels the surface lies above the
/// body's bottom. Fewer entries than columns are spread evenly over them, and with none it is flat.
using Heights = std::span<const std::uint8_t>;

/// What one object remembers of one player, such as being stood on or pushed. Keep one for each pair, start it empty
/// and pass it to the same routine on every frame. An object that is far from him may be skipped while this is empty.
struct Memory {
    std::uint16_t bits = 0;  ///< Their meaning is the engine's own.

    [[nodiscard]] constexpr bool empty() const { return bits == 0; }
};

/// The side of an object that he is against. It is `top` on every frame that he stands there.
enum class Side : std::uint8_t { none, top, bottom, left, right, crushed };

/// The Genesis engine treats them all as `blue`.
enum class Shield : std::uint8_t { none, blue, fire, lightning, bubble };

/// Whether `begin_frame` ends by running the terrain's springs, or leaves them to be placed among the caller's objects.
enum class LevelSprings : std::uint8_t { run, skip };

/// How to draw him.
struct Pose {
    int animation = 0;        ///< The game's own number for it.
    std::string_view name{};  ///< Such as `idle`, `walk`, `run`, `ball`, `push` or `hurt`.
    int frame = 0;            ///< Within the animation, from 0.
    int rotation = 0;         ///< As he is drawn: clockwise, in 512ths of a turn.
    bool facing_left = false;
    bool visible = true;  ///< He blinks after a hit.
    Rect hitbox{};        ///< In the level.
};

/// What `probe` finds. It looks one tile ahead of a point and one behind it, at least.
struct Surface {
    int distance = 0;  ///< The free pixels between the point and the surface; negative if the point is inside.
    std::uint8_t angle = 0;
};

/// One player's open frame, from `begin_frame` to `end_frame`. It points to the player, the rules and the world, which
/// must stay where they are, and it may be copied and stored. Routines may be called in any order and any number of
/// times; each sees what the earlier ones did. None but `respawn` does anything to a dead player.
template <class C>
concept ContactLayer =
    std::is_trivially_copyable_v<C> &&
    requires(C sonic, const C seen, typename C::Camera camera, const Body body, Memory memory, const Spring spring) {
        { seen.player() } -> std::same_as<const typename C::State&>;
        // Where he is now, for finding the objects that are near.
        { seen.hitbox() } -> std::same_as<Rect>;

        // Solid on every side, solid from above, and solid from above with a shaped top. They carry him as they move.
        { sonic.box(body, memory) } -> std::same_as<Side>;
        { sonic.platform(body, memory) } -> std::same_as<Side>;
        { sonic.slope(body, Heights{}, memory) } -> std::same_as<Side>;
        // A whole spring, which says whether it fired; and its throw alone, wherever he is.
        { sonic.spring(spring, memory) } -> std::same_as<bool>;
        sonic.throw_from(spring);

        { seen.touches(body) } -> std::same_as<bool>;
        { seen.is_attacking() } -> std::same_as<bool>;
        // The bounce off an enemy that he has destroyed.
        sonic.rebound(body);
        // Costs him his shield, his rings or his life. It is false if he cannot be hurt now.
        { sonic.hurt(body) } -> std::same_as<bool>;
        sonic.kill();
        // A new life, standing with his centre at a pixel. Make the camera afresh with `camera_on`.
        sonic.respawn(0, 0);
        // In pixels, keeping his subpixels and speeds; and in 1/65536 pixel, rounded down to the engine's own unit.
        sonic.move_by(0, 0);
        sonic.move_finely(0, 0);

        // A whole ring, which says whether he took it.
        { sonic.ring(0, 0) } -> std::same_as<bool>;
        { seen.rings() } -> std::same_as<int>;
        sonic.give_rings(1);
        sonic.give_shield(Shield::blue);
        sonic.give_speed_shoes();
        sonic.give_invincibility();
        // What a large bubble does.
        sonic.give_air();

        // Everything that happened since `begin_frame`. The handle is spent after this.
        { sonic.end_frame() } -> std::same_as<Events>;
        { sonic.end_frame(camera) } -> std::same_as<Events>;
        { camera.view() } -> std::same_as<Rect>;
    };
}  // namespace subpixel::sonic
