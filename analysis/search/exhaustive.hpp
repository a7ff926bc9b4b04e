#pragma once
#include <optional>
#include <vector>

#include "budget.hpp"
#include "state_set.hpp"
#include "subpixel/analysis/workers.hpp"

namespace subpixel::search {
/// Breadth-first search over every distinct state, one frame at a time. Work is cut into the same pieces and merged in
/// the same order whatever the number of threads, so the answer never depends on it.
class Exhaustive {
public:
    /// Throws Full if `memory` cannot hold even the start.
    Exhaustive(const Problem& problem, std::size_t memory, Workers& workers);

    /// Does about a millisecond's work on the next frame, and says whether that completed it. Throws Full if the states
    /// do not fit. After that, an answer or the `last` frame, whose states are not kept, it cannot go on.
    bool deepen(Budget& budget, bool last);

    /// No input of this many frames succeeds.
    [[nodiscard]] std::size_t depth() const { return depth_; }
    /// How many states were first reached on that frame.
    [[nodiscard]] std::size_t frontier() const;
    [[nodiscard]] const Arena& memory() const { return arena_; }
    [[nodiscard]] const std::optional<Route>& answer() const { return answer_; }

private:
    static constexpr int shard_bits = 6;
    static constexpr std::size_t shard_count = std::size_t{1} << shard_bits;

    /// A stretch of one shard's frontier.
    struct Piece {
        std::uint32_t shard, begin, end;
    };

    /// A piece's successors, waiting for their shards.
    struct Outbox {
        struct Entry {
            std::uint64_t hash;
            Link link;
        };
        std::vector<Entry> entries;
        Snapshot states;
        std::vector<std::uint32_t> by_shard;
        std::array<std::uint32_t, shard_count + 1> shard_begin{};

        /// Most duplicates are siblings, and are cheapest to drop here, while they are in the cache.
        std::array<std::uint32_t, 256> recent{};

        void add(const std::byte* state, Link link, std::size_t size);
        void sort_by_shard();
    };

    static std::size_t shard_of(std::uint64_t hash) { return hash >> (64 - shard_bits); }

    [[nodiscard]] std::vector<Piece> next_pieces();
    void expand(Piece piece, Outbox& outbox, Expander& expander, bool keep) const;
    void merge_into(std::size_t shard, std::span<const Outbox> outboxes);
    [[nodiscard]] Route route_to(Link finish) const;

    const Problem& problem_;
    Workers& workers_;
    Arena arena_;
    std::vector<StateSet> shards_;
    /// Each shard's states that are yet to be expanded on this frame.
    std::array<std::uint32_t, shard_count> frontier_begin_{};
    std::array<std::uint32_t, shard_count> frontier_end_{};
    std::vector<Expander> expanders_;
    std::vector<Outbox> outboxes_;
    std::optional<Link> finish_;
    std::size_t depth_ = 0;
    std::optional<Route> answer_;
};
}  // namespace subpixel::search
