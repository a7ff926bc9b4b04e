#pragma once
#include <algorithm>
#include <cstdint>

#include "arena.hpp"

namespace subpixel::search {
/// On how many frames each of the latest cells has been kept, by its hash. A new cell takes the entry of an old one, so
/// the table stays small however long the route. Threads may mark different parts at once.
class NoveltyTable {
public:
    /// Each part has 2 to the power of `part_bits` entries.
    NoveltyTable(Arena& arena, std::size_t parts, int part_bits)
        : entries_(arena.take<Entry>(parts << part_bits)), part_bits_(part_bits) {}

    static std::size_t bytes_of(std::size_t parts, int part_bits) { return sizeof(Entry) * parts << part_bits; }

    void prefetch(std::size_t part, std::uint32_t cell) const { __builtin_prefetch(&entry_of(part, cell)); }

    [[nodiscard]] std::uint32_t visits(std::size_t part, std::uint32_t cell) const {
        const Entry entry = entry_of(part, cell);
        return entry.tag == tag_of(cell) ? entry.visits : 0;
    }

    void mark(std::size_t part, std::uint32_t cell, std::size_t frame) {
        Entry& entry = entry_of(part, cell);
        const auto now = static_cast<std::uint8_t>(frame);
        const std::uint32_t before = visits(part, cell);
        const std::uint32_t after = before + (before == 0 || (entry.last_frame != now && before < UINT8_MAX) ? 1 : 0);
        entry = {tag_of(cell), static_cast<std::uint8_t>(after), now};
    }

private:
    struct Entry {
        std::uint16_t tag;
        std::uint8_t visits;
        std::uint8_t last_frame;
    };

    static std::uint16_t tag_of(std::uint32_t cell) { return static_cast<std::uint16_t>(cell >> 15); }
    [[nodiscard]] Entry& entry_of(std::size_t part, std::uint32_t cell) const {
        return entries_[part << part_bits_ | (cell & ((1U << part_bits_) - 1))];
    }

    std::span<Entry> entries_;
    int part_bits_;
};
}  // namespace subpixel::search
