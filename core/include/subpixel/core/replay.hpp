#pragma once
#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "subpixel/core/engine.hpp"

namespace subpixel {
/// The state after one step of a run.
struct Moment {
    std::size_t frame;  ///< From 1.
    Input input;
    Events events;
    const void* state;
};

/// Plays `inputs` from the start in constant memory, calls `visit(Moment)` after each step, and returns the last state.
template <class Visit>
Snapshot replay(const Engine& engine, std::span<const Input> inputs, Visit visit) {
    constexpr std::size_t cached_bytes = 16384;
    const std::size_t size = engine.state_size();
    const std::size_t stretch = std::max<std::size_t>(cached_bytes / size, 1);
    Snapshot state = engine.start();
    Snapshot history(stretch * size);
    std::vector<Events> events(stretch);
    for (std::size_t done = 0; done < inputs.size(); done += stretch) {
        const std::span<const Input> part = inputs.subspan(done, std::min(stretch, inputs.size() - done));
        engine.run(state.data(), part, history.data(), events.data());
        for (std::size_t i = 0; i < part.size(); ++i)
            visit(Moment{done + i + 1, part[i], events[i], &history[i * size]});
    }
    return state;
}

/// The state after all of `inputs`.
Snapshot final_state(const Engine& engine, std::span<const Input> inputs);

/// A 64-bit FNV-1a hash that is the same on every platform.
class Signature {
public:
    void add(Value value);
    /// Adds every column of every frame of a run.
    void add(const Engine& engine, std::span<const Input> inputs);
    [[nodiscard]] std::uint64_t value() const { return hash_; }

private:
    std::uint64_t hash_ = 0xCBF29CE484222325;
};
}  // namespace subpixel
