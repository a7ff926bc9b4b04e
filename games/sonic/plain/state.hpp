#pragma once
#include "plain/world.hpp"

namespace subpixel::sonic::plain {
/// The memories that are not empty, which are those of the few objects that he is touching.
class Memories {
public:
    static constexpr int none = 0xFFFF;

    /// The least index, from `from` on, of an object that remembers something.
    [[nodiscard]] int next(int from) const {
        for (const Slot slot : slots_) {
            if (slot.object >= from) return slot.object;
        }
        return none;
    }

    [[nodiscard]] Memory of(int object) const {
        const auto* slot =
            std::find_if(slots_.data(), &slots_.back(), [&](Slot each) { return each.object >= object; });
        return slot->object == object ? slot->memory : Memory{};
    }

    /// With every slot taken the object forgets, which needs five of them in contact at once.
    void keep(int object, Memory memory) {
        auto slot = std::find_if(slots_.begin(), slots_.end(), [&](Slot each) { return each.object == object; });
        if (slot == slots_.end() && slots_.back().object == none) --slot;
        if (slot == slots_.end()) return;
        *slot = memory.empty() ? Slot{} : Slot{static_cast<std::uint16_t>(object), memory};
        std::sort(slots_.begin(), slots_.end(), [](Slot a, Slot b) { return a.object < b.object; });
    }

    [[nodiscard]] bool is_valid(std::size_t objects) const {
        return std::all_of(slots_.begin(), slots_.end(),
                           [&](Slot slot) { return slot.object == none || slot.object < objects; });
    }

private:
    struct Slot {
        std::uint16_t object = none;
        Memory memory{};
    };
    std::array<Slot, 4> slots_{};  ///< In the objects' order, so that equal memories have equal bytes.
};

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

constexpr bool has_gone(const Piece& piece, const std::uint8_t* gone) {
    return can_go(piece.kind) && (gone[piece.number / 8] >> piece.number % 8 & 1) != 0;
}
}  // namespace subpixel::sonic::plain
