#pragma once
#include "plain/turn.hpp"

namespace subpixel::sonic::plain {
/// One of the terrain's springs, at its own place in the order.
template <class Contact>
void run_spring(Turn<Contact>& turn) {
    turn.sonic.spring(turn.world.terrain->springs()[turn.piece.number], turn.memory);
}
}  // namespace subpixel::sonic::plain
