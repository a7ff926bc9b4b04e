#pragma once
#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace subpixel::puyo {
/// A number for each key. The mechanics may use no hash-table library, and std::unordered_map is several times slower.
class KeyTable {
public:
    static constexpr int unset = 1 << 30;

    /// A new key's number is `unset`, and must be changed before the next call.
    int& operator[](std::uint64_t key) {
        if (2 * size_ > slots_.size()) grow();
        Slot& slot = find(key);
        if (slot.value == unset) ++size_;
        slot.key = key;
        return slot.value;
    }

    void clear() {
        std::fill(slots_.begin(), slots_.end(), Slot{});
        size_ = 0;
    }

private:
    struct Slot {
        std::uint64_t key = 0;
        int value = unset;
    };

    Slot& find(std::uint64_t key) {
        constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
        for (std::uint64_t at = (key ^ key >> 29) * golden_ratio >> 32;; ++at) {
            Slot& slot = slots_[at & (slots_.size() - 1)];
            if (slot.value == unset || slot.key == key) return slot;
        }
    }

    void grow() {
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (slot.value != unset) find(slot.key) = slot;
        }
    }

    std::vector<Slot> slots_ = std::vector<Slot>(1024);
    std::size_t size_ = 0;
};
}  // namespace subpixel::puyo
