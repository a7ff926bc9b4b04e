#pragma once
#include "plain/turn.hpp"

namespace subpixel::sonic::plain {
/// Mania's invisible block.
template <class Contact>
void run_block(Turn<Contact>& turn) {
    turn.sonic.block(turn.body);
}
}  // namespace subpixel::sonic::plain
