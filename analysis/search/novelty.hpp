#pragma once
#include <algorithm>
#include <cstdint>

#include "arena.hpp"

namespace subpixel::search {
/// On how many frames each of the latest cells has been kept, by its hash. A new cell takes the entry of an old one, so
/// the table stays small however long the route. A copy shares its entries.
class NoveltyTable {
public:
    NoveltyTable(Arena& arena, std::size_t entries) : entries_(arena.take<Entry>(entries)) {}

    static std::size_t bytes_of(std::size_t entries) { return sizeof(Entry) * entries; }

    void prefetch(std::uint32_t cell) const { __builtin_prefetch(&entry_of(cell)); }

    [[nodiscard]] std::uint32_t visits(std::uint32_t cell) const {
        const Entry entry = entry_of(cell);
        return entry.visits * std::uint32_t{entry.tag == tag_of(cell)};
    }

    /// A cell counts once on a frame, however often it is marked.
    void mark(std::span<const std::uint32_t> cells, std::size_t frame) {
        constexpr std::size_t ahead = 16;
        const auto now = static_cast<std::uint8_t>(frame);
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (i + ahead < cells.size()) prefetch(cells[i + ahead]);
            Entry& entry = entry_of(cells[i]);
            const std::uint32_t before = visits(cells[i]);
            const std::uint32_t counted = before + std::uint32_t{entry.last_frame != now};
            entry = {tag_of(cells[i]), static_cast<std::uint8_t>(std::clamp<std::uint32_t>(counted, 1, UINT8_MAX)),
                     now};
        }
    }

private:
    struct Entry {
        std::uint16_t tag;
        std::uint8_t visits;
        std::uint8_t last_frame;
    };

    static std::uint16_t tag_of(std::uint32_t cell) { return static_cast<std::uint16_t>(cell); }
    [[nodiscard]] Entry& entry_of(std::uint32_t cell) const {
        return entries_[static_cast<std::size_t>(std::uint64_t{cell} * entries_.size() >> 32)];
    }

    std::span<Entry> entries_;
};
}  // namespace subpixel::search
