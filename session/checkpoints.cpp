#include "subpixel/session/checkpoints.hpp"

#include <algorithm>

namespace subpixel {
namespace {
constexpr std::size_t interval = 256;
}  // namespace

Checkpoints::Checkpoints(std::shared_ptr<const Engine> engine)
    : engine_(std::move(engine)), states_(engine_->start()) {}

void Checkpoints::forget_after(std::size_t frame) {
    states_.resize(std::min(count(), frame / interval + 1) * engine_->state_size());
}

std::size_t Checkpoints::distance_to(std::size_t frame) const {
    return frame - std::min(frame / interval, count() - 1) * interval;
}

Stretch Checkpoints::stretch(std::span<const Input> inputs, std::size_t first, std::size_t last) {
    const std::size_t size = engine_->state_size();
    // Strictly before `first`, because a checkpoint does not keep the events that led to it.
    const std::size_t index = first == 0 ? 0 : (first - 1) / interval;
    for (std::size_t next = count(); next <= index; ++next) {
        states_.resize((next + 1) * size);
        std::copy_n(&states_[(next - 1) * size], size, &states_[next * size]);
        engine_->run(&states_[next * size], inputs.subspan((next - 1) * interval, interval), nullptr, nullptr);
    }

    Stretch stretch;
    stretch.base_ = index * interval;
    stretch.first_ = first;
    stretch.state_size_ = size;
    const std::size_t steps = last - stretch.base_;
    Snapshot state(&states_[index * size], &states_[index * size] + size);
    stretch.states_ = state;
    stretch.states_.resize((steps + 1) * size);
    stretch.events_.resize(steps + 1);
    engine_->run(state.data(), inputs.subspan(stretch.base_, steps), stretch.states_.data() + size,
                 stretch.events_.data() + 1);
    return stretch;
}
}  // namespace subpixel
