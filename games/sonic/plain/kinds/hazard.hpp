#pragma once
#include "plain/turn.hpp"

namespace subpixel::sonic::plain {
/// It hurts him, attacking or not.
template <class Contact>
void run_hazard(Turn<Contact>& turn) {
    if (turn.sonic.touches(turn.body)) turn.sonic.hurt(turn.body);
}
}  // namespace subpixel::sonic::plain
