#pragma once
#include <bit>
#include <cstdint>
#include <span>

#include "arena.hpp"
#include "brood.hpp"

namespace subpixel::search {
/// A child in one word, so that the lesser word is the better child: its cost, its button changes, its pad and its
/// parent. The state is stepped again if it is kept, which is cheaper than storing every child.
struct Ticket {
    static constexpr int parent_bits = 21, pad_bits = 13, change_bits = 6;
    static constexpr int most_changes = (1 << change_bits) - 1;
    /// Puts a ticket after all those without it.
    static constexpr std::uint64_t second_class = std::uint64_t{1} << 63;
    static constexpr std::uint64_t none = UINT64_MAX;

    static std::uint64_t of(float cost, Link link) {
        const std::uint64_t order = std::bit_cast<std::uint32_t>(cost) >> 8;  // Positive floats sort as their bits do.
        const std::uint64_t changes = std::min<int>(link.changes, most_changes);
        return ((order << change_bits | changes) << pad_bits | link.pad.bits) << parent_bits | link.parent;
    }
    static Link link(std::uint64_t ticket) {
        const auto bits = [&](int from, int count) { return ticket >> from & ((1U << count) - 1); };
        return {static_cast<std::uint32_t>(bits(0, parent_bits)),
                Pad{static_cast<std::uint16_t>(bits(parent_bits, pad_bits))},
                static_cast<std::uint16_t>(bits(parent_bits + pad_bits, change_bits))};
    }
};

/// One frame's candidates. The best of each cell comes first, and if there are too few cells, others of each fill up.
///
/// A slot keeps the least ticket that it is offered, whatever the order, and each thread has a table of its own, so
/// nothing is locked and the result is the same however the work is shared. Two cells that meet in a slot lose one.
class Shortlist {
public:
    static constexpr std::size_t segment_slots = 1024;

    static std::size_t bytes_for_each_kept(std::size_t threads) { return threads * slots_each * sizeof(std::uint64_t); }
    Shortlist(Arena& arena, std::size_t width, std::size_t threads);

    void expect(std::size_t thread, std::uint32_t cell) const {
        __builtin_prefetch(&tickets_[thread * slots_ + slot_of(cell)]);
    }
    void offer(std::size_t thread, std::uint32_t cell, std::uint64_t ticket) {
        keep_least(thread, slot_of(cell), ticket);
    }

    [[nodiscard]] bool wants_runners_up() const { return seats_ > 0; }
    /// The state's hash picks one of its cell's seats, so equal states always meet.
    void offer_runner_up(std::size_t thread, std::uint32_t cell, std::uint64_t state_hash, std::uint64_t ticket) {
        const std::size_t slot = slot_of(cell) + 1 + ((state_hash >> 32) * seats_ >> 32);
        keep_least(thread, slot < slots_ ? slot : slot - slots_, ticket | Ticket::second_class);
    }

    /// Ends the offers, and chooses a cutoff that about `wanted` tickets beat.
    void close(std::size_t wanted);
    [[nodiscard]] std::size_t segments() const { return slots_ / segment_slots; }
    /// The tickets of one segment that beat the cutoff. They last until it is cleared for the next frame.
    std::span<const std::uint64_t> gather(std::size_t segment);
    void clear(std::size_t segment);

private:
    static constexpr std::size_t slots_each = 4;

    [[nodiscard]] std::size_t slot_of(std::uint32_t cell) const { return std::uint64_t{cell} * slots_ >> 32; }
    void keep_least(std::size_t thread, std::size_t slot, std::uint64_t ticket) {
        std::uint64_t& least = tickets_[thread * slots_ + slot];
        least = std::min(least, ticket);
    }
    void adjust_seats(std::span<const std::uint64_t> sample, std::size_t wanted);

    std::size_t slots_;
    std::span<std::uint64_t> tickets_;
    std::size_t seats_ = 64;
    std::uint64_t cutoff_ = Ticket::none;
};
}  // namespace subpixel::search
