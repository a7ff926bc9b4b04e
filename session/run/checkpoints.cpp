#include "subpixel/session/checkpoints.hpp"

#include <algorithm>

namespace subpixel {
Checkpoints::Checkpoints(std::shared_ptr<const Engine> engine, std::size_t bytes)
    : engine_(std::move(engine)), most_bytes_(bytes), states_(engine_->start()), cursor_(states_) {}

std::size_t Checkpoints::checkpoint_before(std::size_t frame) const {
    return std::min(frame / interval_, count() - 1) * interval_;
}

void Checkpoints::forget_after(std::size_t frame) {
    states_.resize(std::min(count(), frame / interval_ + 1) * engine_->state_size());
    if (cursor_frame_ > frame) rewind_cursor(frame);
}

std::size_t Checkpoints::distance_to(std::size_t frame) const { return frame - checkpoint_before(frame); }

void Checkpoints::rewind_cursor(std::size_t frame) {
    cursor_frame_ = checkpoint_before(frame);
    std::copy_n(&states_[cursor_frame_ / interval_ * cursor_.size()], cursor_.size(), cursor_.begin());
}

void Checkpoints::move_cursor(std::span<const Input> inputs, std::size_t frame) {
    // A cursor beyond the next checkpoint that is due cannot make it, so it goes back too.
    const bool on_the_way = cursor_frame_ >= checkpoint_before(frame) && cursor_frame_ <= frame;
    if (!on_the_way || cursor_frame_ > count() * interval_) rewind_cursor(frame);
    const auto run_to = [&](std::size_t end) {
        engine_->run(cursor_.data(), inputs.subspan(cursor_frame_, end - cursor_frame_), nullptr, nullptr);
        cursor_frame_ = end;
    };
    while (count() * interval_ <= frame) {
        run_to(count() * interval_);
        states_.insert(states_.end(), cursor_.begin(), cursor_.end());
        if (bytes() > most_bytes_) drop_every_other();
    }
    run_to(frame);
}

void Checkpoints::drop_every_other() {
    const std::size_t size = engine_->state_size();
    const std::size_t kept = (count() + 1) / 2;
    for (std::size_t index = 1; index < kept; ++index) {
        std::copy_n(&states_[2 * index * size], size, &states_[index * size]);
    }
    states_.resize(kept * size);
    interval_ *= 2;
}

Excerpt Checkpoints::excerpt(std::span<const Input> inputs, std::size_t first, std::size_t last) {
    // The step that leads to `first` is taken too, for its events.
    move_cursor(inputs, std::max<std::size_t>(first, 1) - 1);
    const std::size_t size = engine_->state_size();
    Excerpt excerpt;
    excerpt.first_ = first;
    excerpt.state_size_ = size;
    excerpt.states_.resize((last - first + 1) * size);
    excerpt.events_.resize(last - first + 1);
    const std::size_t given = first == 0 ? 1 : 0;
    std::copy_n(cursor_.begin(), given * size, excerpt.states_.begin());
    engine_->run(cursor_.data(), inputs.subspan(cursor_frame_, last - cursor_frame_),
                 excerpt.states_.data() + given * size, excerpt.events_.data() + given);
    cursor_frame_ = last;
    return excerpt;
}
}  // namespace subpixel
