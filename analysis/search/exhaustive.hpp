#pragma once
#include <optional>
#include <vector>

#include "budget.hpp"
#include "state_set.hpp"

namespace subpixel::search {
/// Breadth-first search over every distinct state, one frame at a time. Work is cut into the same pieces and merged in
/// the same order whatever the number of threads, so the answer never depends on it.
class Exhaustive {
public:
    Exhaustive(const Problem& problem, Arena& arena);

    /// Looks one frame further, unless the budget ends first. Throws Full if the states do not fit. After either, and
    /// after the `last` frame, whose states are not kept, it cannot go on.
    void deepen(Budget& budget, bool last);

    /// No input of this many frames succeeds.
    [[nodiscard]] std::size_t depth() const { return depth_; }
    /// The states that were first reached on that frame.
    [[nodiscard]] std::size_t frontier() const;
    [[nodiscard]] std::size_t states() const;
    [[nodiscard]] const std::optional<Route>& answer() const { return answer_; }

private:
    static constexpr int shard_bits = 6;
    static constexpr std::size_t shard_count = std::size_t{1} << shard_bits;

    /// A stretch of one shard's frontier.
    struct Piece {
        std::uint32_t shard, begin, end;
    };

    /// A piece's children, waiting for their shards.
    struct Litter {
        struct Entry {
            std::uint64_t hash;
            Link link;
        };
        std::vector<Entry> entries;
        Snapshot states;
        std::vector<std::uint32_t> by_shard;
        std::array<std::uint32_t, shard_count + 1> shard_begin{};
        std::optional<Link> finish;

        /// Most duplicates are siblings, and are cheapest to drop here, while they are in the cache.
        std::array<std::uint32_t, 256> recent{};

        void add(Child child, std::size_t size);
        void sort_by_shard();
    };

    static std::size_t shard_of(std::uint64_t hash) { return hash >> (64 - shard_bits); }

    [[nodiscard]] std::vector<Piece> cut_frontier() const;
    void expand(Piece piece, Litter& litter, Budget& budget, bool keep) const;
    void file(std::size_t shard, std::span<const Litter> litters);
    [[nodiscard]] Route route_to(Link finish) const;

    const Problem& problem_;
    std::vector<StateSet> shards_;
    std::array<std::uint32_t, shard_count> frontier_begin_{};
    std::array<std::uint32_t, shard_count> frontier_end_{};
    std::vector<Litter> litters_;
    std::size_t depth_ = 0;
    std::optional<Route> answer_;
};
}  // namespace subpixel::search
