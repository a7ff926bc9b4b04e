#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "subpixel/core/engine.hpp"
#include "subpixel/draw/art.hpp"
#include "subpixel/draw/picture.hpp"

namespace subpixel {
struct Look {
    std::uint32_t overlays = 0;  ///< Bit n turns on the adapter's overlay n.
    bool ghost = false;          ///< A pale double of the player, with nothing else.
    std::size_t frame = 0;       ///< For animation that the state does not drive.
    bool over_art =
        false;  ///< The level's own art is beneath, so the backdrop is left out and the ground is an overlay.

    [[nodiscard]] constexpr bool shows(int overlay) const { return (overlays >> overlay & 1U) != 0; }
};

/// A layer of a map that a scenario's `solid` can name.
struct LayerChoice {
    std::string name;
    bool solid = false;
};

/// One part of what a step worked out: what the game does, and the sum or the values that it gave.
struct Working {
    std::string words;
    std::string figures;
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
    /// The level's own pictures; nothing if it has none, or the view is too wide for them.
    [[nodiscard]] virtual std::optional<draw::Art> art(draw::Box /*view*/) const { return {}; }
    [[nodiscard]] virtual std::vector<LayerChoice> layers() const { return {}; }

    /// The point that the camera follows and a path passes through; nothing in a game without one.
    [[nodiscard]] virtual std::optional<draw::Point> focus(const void* state) const = 0;
    /// What the user should know about a route through this state: a zip, or an object that we leave out. The text is
    /// the same for as long as the cause is.
    [[nodiscard]] virtual std::optional<std::string> caution(const void* /*state*/) const { return {}; }
    /// The object, modelled or not, that is likeliest to be acting on the player, such as "monitor at (1200, 640)".
    [[nodiscard]] virtual std::optional<std::string> nearest_object(const void* /*state*/) const { return {}; }
    /// The parts of the step from `state` under `input`, in order, if it does something that the game can explain.
    [[nodiscard]] virtual std::vector<Working> explain(const Engine& /*engine*/, const void* /*state*/,
                                                       Input /*input*/) const {
        return {};
    }
    /// How many of the level's objects the engine does not run.
    [[nodiscard]] virtual std::size_t objects_left_out() const { return 0; }
};
}  // namespace subpixel
