#pragma once
#include <cstring>
#include <memory>
#include <optional>
#include <vector>

#include "subpixel/analysis/solve.hpp"
#include "subpixel/core/heuristic.hpp"

namespace subpixel::search {
using Route = std::vector<Input>;

/// The part of an Engine that a search uses, so that two engines can stand in for one.
class Stepper {
public:
    virtual ~Stepper() = default;
    virtual Events step(Snapshot& state, Input input) const = 0;
    virtual void step_from(const std::byte* const* parents, std::span<const Input> inputs, Keep keep, std::byte* states,
                           Events* events) const = 0;
    virtual void list_moves(const std::byte* state, Moves& moves) const = 0;

    void run(Snapshot& state, std::span<const Input> inputs) const {
        for (const Input input : inputs) step(state, input);
    }
};

/// One more goal, for a state that is two states end to end: a field differs between them by `distance` or more.
struct Gap {
    const Field* field = nullptr;
    Value distance = 1;
    std::size_t twin_offset = 0;

    [[nodiscard]] const void* twin(const void* state) const {
        return static_cast<const std::byte*>(state) + twin_offset;
    }
    /// Whether the two states are the same in every byte.
    [[nodiscard]] bool is_closed(const void* state) const { return std::memcmp(state, twin(state), twin_offset) == 0; }
    /// Texts that differ are 1 apart, and so are a value and its absence.
    [[nodiscard]] Value measure(const void* state) const;
};

/// What every part of a search needs to know.
struct Problem {
    const Engine& engine;  ///< Of a hunt, the first.
    std::unique_ptr<const Stepper> stepper;
    Objective objective;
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
    Outcome play(Snapshot& state, std::span<const Input> inputs) const;
};

/// Nothing for a goal on text, or with `!=` on a number.
std::optional<Target> target_of(const Condition& goal);

/// `given`, or if that is empty, the engine's own start.
Snapshot start_of(const Engine& engine, const Snapshot& given);

/// `solve`, for any problem.
std::unique_ptr<Search> start(Problem problem, const SearchOptions& options);
/// Takes a search to its end, and heeds the options' `cancel` and `progress`.
Solution run(Search& search, const SearchOptions& options);
}  // namespace subpixel::search
