#pragma once
#include <algorithm>
#include <array>
#include <cstddef>

#include "subpixel/sonic/contact.hpp"

namespace subpixel::sonic {
/// The memories of a list of objects, in a space that does not grow with the list. It keeps only those that are not
/// empty, which are those of the few objects that he is touching.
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
        for (const Slot slot : slots_) {
            if (slot.object >= object) return slot.object == object ? slot.memory : Memory{};
        }
        return {};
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
}  // namespace subpixel::sonic
