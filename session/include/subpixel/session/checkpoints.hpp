#pragma once
#include <memory>
#include <span>
#include <vector>

#include "subpixel/core/engine.hpp"

namespace subpixel {
/// The states of a run from frame `first` to frame `last`. Frame n is the state after n steps.
class Excerpt {
public:
    [[nodiscard]] std::size_t first() const { return first_; }
    [[nodiscard]] std::size_t last() const { return first_ + events_.size() - 1; }
    [[nodiscard]] const void* state(std::size_t frame) const { return &states_[(frame - first_) * state_size_]; }
    /// Those of the step that led to `frame`.
    [[nodiscard]] Events events(std::size_t frame) const { return events_[frame - first_]; }

private:
    friend class Checkpoints;

    std::size_t first_ = 0;
    std::size_t state_size_ = 0;
    Snapshot states_;
    std::vector<Events> events_;
};

/// Save states at intervals along a run, made when first needed, so that any frame is a short replay away.
class Checkpoints {
public:
    /// It keeps within about `bytes`, by doubling the interval whenever a run outgrows them.
    explicit Checkpoints(std::shared_ptr<const Engine> engine, std::size_t bytes = std::size_t{32} << 20);

    [[nodiscard]] std::size_t bytes() const { return states_.size(); }

    /// Call it when the inputs after the first `frame` have changed.
    void forget_after(std::size_t frame);
    /// About how many steps it would take to get to `frame`.
    [[nodiscard]] std::size_t distance_to(std::size_t frame) const;
    /// Needs first <= last <= inputs.size(). An excerpt that follows the last one costs only its own steps.
    [[nodiscard]] Excerpt excerpt(std::span<const Input> inputs, std::size_t first, std::size_t last);

private:
    [[nodiscard]] std::size_t count() const { return states_.size() / engine_->state_size(); }
    [[nodiscard]] std::size_t checkpoint_before(std::size_t frame) const;
    void rewind_cursor(std::size_t frame);
    void move_cursor(std::span<const Input> inputs, std::size_t frame);
    void drop_every_other();

    std::shared_ptr<const Engine> engine_;
    std::size_t most_bytes_;
    std::size_t interval_ = 256;
    Snapshot states_;
    Snapshot cursor_;  ///< The state at `cursor_frame_`, where the last excerpt ended.
    std::size_t cursor_frame_ = 0;
};
}  // namespace subpixel
