#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "arena.hpp"
#include "expander.hpp"
#include "subpixel/analysis/workers.hpp"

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
    /// One thread's table, for one frame.
    class Offers {
    public:
        void prefetch(std::uint32_t cell) const { __builtin_prefetch(&slots_[slot_of(cell)]); }
        void offer(std::uint32_t cell, std::uint64_t candidate) const { keep_least(slot_of(cell), candidate); }

        [[nodiscard]] bool wants_runners_up() const { return spare_slots_ > 0; }
        /// The state's hash picks one of its cell's spare slots, so equal states always meet.
        void offer_runner_up(std::uint32_t cell, std::uint64_t state_hash, std::uint64_t candidate) const {
            const std::size_t slot = slot_of(cell) + 1 + ((state_hash >> 32) * spare_slots_ >> 32);
            keep_least(slot < slots_.size() ? slot : slot - slots_.size(), candidate | Candidate::runner_up);
        }

    private:
        friend CandidateTable;
        Offers(std::span<std::uint64_t> slots, std::size_t spare_slots) : slots_(slots), spare_slots_(spare_slots) {}

        [[nodiscard]] std::size_t slot_of(std::uint32_t cell) const {
            return std::uint64_t{cell} * slots_.size() >> 32;
        }
        void keep_least(std::size_t slot, std::uint64_t candidate) const {
            const std::uint64_t least = slots_[slot];
            slots_[slot] = candidate < least ? candidate : least;
        }

        std::span<std::uint64_t> slots_;
        std::size_t spare_slots_;
    };

    static std::size_t bytes_of_one_table(std::size_t width) { return slots_for(width) * sizeof(std::uint64_t); }
    CandidateTable(Arena& arena, std::size_t width, std::size_t threads);

    [[nodiscard]] Offers offers(std::size_t thread) const {
        return {entries_.subspan(thread * slots_, slots_), spare_slots_};
    }

    /// Ends the offers, and says how many it has chosen: about `wanted` of the best, and no more than `most`.
    std::size_t choose(std::size_t wanted, std::size_t most, Workers& workers);
    /// Hands over those in the order of their parents, and is then ready for the next frame. Near relatives are alike,
    /// so in this order the processor foresees the branches of their steps. `scratch` has a number for each parent.
    void take(std::span<Link> links, std::span<std::uint32_t> scratch);

private:
    static constexpr std::size_t slots_each = 4;
    static constexpr std::size_t segment_slots = 1024;  ///< What one thread gathers at a time.

    static std::size_t slots_for(std::size_t width) {
        return (width * slots_each + segment_slots - 1) / segment_slots * segment_slots;
    }
    std::uint64_t find_cutoff(std::size_t wanted);
    void adjust_spare_slots(std::span<const std::uint64_t> sample, std::size_t wanted);
    std::span<const std::uint64_t> gather(std::size_t segment, std::uint64_t cutoff);

    std::size_t slots_;
    std::span<std::uint64_t> entries_;
    std::size_t spare_slots_ = 64;
    std::vector<std::span<const std::uint64_t>> chosen_;  ///< For each segment.
};
}  // namespace subpixel::search
