#pragma once
#include "plain/world.hpp"
#include "subpixel/sonic/memories.hpp"

namespace subpixel::sonic::plain {
/// What every state among plain objects begins with. A bit for each object that can go follows it.
template <class Contact>
struct Head {
    typename Contact::State player{};
    typename Contact::Camera camera{};
    Memories memories{};
    std::uint32_t clock = 0;  ///< Frames played, within the world's period.
    std::uint32_t destroyed = 0;
};

template <class Contact, std::size_t Bytes>
struct State {
    Head<Contact> head{};
    std::array<std::uint8_t, Bytes> gone{};
};

/// The bits that follow a state's head.
template <class Contact>
std::uint8_t* gone_bits(Head<Contact>& head) {
    return reinterpret_cast<std::uint8_t*>(&head + 1);
}

constexpr bool has_gone(const Piece& piece, const std::uint8_t* gone) {
    return can_go(piece.kind) && (gone[piece.number / 8] >> piece.number % 8 & 1) != 0;
}
}  // namespace subpixel::sonic::plain
