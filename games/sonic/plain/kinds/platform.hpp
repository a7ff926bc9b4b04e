#pragma once
#include "plain/turn.hpp"

namespace subpixel::sonic::plain {
/// Solid from above only.
template <class Contact>
void run_platform(Turn<Contact>& turn) {
    turn.sonic.platform(turn.body, turn.memory);
}
}  // namespace subpixel::sonic::plain
