#include "exhaustive.hpp"

#include <tbb/parallel_for.h>

#include <numeric>

namespace subpixel::search {
namespace {
constexpr std::size_t litters_at_once = 32;
/// Of parents' states in one piece. It keeps all the litters together within a few megabytes.
constexpr std::size_t piece_bytes = 8192;
}  // namespace

Exhaustive::Exhaustive(const Problem& problem, Arena& arena)
    : problem_(problem), shards_(shard_count, StateSet(arena, problem.start.size())), litters_(litters_at_once) {
    const std::uint64_t hash = hash_of(problem.start.data(), problem.start.size());
    shards_[shard_of(hash)].insert(problem.start.data(), hash, {}, 0);
    frontier_end_[shard_of(hash)] = 1;
}

std::size_t Exhaustive::states() const {
    return std::accumulate(frontier_end_.begin(), frontier_end_.end(), std::size_t{0});
}

std::size_t Exhaustive::frontier() const {
    return states() - std::accumulate(frontier_begin_.begin(), frontier_begin_.end(), std::size_t{0});
}

void Exhaustive::deepen(Budget& budget, bool last) {
    const std::vector<Piece> pieces = cut_frontier();
    std::optional<Link> finish;
    for (std::size_t done = 0; done < pieces.size(); done += litters_at_once) {
        if (budget.is_over()) return;
        const std::span<Litter> litters = std::span(litters_).first(std::min(litters_at_once, pieces.size() - done));
        const bool keep = !last && !finish;
        tbb::parallel_for(std::size_t{0}, litters.size(),
                          [&](std::size_t i) { expand(pieces[done + i], litters[i], budget, keep); });
        for (const Litter& litter : litters) keep_better(finish, litter.finish);
        if (last || finish) continue;
        tbb::parallel_for(std::size_t{0}, shard_count, [&](std::size_t shard) { file(shard, litters); });
    }
    if (finish) {
        answer_ = route_to(*finish);
        return;
    }
    frontier_begin_ = frontier_end_;
    for (std::size_t shard = 0; shard < shard_count; ++shard) frontier_end_[shard] = shards_[shard].size();
    ++depth_;
}

std::vector<Exhaustive::Piece> Exhaustive::cut_frontier() const {
    const auto length = static_cast<std::uint32_t>(std::max<std::size_t>(1, piece_bytes / problem_.start.size()));
    std::vector<Piece> pieces;
    for (std::uint32_t shard = 0; shard < shard_count; ++shard) {
        for (std::uint32_t at = frontier_begin_[shard]; at < frontier_end_[shard]; at += length) {
            pieces.push_back({shard, at, std::min(at + length, frontier_end_[shard])});
        }
    }
    return pieces;
}

void Exhaustive::expand(Piece piece, Litter& litter, Budget& budget, bool keep) const {
    litter.entries.clear();
    litter.states.clear();
    auto collect = [&](std::span<const Child> children) {
        if (!keep) return;
        for (const Child& child : children) litter.add(child, problem_.start.size());
    };
    Brood brood(problem_);
    const StateSet& shard = shards_[piece.shard];
    for (std::uint32_t i = piece.begin; i < piece.end; ++i) {
        brood.add(shard.state(i), piece.shard << StateSet::index_bits | i, shard.link(i), collect);
    }
    brood.flush(collect);
    budget.spend(brood.steps);
    litter.finish = brood.finish;
    litter.sort_by_shard();
}

void Exhaustive::Litter::add(Child child, std::size_t size) {
    const std::uint64_t hash = hash_of(child.state, size);
    std::uint32_t& index = recent[hash % recent.size()];
    if (index < entries.size() && entries[index].hash == hash &&
        std::memcmp(&states[index * size], child.state, size) == 0) {
        if (child.link.rank() < entries[index].link.rank()) entries[index].link = child.link;
        return;
    }
    index = static_cast<std::uint32_t>(entries.size());
    entries.push_back({hash, child.link});
    states.insert(states.end(), child.state, child.state + size);
}

void Exhaustive::Litter::sort_by_shard() {
    shard_begin.fill(0);
    for (const Entry& entry : entries) ++shard_begin[shard_of(entry.hash)];
    std::partial_sum(shard_begin.begin(), shard_begin.end(), shard_begin.begin());
    by_shard.resize(entries.size());
    for (std::uint32_t i = 0; i < entries.size(); ++i) by_shard[--shard_begin[shard_of(entries[i].hash)]] = i;
}

void Exhaustive::file(std::size_t shard, std::span<const Litter> litters) {
    const auto each_entry = [&](auto visit) {
        for (const Litter& litter : litters) {
            for (std::uint32_t at = litter.shard_begin[shard]; at < litter.shard_begin[shard + 1]; ++at) {
                const std::uint32_t i = litter.by_shard[at];
                visit(litter.entries[i], &litter.states[i * problem_.start.size()]);
            }
        }
    };
    StateSet& set = shards_[shard];
    each_entry([&](const Litter::Entry& entry, const std::byte* /*state*/) { set.expect(entry.hash); });
    each_entry([&](const Litter::Entry& entry, const std::byte* state) {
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
