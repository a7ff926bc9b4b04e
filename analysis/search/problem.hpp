#pragma once
#include <cstdlib>
#include <optional>
#include <vector>

#include "subpixel/analysis/solve.hpp"

namespace subpixel::search {
using Route = std::vector<Input>;

/// One more goal, for a state that is two states end to end: a field differs between them by `distance` or more.
struct Gap {
    const Field* field = nullptr;
    Value distance = 1;
    std::size_t twin_offset = 0;

    [[nodiscard]] const void* twin(const void* state) const {
        return static_cast<const std::byte*>(state) + twin_offset;
    }
    /// Texts that differ are 1 apart, and so are a value and its absence.
    [[nodiscard]] Value measure(const void* state) const;
};

/// What every part of a search needs to know.
struct Problem {
    const Engine& engine;
    const Objective& objective;
    std::optional<Gap> gap;
    Snapshot start;
    Allowed allowed;
    Keep keep;

    [[nodiscard]] Verdict judge(const void* state, Events events) const {
        const Verdict verdict = objective.judge(state, events);
        if (!gap) return verdict;
        if (verdict == Verdict::failure || objective.judge(gap->twin(state), {}) == Verdict::failure) {
            return Verdict::failure;
        }
        return gap->measure(state) >= gap->distance ? verdict : Verdict::undecided;
    }

    /// Plays `inputs` until the run is decided.
    Outcome play(void* state, std::span<const Input> inputs) const;
};

/// `solve`, for any problem.
Solution find_fastest(const Problem& problem, const SearchOptions& options);
}  // namespace subpixel::search
