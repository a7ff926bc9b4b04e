#include "candidates.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace subpixel::search {
CandidateTable::CandidateTable(Arena& arena, std::size_t width, std::size_t threads)
    : slots_(slots_for(width)), entries_(arena.take<std::uint64_t>(threads * slots_)), chosen_(slots_ / segment_slots) {
    std::fill(entries_.begin(), entries_.end(), Candidate::none);
}

std::size_t CandidateTable::choose(std::size_t wanted, std::size_t most, Workers& workers) {
    const std::uint64_t cutoff = find_cutoff(wanted);
    workers.for_each(chosen_.size(),
                     [&](std::size_t segment, std::size_t /*thread*/) { chosen_[segment] = gather(segment, cutoff); });
    std::size_t count = 0;
    for (std::span<const std::uint64_t>& some : chosen_) {
        some = some.first(std::min(some.size(), most - count));
        count += some.size();
    }
    return count;
}

void CandidateTable::take(std::span<Link> links, std::span<std::uint32_t> scratch) {
    const auto each_chosen = [&](auto visit) {
        for (const std::span<const std::uint64_t> some : chosen_) {
            for (const std::uint64_t candidate : some) visit(Candidate::link(candidate));
        }
    };
    std::fill(scratch.begin(), scratch.end(), 0);
    each_chosen([&](Link link) { ++scratch[link.parent]; });
    std::partial_sum(scratch.begin(), scratch.end(), scratch.begin());
    each_chosen([&](Link link) { links[--scratch[link.parent]] = link; });
    std::fill_n(entries_.begin(), slots_, Candidate::none);
}

/// An estimate of what `wanted` candidates beat.
std::uint64_t CandidateTable::find_cutoff(std::size_t wanted) {
    // Runs of slots cost fewer cache misses than single ones, and are as fair, since hashes fill the table.
    constexpr std::size_t runs = 128, run_slots = 8;
    std::vector<std::uint64_t> sample;
    sample.reserve(runs * run_slots);
    for (std::size_t i = 0; i < runs * run_slots; ++i) {
        std::uint64_t best = Candidate::none;
        for (std::size_t at = i / run_slots * (slots_ / runs) + i % run_slots; at < entries_.size(); at += slots_) {
            best = std::min(best, entries_[at]);
        }
        if (best != Candidate::none) sample.push_back(best);
    }
    const std::size_t share = wanted * runs * run_slots / slots_ + 1;
    adjust_spare_slots(sample, share);
    if (share >= sample.size()) return Candidate::none;
    std::nth_element(sample.begin(), sample.begin() + static_cast<std::ptrdiff_t>(share), sample.end());
    return sample[share];
}

/// Aims at a list half as long again as is wanted, so that cost has some say among the runners-up.
void CandidateTable::adjust_spare_slots(std::span<const std::uint64_t> sample, std::size_t wanted) {
    const auto is_cell_best = [](std::uint64_t candidate) { return candidate < Candidate::runner_up; };
    if (static_cast<std::size_t>(std::count_if(sample.begin(), sample.end(), is_cell_best)) > wanted) {
        spare_slots_ = 0;
        return;
    }
    const double ratio =
        std::clamp(1.5 * static_cast<double>(wanted) / static_cast<double>(sample.size() + 1), 0.5, 2.0);
    spare_slots_ = std::clamp<std::size_t>(std::lround(static_cast<double>(spare_slots_) * ratio), 2, slots_ - 1);
}

/// Moves what beats the cutoff in a segment of every table to the front of the first table's, and empties the others.
std::span<const std::uint64_t> CandidateTable::gather(std::size_t segment, std::uint64_t cutoff) {
    std::uint64_t* const first = &entries_[segment * segment_slots];
    for (std::size_t table = slots_; table < entries_.size(); table += slots_) {
        for (std::size_t i = 0; i < segment_slots; ++i) first[i] = std::min(first[i], first[table + i]);
        std::fill_n(first + table, segment_slots, Candidate::none);
    }
    std::size_t count = 0;
    for (std::size_t i = 0; i < segment_slots; ++i) {
        const std::uint64_t candidate = first[i];
        first[count] = candidate;
        count += candidate < cutoff ? 1 : 0;
    }
    return {first, count};
}
}  // namespace subpixel::search
