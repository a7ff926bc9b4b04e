#pragma once
#include <memory>
#include <span>
#include <vector>

#include "subpixel/core/engine.hpp"

namespace subpixel {
/// The states of a run from frame `first` to frame `last`. Frame n is the state after n steps.
class Stretch {
public:
    [[nodiscard]] std::size_t first() const { return first_; }
    [[nodiscard]] std::size_t last() const { return base_ + events_.size() - 1; }
    [[nodiscard]] const void* state(std::size_t frame) const { return &states_[(frame - base_) * state_size_]; }
    /// Those of the step that led to `frame`.
    [[nodiscard]] Events events(std::size_t frame) const { return events_[frame - base_]; }

private:
    friend class Checkpoints;

    std::size_t base_ = 0;  ///< The frame of the checkpoint with which `states_` begins.
    std::size_t first_ = 0;
    std::size_t state_size_ = 0;
    Snapshot states_;
    std::vector<Events> events_;
};

/// Save states at intervals along a run, made when first needed, so that any frame is a short replay away.
class Checkpoints {
public:
    explicit Checkpoints(std::shared_ptr<const Engine> engine);

    /// Call it when the inputs after the first `frame` have changed.
    void forget_after(std::size_t frame);
    /// About how many steps it would take to get to `frame`.
    [[nodiscard]] std::size_t distance_to(std::size_t frame) const;
    /// Needs first <= last <= inputs.size().
    [[nodiscard]] Stretch stretch(std::span<const Input> inputs, std::size_t first, std::size_t last);

private:
    [[nodiscard]] std::size_t count() const { return states_.size() / engine_->state_size(); }

    std::shared_ptr<const Engine> engine_;
    Snapshot states_;
};
}  // namespace subpixel
