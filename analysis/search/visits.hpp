#pragma once
#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>

#include "arena.hpp"

namespace subpixel::search {
/// On how many frames each cell has been kept. Cells whose hashes meet share a count.
class Visits {
public:
    /// With room for at most `cells`.
    Visits(Arena& arena, std::size_t cells) : counts_(arena.take<Count>(std::bit_floor(cells + 1))) {
        std::fill(counts_.begin(), counts_.end(), Count{});
    }

    void expect(std::uint32_t cell) const { __builtin_prefetch(&count_of(cell)); }
    [[nodiscard]] float frames(std::uint32_t cell) const { return count_of(cell).frames; }

    /// Threads that race for one cell on one frame all write the same count.
    void mark(std::uint32_t cell, std::size_t frame) {
        const std::atomic_ref count(count_of(cell));
        const Count seen = count.load(std::memory_order_relaxed);
        const auto now = static_cast<std::uint8_t>(frame % UINT8_MAX + 1);
        if (seen.last_frame == now || seen.frames == UINT8_MAX) return;
        count.store({static_cast<std::uint8_t>(seen.frames + 1), now}, std::memory_order_relaxed);
    }

private:
    struct alignas(2) Count {
        std::uint8_t frames;
        std::uint8_t last_frame;
    };

    [[nodiscard]] Count& count_of(std::uint32_t cell) const {
        return counts_[std::uint64_t{cell} * counts_.size() >> 32];
    }

    std::span<Count> counts_;
};
}  // namespace subpixel::search
