#pragma once
#include <cstdint>
#include <optional>
#include <string>

#include "subpixel/core/engine.hpp"
#include "subpixel/draw/picture.hpp"

namespace subpixel {
struct Look {
    std::uint32_t overlays = 0;  ///< Bit n turns on the adapter's overlay n.
    bool ghost = false;          ///< A pale double of the player, with nothing else.
    std::size_t frame = 0;       ///< For animation that the state does not drive.

    [[nodiscard]] constexpr bool shows(int overlay) const { return (overlays >> overlay & 1U) != 0; }
};

/// How one loaded scenario looks. Coordinates are the game's pixels.
class Stage {
public:
    virtual ~Stage() = default;

    [[nodiscard]] virtual draw::Box extent() const = 0;
    /// The backdrop and whatever never moves, as far as `view` shows it. The cost follows the view, not the level.
    virtual void draw_level(draw::Picture& picture, draw::Box view, Look look) const = 0;
    /// The player and whatever else depends on the state.
    virtual void draw_state(draw::Picture& picture, draw::Box view, const Engine& engine, const void* state,
                            Look look) const = 0;

    /// The point that the camera follows and a path passes through; nothing in a game without one.
    [[nodiscard]] virtual std::optional<draw::Point> focus(const void* state) const = 0;
    /// What the user should know about a route through this state: a zip, or an object that we leave out. The text is
    /// the same for as long as the cause is.
    [[nodiscard]] virtual std::optional<std::string> caution(const void* /*state*/) const { return {}; }
};
}  // namespace subpixel
