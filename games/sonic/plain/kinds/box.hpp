#pragma once
#include "plain/turn.hpp"

namespace subpixel::sonic::plain {
/// Solid on every side.
template <class Contact>
void run_box(Turn<Contact>& turn) {
    turn.sonic.box(turn.body, turn.memory);
}
}  // namespace subpixel::sonic::plain
