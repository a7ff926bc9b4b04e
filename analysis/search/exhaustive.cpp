#include "exhaustive.hpp"

#include <numeric>

namespace subpixel::search {
namespace {
constexpr std::size_t pieces_at_once = 32;
/// Of the states in one piece. It keeps all the outboxes together within a few megabytes.
constexpr std::size_t piece_bytes = 8192;
}  // namespace

Exhaustive::Exhaustive(const Problem& problem, std::size_t memory, Workers& workers)
    : problem_(problem),
      workers_(workers),
      arena_(memory),
      shards_(shard_count, StateSet(arena_, problem.start.size())),
      expanders_(workers.size(), Expander(problem)),
      outboxes_(pieces_at_once) {
    const std::uint64_t hash = hash_of(problem.start.data(), problem.start.size());
    shards_[shard_of(hash)].insert(problem.start.data(), hash, {}, 0);
    frontier_end_[shard_of(hash)] = 1;
}

std::size_t Exhaustive::frontier() const {
    return std::inner_product(frontier_end_.begin(), frontier_end_.end(), frontier_begin_.begin(), std::size_t{0},
                              std::plus{}, std::minus{});
}

bool Exhaustive::deepen(Budget& budget, bool last) {
    const std::vector<Piece> pieces = next_pieces();
    const std::span<Outbox> outboxes = std::span(outboxes_).first(pieces.size());
    workers_.for_each(pieces.size(), [&](std::size_t i, std::size_t worker) {
        expand(pieces[i], outboxes[i], expanders_[worker], !last && !finish_);
    });
    for (Expander& expander : expanders_) {
        budget.spend(std::exchange(expander.steps, 0));
        keep_better(finish_, expander.finish);
    }
    if (!last && !finish_)
        workers_.for_each(shard_count, [&](std::size_t shard, std::size_t /*worker*/) { merge_into(shard, outboxes); });
    if (frontier() > 0) return false;

    if (finish_) {
        answer_ = route_to(*finish_);
        return true;
    }
    for (std::size_t shard = 0; shard < shard_count; ++shard) frontier_end_[shard] = shards_[shard].size();
    ++depth_;
    return true;
}

std::vector<Exhaustive::Piece> Exhaustive::next_pieces() {
    const auto length = static_cast<std::uint32_t>(std::max<std::size_t>(1, piece_bytes / problem_.start.size()));
    std::vector<Piece> pieces;
    for (std::uint32_t shard = 0; shard < shard_count; ++shard) {
        for (std::uint32_t& at = frontier_begin_[shard]; at < frontier_end_[shard]; at = pieces.back().end) {
            if (pieces.size() == pieces_at_once) return pieces;
            pieces.push_back({shard, at, std::min(at + length, frontier_end_[shard])});
        }
    }
    return pieces;
}

void Exhaustive::expand(Piece piece, Outbox& outbox, Expander& expander, bool keep) const {
    outbox.entries.clear();
    outbox.states.clear();
    auto collect = [&](Successors successors) {
        for (std::size_t i = 0; keep && i < successors.states.size(); ++i)
            outbox.add(successors.states[i], successors.links[i], problem_.start.size());
    };
    const StateSet& shard = shards_[piece.shard];
    for (std::uint32_t i = piece.begin; i < piece.end; ++i) {
        expander.add(shard.state(i), piece.shard << StateSet::index_bits | i, shard.link(i), collect);
    }
    expander.flush(collect);
    outbox.sort_by_shard();
}

void Exhaustive::Outbox::add(const std::byte* state, Link link, std::size_t size) {
    const std::uint64_t hash = hash_of(state, size);
    std::uint32_t& index = recent[hash % recent.size()];
    if (index < entries.size() && entries[index].hash == hash && std::memcmp(&states[index * size], state, size) == 0) {
        if (link.rank() < entries[index].link.rank()) entries[index].link = link;
        return;
    }
    index = static_cast<std::uint32_t>(entries.size());
    entries.push_back({hash, link});
    states.insert(states.end(), state, state + size);
}

void Exhaustive::Outbox::sort_by_shard() {
    shard_begin.fill(0);
    for (const Entry& entry : entries) ++shard_begin[shard_of(entry.hash)];
    std::partial_sum(shard_begin.begin(), shard_begin.end(), shard_begin.begin());
    by_shard.resize(entries.size());
    for (std::uint32_t i = 0; i < entries.size(); ++i) by_shard[--shard_begin[shard_of(entries[i].hash)]] = i;
}

void Exhaustive::merge_into(std::size_t shard, std::span<const Outbox> outboxes) {
    const auto each_entry = [&](auto visit) {
        for (const Outbox& outbox : outboxes) {
            for (std::uint32_t at = outbox.shard_begin[shard]; at < outbox.shard_begin[shard + 1]; ++at) {
                const std::uint32_t i = outbox.by_shard[at];
                visit(outbox.entries[i], &outbox.states[i * problem_.start.size()]);
            }
        }
    };
    StateSet& set = shards_[shard];
    each_entry([&](const Outbox::Entry& entry, const std::byte* /*state*/) { set.prefetch(entry.hash); });
    each_entry([&](const Outbox::Entry& entry, const std::byte* state) {
        set.insert(state, entry.hash, entry.link, frontier_end_[shard]);
    });
}

Route Exhaustive::route_to(Link finish) const {
    Route route(depth_ + 1);
    Link link = finish;
    for (std::size_t frame = route.size(); frame-- > 0;) {
        route[frame] = link.pad;
        link = shards_[link.parent >> StateSet::index_bits].link(link.parent & ((1U << StateSet::index_bits) - 1));
    }
    return route;
}
}  // namespace subpixel::search
