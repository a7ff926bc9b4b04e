#pragma once
#include <algorithm>
#include <cstdint>
#include <cstring>
#include <vector>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "problem.hpp"

namespace subpixel::search {
inline std::uint64_t hash_of(const void* bytes, std::size_t size) { return XXH3_64bits(bytes, size); }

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

struct Child {
    const std::byte* state;
    Link link;
};

/// One thread's workbench: it steps parents by each move that is worth trying, a cacheful at a time.
class Brood {
public:
    static constexpr std::size_t capacity = 128;

    explicit Brood(const Problem& problem)
        : problem_(problem), size_(problem.start.size()), moves_(problem.allowed), states_(capacity * size_) {}

    /// Queues a parent's children. `visit(span of Child)` gets those that neither succeed nor fail, in canonical form,
    /// during this call or a later one.
    template <class Visit>
    void add(const std::byte* parent, std::uint32_t id, Link link, Visit& visit) {
        problem_.stepper.list_moves(parent, moves_);
        for (const Pad pad : moves_.pads()) {
            std::memcpy(&states_[count_ * size_], parent, size_);
            inputs_[count_] = pad;
            links_[count_] = link.then(id, pad);
            if (++count_ == capacity) flush(visit);
        }
    }

    template <class Visit>
    void flush(Visit& visit) {
        const std::size_t count = std::exchange(count_, 0);
        problem_.stepper.step_each(states_.data(), std::span(inputs_).first(count), events_.data());
        problem_.stepper.canonical(states_.data(), count, problem_.keep);
        steps += count;
        std::array<Child, capacity> open;
        std::size_t open_count = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const std::byte* state = &states_[i * size_];
            const Verdict verdict = problem_.judge(state, events_[i]);
            if (verdict == Verdict::undecided) open[open_count++] = {state, links_[i]};
            if (verdict == Verdict::success) keep_better(finish, links_[i]);
        }
        visit(std::span<const Child>(open.data(), open_count));
    }

    std::optional<Link> finish;  ///< The best child that succeeded.
    std::uint64_t steps = 0;

private:
    const Problem& problem_;
    std::size_t size_;
    Moves moves_;
    std::size_t count_ = 0;
    Snapshot states_;
    std::array<Input, capacity> inputs_;
    std::array<Link, capacity> links_;
    std::array<Events, capacity> events_;
};
}  // namespace subpixel::search
