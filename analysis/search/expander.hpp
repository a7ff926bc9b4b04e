#pragma once
#include <algorithm>
#include <cstdint>
#include <cstring>
#include <utility>
#include <vector>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "problem.hpp"

namespace subpixel::search {
inline std::uint64_t hash_of(const void* bytes, std::size_t size) { return XXH3_64bits(bytes, size); }

/// Positive floats sort as these bits do.
inline std::uint32_t bits_of(float number) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &number, sizeof bits);
    return bits;
}

/// How a state was reached.
struct Link {
    std::uint32_t parent = 0;
    Pad pad{};
    std::uint16_t changes = 0;  ///< How often the pad has changed since the start.

    [[nodiscard]] Link then(std::uint32_t self, Pad next) const {
        return {self, next, static_cast<std::uint16_t>(changes + (next == pad || changes == UINT16_MAX ? 0 : 1))};
    }
    /// The order among equally fast ways to one end. It is total, so threads agree on the least.
    [[nodiscard]] std::uint64_t rank() const {
        return std::uint64_t{changes} << 48 | std::uint64_t{pad.bits} << 32 | parent;
    }
};

/// Keeps the better of two ways to finish.
inline void keep_better(std::optional<Link>& best, const std::optional<Link>& other) {
    if (other && (!best || other->rank() < best->rank())) best = other;
}

/// States are stepped and judged in batches of at most this many.
inline constexpr std::size_t longest_batch = std::tuple_size_v<Heuristic::Column>;
template <class T>
using Column = std::array<T, longest_batch>;

/// How many states of a size make a batch that stays in the cache.
inline std::size_t batch_length(std::size_t state_size) {
    constexpr std::size_t cached_bytes = 32768;
    return std::clamp<std::size_t>(cached_bytes / state_size, 1, longest_batch);
}

struct Successors {
    std::span<const std::byte* const> states;
    const Link* links;
};

/// Generates successors for one thread: it steps states by each move that is worth trying, a batch at a time.
class alignas(64) Expander {
public:
    /// With a heuristic, it may leave out moves that could matter.
    explicit Expander(const Problem& problem, const Heuristic* heuristic = nullptr)
        : problem_(problem),
          heuristic_(problem.gap ? nullptr : heuristic),
          size_(problem.start.size()),
          length_(batch_length(size_)),
          moves_(problem.allowed),
          states_(length_ * size_) {
        const Objective& objective = problem.objective;
        if (!problem.gap && objective.avoid.empty()) first_goal_ = target_of(objective.goals.front());
    }

    /// Queues a state's successors. `visit(Successors)` gets those that neither succeed nor fail, in canonical form,
    /// during this call or a later one.
    template <class Visit>
    void add(const std::byte* parent, std::uint32_t id, Link link, Visit& visit) {
        if (heuristic_ == nullptr || !heuristic_->list_moves(parent, moves_))
            problem_.stepper->list_moves(parent, moves_);
        std::size_t count = count_;
        for (const Pad pad : moves_.pads()) {
            parents_[count] = parent;
            inputs_[count].pads[0] = pad;
            links_[count] = link.then(id, pad);
            if (++count == length_) visit(step(std::exchange(count, 0)));
        }
        count_ = count;
    }

    template <class Visit>
    void flush(Visit& visit) {
        visit(step(std::exchange(count_, 0)));
    }

    std::optional<Link> finish;  ///< The best successor that succeeded.
    std::uint64_t steps = 0;

private:
    Successors step(std::size_t count);

    const Problem& problem_;
    const Heuristic* heuristic_;
    std::size_t size_;
    std::size_t length_;
    /// If there is one, a state that misses it and is not lost needs no more judging.
    std::optional<Target> first_goal_;
    Moves moves_;
    std::size_t count_ = 0;
    Snapshot states_;
    Column<const std::byte*> parents_;
    Column<const std::byte*> open_;
    Column<Input> inputs_;
    Column<Link> links_;
    Column<Events> events_;
};
}  // namespace subpixel::search
