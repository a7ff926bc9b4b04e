#pragma once
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "subpixel/analysis/condition.hpp"
#include "subpixel/analysis/task.hpp"

namespace subpixel {
/// Why a search stopped.
enum class Ending : std::uint8_t {
    proof,  ///< It tried every input that could do better, up to `max_frames`.
    time_limit,
    state_limit,
    memory_limit,  ///< There is too little for even the narrowest search.
    cancelled
};

/// What a search knows, at its end or on the way.
struct Solution {
    bool found = false;
    bool optimal = false;         ///< Found, and proved to take the fewest frames.
    std::vector<Input> inputs{};  ///< One a frame, from the search's start. The last one reaches the goal.
    std::size_t ruled_out = 0;    ///< Proved: no input of this many frames or fewer succeeds.
    std::uint64_t states = 0;     ///< Every step taken, duplicates included.
    double seconds = 0;
    Ending ending = Ending::proof;
};

struct SearchOptions {
    Snapshot start{};            ///< A state of the engine to search from; empty for the engine's own start.
    Allowed allowed{};           ///< Player 1's pads. Player 2 holds nothing.
    std::vector<Input> known{};  ///< An input to beat. If it succeeds, the answer is never slower.
    std::optional<std::size_t> max_frames{};
    double time_limit = 10;                     ///< Seconds.
    std::optional<std::uint64_t> max_states{};  ///< Unlike the time limit, it stops at the same point on every run.
    std::size_t memory = std::size_t{2} << 30;  ///< Bytes. It is taken as it is needed.
    int threads = 0;                            ///< 0 for one a core.
    const std::atomic<bool>* cancel = nullptr;  ///< Set it, from any thread, to get the best so far.
    /// Called about ten times a second, never from two threads at once.
    std::function<void(const Solution& so_far)> progress{};
};

class Search : public Task<Solution> {
public:
    [[nodiscard]] virtual const Solution& so_far() const = 0;
};

/// The fewest frames to the objective, with few button changes. The search is exhaustive while the states fit; past
/// that it improves its best answer until a limit. Every answer has been replayed, and unless the clock ends the
/// search, it is the same whatever the number of threads. Throws Error if there is no goal.
Solution solve(const Engine& engine, const Objective& objective, const SearchOptions& options = {});
/// The same a slice at a time. The options' `cancel` and `progress` are then left to the caller.
std::unique_ptr<Search> start_solve(const Engine& engine, const Objective& objective, const SearchOptions& options);
}  // namespace subpixel
