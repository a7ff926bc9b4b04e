#pragma once
#include <cstddef>
#include <new>
#include <type_traits>
#include <utility>

#include "subpixel/core/fixed.hpp"
#include "subpixel/sonic/act.hpp"

namespace subpixel::sonic::act {
/// What comes of a player's touching an object.
enum class Touch : std::uint8_t {
    none,
    enemy,      ///< An attack destroys it; anything else hurts him.
    harmful,    ///< It hurts him.
    special,    ///< Its kind's `touched` is called.
    own_shape,  ///< Its kind's `touched` is called wherever he is, and makes its own test.
};

/// Room for a struct that only one kind of object, or one zone, understands. A slot can be read as the wrong kind, and
/// a state can come from outside, so any bytes must do: such a struct holds integers only, and indexes nothing
/// unchecked.
template <std::size_t Size>
class Scratch {
public:
    template <class T>
    [[nodiscard]] T& as() {
        static_assert(sizeof(T) <= Size && alignof(T) <= 2 && std::is_trivially_copyable_v<T>);
        return *std::launder(reinterpret_cast<T*>(bytes_));
    }
    template <class T>
    [[nodiscard]] const T& as() const {
        return const_cast<Scratch*>(this)->as<T>();
    }

private:
    alignas(2) std::byte bytes_[Size]{};
};

/// One slot. A free one is all zeros.
struct Object {
    std::uint8_t id = 0;
    /// Where it is in its life, or which part of a larger thing it is. Every kind starts at 0, which sets it up.
    std::uint8_t stage = 0;
    std::uint8_t subtype = 0;
    bool flip_x : 1 = false;
    bool flip_y : 1 = false;
    /// As of the last frame on which it called `Act::draw`.
    bool on_screen : 1 = false;
    bool has_height : 1 = false;  ///< `on_screen` goes by `half_height`, and not by a margin round the screen.
    bool no_balancing : 1 = false;
    std::uint8_t unused : 3 = 0;

    std::int16_t x = 0;
    std::int16_t y = 0;
    std::uint8_t x_sub = 0;
    std::uint8_t y_sub = 0;
    std::int16_t x_vel = 0;
    std::int16_t y_vel = 0;

    Role role = Role::none;
    std::uint8_t half_width = 0;  ///< For being on screen and for balancing on.
    std::uint8_t half_height = 0;
    Touch touch = Touch::none;
    std::uint8_t touch_half_width = 0;
    std::uint8_t touch_half_height = 0;

    std::array<Memory, 2> memories{};
    std::uint16_t placement = 0;  ///< Its index in the world's list, where 0 stands for all that are not placed.
    std::int16_t timer = 0;
    Scratch<12> own{};

    template <class Stage>
    [[nodiscard]] bool is(Stage which) const {
        return stage == static_cast<std::uint8_t>(which);
    }
    template <class Stage>
    void become(Stage which) {
        stage = static_cast<std::uint8_t>(which);
    }

    /// For a kind with no other stages: true on its first frame only.
    bool starts() { return std::exchange(stage, 1) == 0; }

    void shape(Role as, int across, int down) {
        role = as;
        half_width = byte(across);
        half_height = byte(down);
    }
    void touch_as(Touch kind, int across, int down) {
        touch = kind;
        touch_half_width = byte(across);
        touch_half_height = byte(down);
    }

    void place(int new_x, int new_y) {
        x = word(new_x);
        y = word(new_y);
    }
    void shift(int dx, int dy) { place(x + dx, y + dy); }
    void launch(int new_x_vel, int new_y_vel) {
        x_vel = word(new_x_vel);
        y_vel = word(new_y_vel);
    }
    void accelerate(int pull) { y_vel = word(y_vel + pull); }
    void move() {
        shift((x_sub + x_vel) >> 8, (y_sub + y_vel) >> 8);
        x_sub = byte(x_sub + x_vel);
        y_sub = byte(y_sub + y_vel);
    }
    void turn_round() {
        flip_x = !flip_x;
        x_vel = word(-x_vel);
    }

    /// Counts the timer down, and says whether it has gone below 0.
    bool runs_out() {
        timer = word(timer - 1);
        return timer < 0;
    }
    /// Counts the timer up, and gives the count.
    int age() { return timer = word(timer + 1); }

    /// +1 if it is mirrored, which for most badniks means facing right; else -1.
    [[nodiscard]] int way() const { return flip_x ? 1 : -1; }
    [[nodiscard]] Rect box() const { return {x - half_width, y - half_height, x + half_width, y + half_height}; }
    [[nodiscard]] Rect touch_box() const {
        return {x - touch_half_width, y - touch_half_height, x + touch_half_width, y + touch_half_height};
    }
};
static_assert(sizeof(Object) == 40);

constexpr Rect square(int x, int y, int half_size) {
    return {x - half_size, y - half_size, x + half_size, y + half_size};
}
}  // namespace subpixel::sonic::act
