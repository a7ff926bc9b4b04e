#include "shortlist.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace subpixel::search {
Shortlist::Shortlist(Arena& arena, std::size_t width, std::size_t threads)
    : slots_((width * slots_each + segment_slots - 1) / segment_slots * segment_slots),
      tickets_(arena.take<std::uint64_t>(threads * slots_)) {
    std::fill(tickets_.begin(), tickets_.end(), Ticket::none);
}

void Shortlist::close(std::size_t wanted) {
    // Runs of slots cost fewer cache misses than single ones, and are as fair, since hashes fill the table.
    constexpr std::size_t runs = 128, run_slots = 8;
    std::vector<std::uint64_t> sample;
    sample.reserve(runs * run_slots);
    for (std::size_t i = 0; i < runs * run_slots; ++i) {
        std::uint64_t best = Ticket::none;
        for (std::size_t at = i / run_slots * (slots_ / runs) + i % run_slots; at < tickets_.size(); at += slots_) {
            best = std::min(best, tickets_[at]);
        }
        if (best != Ticket::none) sample.push_back(best);
    }
    const std::size_t share = wanted * runs * run_slots / slots_ + 1;
    adjust_seats(sample, share);
    cutoff_ = Ticket::none;
    if (share >= sample.size()) return;
    std::nth_element(sample.begin(), sample.begin() + static_cast<std::ptrdiff_t>(share), sample.end());
    cutoff_ = sample[share];
}

/// Aims at a list half as long again as is wanted, so that cost has some say among the runners-up.
void Shortlist::adjust_seats(std::span<const std::uint64_t> sample, std::size_t wanted) {
    const auto is_first_class = [](std::uint64_t ticket) { return ticket < Ticket::second_class; };
    if (static_cast<std::size_t>(std::count_if(sample.begin(), sample.end(), is_first_class)) > wanted) {
        seats_ = 0;
        return;
    }
    const double ratio =
        std::clamp(1.5 * static_cast<double>(wanted) / static_cast<double>(sample.size() + 1), 0.5, 2.0);
    seats_ = std::clamp<std::size_t>(std::lround(static_cast<double>(seats_) * ratio), 2, slots_ - 1);
}

std::span<const std::uint64_t> Shortlist::gather(std::size_t segment) {
    std::uint64_t* const first = &tickets_[segment * segment_slots];
    for (std::size_t table = slots_; table < tickets_.size(); table += slots_) {
        for (std::size_t i = 0; i < segment_slots; ++i) first[i] = std::min(first[i], first[table + i]);
        std::fill_n(first + table, segment_slots, Ticket::none);
    }
    const std::uint64_t cutoff = cutoff_;
    std::size_t count = 0;
    for (std::size_t i = 0; i < segment_slots; ++i) {
        const std::uint64_t ticket = first[i];
        first[count] = ticket;
        count += ticket < cutoff ? 1 : 0;
    }
    return {first, count};
}

void Shortlist::clear(std::size_t segment) {
    std::fill_n(&tickets_[segment * segment_slots], segment_slots, Ticket::none);
}
}  // namespace subpixel::search
