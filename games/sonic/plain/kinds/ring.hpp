#pragma once
#include "plain/turn.hpp"

namespace subpixel::sonic::plain {
/// Once taken it stays so, and those that he loses are not scattered.
template <class Contact>
void run_ring(Turn<Contact>& turn) {
    turn.gone = turn.sonic.ring(turn.body.x(), turn.body.y());
}
}  // namespace subpixel::sonic::plain
