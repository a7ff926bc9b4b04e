#pragma once
#include "plain/kinds/block.hpp"
#include "plain/kinds/box.hpp"
#include "plain/kinds/enemy.hpp"
#include "plain/kinds/hazard.hpp"
#include "plain/kinds/platform.hpp"
#include "plain/kinds/ring.hpp"
#include "plain/kinds/spikes.hpp"
#include "plain/kinds/spring.hpp"
#include "plain/state.hpp"
#include "subpixel/core/fixed.hpp"

// The order of a frame among plain objects.
namespace subpixel::sonic::plain {
template <class Contact>
void run_kind(Turn<Contact>& turn) {
    switch (turn.piece.kind) {
        case Kind::box:
            return run_box(turn);
        case Kind::platform:
            return run_platform(turn);
        case Kind::enemy:
            return run_enemy(turn);
        case Kind::hazard:
            return run_hazard(turn);
        case Kind::ring:
            return run_ring(turn);
        case Kind::spring:
            return run_spring(turn);
        case Kind::block:
        case Kind::spikes:
            if constexpr (std::is_same_v<Contact, mania::Contact>) {
                turn.piece.kind == Kind::block ? run_block(turn) : run_spikes(turn);
            }
    }
}

template <class Contact>
void run_object(Contact& sonic, int index, Head<Contact>& head, const World& world) {
    const Piece& piece = world.pieces[static_cast<std::size_t>(index)];
    std::uint8_t* gone = gone_bits(head);
    if (has_gone(piece, gone)) return;
    const Memory memory = head.memories.of(index);
    Turn<Contact> turn{sonic, world, piece, piece.after(head.clock + 1), memory};
    run_kind(turn);
    if (turn.memory.bits != memory.bits) head.memories.keep(index, turn.memory);
    if (!turn.gone) return;
    gone[piece.number / 8] |= byte(1 << piece.number % 8);
    if (piece.kind == Kind::enemy) ++head.destroyed;
}

/// Where an object must be to act on him: against his hitbox either way up, or in what a fall has just taken him
/// through.
inline Rect surroundings_of(const mania::Contact& sonic) {
    const Rect him = sonic.hitbox();
    const int y = sonic.player().y >> 16;
    const int reach = std::max(y - him.top, him.bottom - y) + 1;
    return {him.left - 1, y - reach - std::max(sonic.player().y_vel >> 16, 0), him.right + 1, y + reach};
}

/// On the Genesis an object acts from a little way off.
inline Rect surroundings_of(const genesis::Contact& sonic) { return grown(sonic.hitbox(), 16); }

/// In the list's order, which decides the outcome when he meets two. One that remembers him runs however far away it
/// is.
template <class Contact>
void run_objects(Contact& sonic, Head<Contact>& head, const World& world) {
    Rect area = surroundings_of(sonic);
    std::span<const std::uint16_t> candidates = world.grid.nearby(area);
    for (int from = 0;;) {
        const auto first = std::find_if(candidates.begin(), candidates.end(), [&](int index) {
            return world.reaches[index].overlaps(area) && index >= from;
        });
        const int index = std::min(first == candidates.end() ? Memories::none : int{*first}, head.memories.next(from));
        if (index == Memories::none) return;
        run_object(sonic, index, head, world);
        from = index + 1;

        const Rect now = surroundings_of(sonic);
        candidates = now == area ? std::span(first, candidates.end()) : world.grid.nearby(now);
        area = now;
    }
}

/// All of a frame but its end. `head` must be that of a whole State.
template <class Contact, class Rules>
Contact open_frame(Head<Contact>& head, Pad pad, const Rules& rules, const World& world) {
    // The rules can change under a run.
    if constexpr (requires { head.player.character; }) head.player.character = rules.character;
    Contact sonic = begin_frame(head.player, pad, rules, world, LevelSprings::skip);
    if (!head.player.dead) {
        run_objects(sonic, head, world);
        head.clock = head.clock + 1 < world.period ? head.clock + 1 : 0;
    }
    return sonic;
}

/// It is compiled once for all sizes of state.
template <class Contact, class Rules>
[[gnu::noinline, gnu::flatten]] Events play_frame(Head<Contact>& head, Pad pad, const Rules& rules,
                                                  const World& world) {
    return open_frame(head, pad, rules, world).end_frame(head.camera);
}
}  // namespace subpixel::sonic::plain
