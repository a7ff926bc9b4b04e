#pragma once
#include <cstring>
#include <optional>
#include <vector>

#include "subpixel/analysis/solve.hpp"

namespace subpixel::search {
using Route = std::vector<Input>;

/// The part of an Engine that a search uses, so that two engines can stand in for one.
class Stepper {
public:
    virtual ~Stepper() = default;
    virtual void step_each(std::byte* states, std::span<const Input> inputs, Events* events) const = 0;
    virtual void canonical(std::byte* states, std::size_t count, Keep keep) const = 0;
    virtual void list_moves(const std::byte* state, Moves& moves) const = 0;

    Events step(Snapshot& state, Input input) const {
        Events events;
        step_each(state.data(), {&input, 1}, &events);
        return events;
    }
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
    const GameInfo& game;
    const Stepper& stepper;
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
    Outcome play(Snapshot& state, std::span<const Input> inputs) const;
};

/// `given`, or if that is empty, the engine's own start.
Snapshot start_of(const Engine& engine, const Snapshot& given);

/// `solve`, for any problem.
Solution find_fastest(const Problem& problem, const SearchOptions& options);
}  // namespace subpixel::search
