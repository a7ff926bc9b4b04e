#pragma once
#include <cstdint>
#include <span>

#include "arena.hpp"
#include "expander.hpp"

namespace subpixel::search {
/// A successor in one word, so that the lesser word is the better one: its cost, its button changes, its pad and its
/// parent. The state is stepped again if it is kept, which is cheaper than storing every successor.
struct Candidate {
    static constexpr int parent_bits = 21, pad_bits = 13, change_bits = 6;
    static constexpr int most_changes = (1 << change_bits) - 1;
    /// Puts a candidate after all those without it.
    static constexpr std::uint64_t runner_up = std::uint64_t{1} << 63;
    static constexpr std::uint64_t none = UINT64_MAX;

    static std::uint64_t of(float cost, Link link) {
        const std::uint64_t order = bits_of(cost) >> 8;
        const std::uint64_t changes = std::min<int>(link.changes, most_changes);
        return ((order << change_bits | changes) << pad_bits | link.pad.bits) << parent_bits | link.parent;
    }
    static Link link(std::uint64_t candidate) {
        const auto bits = [&](int from, int count) { return candidate >> from & ((1U << count) - 1); };
        return {static_cast<std::uint32_t>(bits(0, parent_bits)),
                Pad{static_cast<std::uint16_t>(bits(parent_bits, pad_bits))},
                static_cast<std::uint16_t>(bits(parent_bits + pad_bits, change_bits))};
    }
};

/// One frame's candidates. The best of each cell comes first, and if there are too few cells, others of each fill up.
///
/// A slot keeps the least candidate that it is offered, whatever the order, and each thread has a table of its own, so
/// nothing is locked and the result is the same however the work is shared. Two cells that meet in a slot lose one.
class CandidateTable {
public:
    static constexpr std::size_t segment_slots = 1024;

    static std::size_t segments_for(std::size_t width) {
        return (width * slots_each + segment_slots - 1) / segment_slots;
    }
    static std::size_t bytes_of_one_table(std::size_t width) { return slots_for(width) * sizeof(std::uint64_t); }
    CandidateTable(Arena& arena, std::size_t width, std::size_t tables);

    void prefetch(std::size_t table, std::uint32_t cell) const {
        __builtin_prefetch(&entries_[table * slots_ + slot_of(cell)]);
    }
    void offer(std::size_t table, std::uint32_t cell, std::uint64_t candidate) {
        keep_least(table, slot_of(cell), candidate);
    }

    [[nodiscard]] bool wants_runners_up() const { return spare_slots_ > 0; }
    /// The state's hash picks one of its cell's spare slots, so equal states always meet.
    void offer_runner_up(std::size_t table, std::uint32_t cell, std::uint64_t state_hash, std::uint64_t candidate) {
        const std::size_t slot = slot_of(cell) + 1 + ((state_hash >> 32) * spare_slots_ >> 32);
        keep_least(table, slot < slots_ ? slot : slot - slots_, candidate | Candidate::runner_up);
    }

    /// Ends the offers, and chooses a cutoff that about `wanted` candidates beat.
    void close(std::size_t wanted);
    [[nodiscard]] std::size_t segments() const { return slots_ / segment_slots; }
    [[nodiscard]] std::size_t segment_of(std::uint32_t cell) const { return slot_of(cell) / segment_slots; }
    /// The candidates of one segment that beat the cutoff. They last until it is cleared for the next frame.
    std::span<const std::uint64_t> gather(std::size_t segment);
    void clear(std::size_t segment);

private:
    static constexpr std::size_t slots_each = 4;

    static std::size_t slots_for(std::size_t width) { return segments_for(width) * segment_slots; }
    [[nodiscard]] std::size_t slot_of(std::uint32_t cell) const { return std::uint64_t{cell} * slots_ >> 32; }
    void keep_least(std::size_t table, std::size_t slot, std::uint64_t candidate) {
        std::uint64_t& least = entries_[table * slots_ + slot];
        least = std::min(least, candidate);
    }
    void adjust_spare_slots(std::span<const std::uint64_t> sample, std::size_t wanted);

    std::size_t slots_;
    std::span<std::uint64_t> entries_;
    std::size_t spare_slots_ = 64;
    std::uint64_t cutoff_ = Candidate::none;
};
}  // namespace subpixel::search
