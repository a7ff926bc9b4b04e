#pragma once
#include <cstdint>

#include "subpixel/core/engine.hpp"
#include "subpixel/core/fixed.hpp"
#include "subpixel/sonic/world.hpp"

// What both engines do alike with the pad and the swappers.
namespace subpixel::sonic {
inline constexpr Pad sideways = button::left | button::right;
inline constexpr Pad read_buttons = button::directions | button::abc;

/// The tallest level ends where coordinates wrap. Death comes a little sooner there, or a fall would go on from the
/// top.
inline constexpr int deepest_bottom = 32768 - 128;

/// Remembers the jump buttons, and says whether any of them has just gone down.
constexpr bool take_press(std::uint8_t& jump_buttons, Pad pad) {
    const Pad held = pad & button::abc;
    const bool pressed = !held.without({jump_buttons}).empty();
    jump_buttons = byte(held.bits);
    return pressed;
}

/// The three jump buttons do the same, so a search needs one way to go on holding and one way to press afresh. Each is
/// a single button, which leaves the others free for the next frame, or nothing if the pad cannot do it.
struct JumpChoices {
    Pad hold;
    Pad press;

    constexpr JumpChoices(std::uint8_t jump_buttons, Allowed allowed)
        : hold(first_of(allowed.buttons & Pad{jump_buttons} & button::abc)),
          press(first_of((allowed.buttons & button::abc).without({jump_buttons}))) {}

    /// Some jump button, where it does not matter whether that is a press.
    [[nodiscard]] constexpr Pad either() const { return hold.empty() ? press : hold; }

private:
    static constexpr Pad first_of(Pad pad) { return {static_cast<std::uint16_t>(pad.bits & -pad.bits)}; }
};

/// Offers each combination of `directions` with no jump button, and with one held or pressed if asked.
constexpr void offer_jumps(Moves& moves, std::uint8_t jump_buttons, Pad directions, bool hold, bool press) {
    const JumpChoices jump(jump_buttons, moves.allowed());
    const Pad first = press ? jump.press : Pad{};
    const Pad second = !hold ? Pad{} : press ? jump.hold : jump.either();
    moves.offer_all(directions);
    if (!first.empty()) moves.offer_all(directions, first);
    if (!second.empty()) moves.offer_all(directions, second);
}

/// A swapper's side follows from where it last saw the player, so the state needs no bit for each.
template <class State>
Events cross_swappers(State& state, const Terrain& terrain, std::int16_t x, std::int16_t y) {
    if (terrain.swappers().empty()) return {};
    const bool path_b = terrain.path_after(state.path_b, state.swapper_x, state.swapper_y, x, y, state.airborne);
    state.swapper_x = x;
    state.swapper_y = y;
    if (path_b == state.path_b) return {};
    state.path_b = path_b;
    return event::path_swapped;
}

/// A player who starts exactly on a swapper's line counts as before it, though from then on he counts as after.
template <class State>
void meet_swappers(State& state, int x, int y) {
    state.swapper_x = word(x - 1);
    state.swapper_y = word(y - 1);
}
}  // namespace subpixel::sonic
