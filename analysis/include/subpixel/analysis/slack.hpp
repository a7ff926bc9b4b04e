#pragma once
#include <memory>
#include <span>
#include <vector>

#include "subpixel/analysis/condition.hpp"
#include "subpixel/analysis/task.hpp"

namespace subpixel {
/// One press or release, and how far it can move, with the rest of the input as it is, before the run fails.
struct Edge {
    struct Leeway {
        std::size_t frames = 0;
        /// One more frame fails. If not, the edge has met that button's next one, the end of the run or `furthest`.
        bool fails_beyond = false;
    };

    static constexpr std::size_t furthest = 120;

    std::size_t frame = 0;  ///< The first one with the button's new state, from 1.
    std::size_t player = 0;
    Pad button{};
    bool press = false;
    Leeway early{}, late{};

    [[nodiscard]] bool is_frame_perfect() const {
        return early.frames == 0 && late.frames == 0 && (early.fails_beyond || late.fails_beyond);
    }
};

struct Slack {
    Outcome outcome;          ///< Of the input as it is.
    std::vector<Edge> edges;  ///< Up to its success, in order; none if it does not succeed.
    bool is_complete = true;  ///< If not, each leeway is only as much as had been tried.
};

/// Only buttons that the game reads are listed. A direction that is moved over its opposite replaces it, as on a pad.
Slack measure_slack(const Engine& engine, std::span<const Input> inputs, const Objective& objective);
/// The same a slice at a time.
std::unique_ptr<Task<Slack>> start_slack(const Engine& engine, std::vector<Input> inputs, const Objective& objective);
}  // namespace subpixel
