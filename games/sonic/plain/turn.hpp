#pragma once
#include "plain/world.hpp"

namespace subpixel::sonic::plain {
/// One object's turn in a frame, in either engine.
template <ContactLayer Contact>
struct Turn {
    Contact& sonic;
    const World& world;
    const Piece& piece;
    Body body;  ///< After this frame's move.
    Memory memory;
    bool gone = false;
};
}  // namespace subpixel::sonic::plain
