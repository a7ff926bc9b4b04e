#pragma once
#include <span>

#include "subpixel/adapter/cue.hpp"
#include "subpixel/draw/picture.hpp"

namespace subpixel {
/// Follows a point, with the lag and shake that a game's cues ask for.
class Camera {
public:
    /// It forgets anything older than this many steps, so a replay of that many finds its place after a seek.
    static constexpr std::size_t memory = 120;

    /// It is never further from the point than `reach` on either axis.
    Camera(draw::Point focus, draw::Point reach) : centre_(focus), focus_(focus), reach_(reach) {}

    void step(draw::Point focus, std::span<const Cue> cues, Events events);

    [[nodiscard]] draw::Point centre() const { return centre_; }
    /// To add on both axes, after the view has been kept inside the level.
    [[nodiscard]] int shake() const { return shake_; }

private:
    draw::Point centre_;
    draw::Point focus_;
    draw::Point reach_;
    int lag_ = 0;
    int shake_ = 0;
};

/// `view` moved to lie inside `extent`, or centred on it along an axis where it is the larger.
draw::Box keep_inside(draw::Box view, draw::Box extent);
}  // namespace subpixel
