#pragma once
#include "subpixel/adapter/stage.hpp"
#include "subpixel/sonic/plain.hpp"

// Objects in our own art, by what they do to the player.
namespace subpixel::sonic {
inline draw::Box box_of(const Rect& rect) {
    return {1.0 * rect.left, 1.0 * rect.top, 1.0 * (rect.right - rect.left), 1.0 * (rect.bottom - rect.top)};
}

/// Fills `rect` with an object of that kind, but for a spring, which is drawn with the terrain. `points` is for spikes.
void draw_object(draw::Picture& picture, plain::Kind kind, const Rect& rect, Direction points = Direction::up);

/// The engine's plain objects, if it has any, with the tracks of those that move and the outlines of those that are
/// gone.
void draw_plain_objects(draw::Picture& picture, draw::Box view, const Engine& engine, const void* state);
}  // namespace subpixel::sonic
