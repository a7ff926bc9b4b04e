#pragma once
#include "angles.hpp"
#include "plain/turn.hpp"

namespace subpixel::sonic::plain {
/// Mania's spikes: a block whose pointed side hurts him unless he is moving away from it.
template <class Contact>
void run_spikes(Turn<Contact>& turn) {
    // In the order of Direction.
    constexpr std::array pointed_sides{Side::bottom, Side::left, Side::top, Side::right};
    const Direction points = turn.piece.points;
    if (turn.sonic.block(turn.body, points == Direction::down) != pointed_sides[static_cast<std::size_t>(points) % 4])
        return;
    const mania::State& player = turn.sonic.player();
    const bool moves_away = sign_of(points) * (is_vertical(points) ? player.y_vel : player.x_vel) > 0;
    if (!moves_away && player.doom == mania::Doom::none) turn.sonic.hurt(turn.body);
}
}  // namespace subpixel::sonic::plain
