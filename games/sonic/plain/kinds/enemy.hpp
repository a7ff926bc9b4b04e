#pragma once
#include "plain/turn.hpp"

namespace subpixel::sonic::plain {
/// An attack destroys it, and any other touch hurts him.
template <class Contact>
void run_enemy(Turn<Contact>& turn) {
    if (!turn.sonic.touches(turn.body)) return;
    turn.gone = turn.sonic.is_attacking();
    turn.gone ? turn.sonic.rebound(turn.body) : void(turn.sonic.hurt(turn.body));
}
}  // namespace subpixel::sonic::plain
