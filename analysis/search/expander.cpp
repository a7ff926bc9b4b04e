#include "expander.hpp"

namespace subpixel::search {
Successors Expander::step(std::size_t count) {
    problem_.stepper->step_from(parents_.data(), std::span(inputs_).first(count), problem_.keep, states_.data(),
                                events_.data());
    steps += count;
    const Target goal = first_goal_.value_or(Target{});
    const auto get = first_goal_ ? goal.field->access.get : nullptr;
    const auto misses_goal = [&](Value value) { return value < goal.low || value > goal.high; };
    const std::byte* state = states_.data();
    std::size_t open = 0;
    for (std::size_t i = 0; i < count; ++i, state += size_) {
        if (get == nullptr || events_[i].any(player_lost) || !misses_goal(get(state))) {
            const Verdict verdict = problem_.judge(state, events_[i]);
            if (verdict == Verdict::success) keep_better(finish, links_[i]);
            if (verdict != Verdict::undecided) continue;
        }
        links_[open] = links_[i];
        open_[open++] = state;
    }
    return {{open_.data(), open}, links_.data()};
}
}  // namespace subpixel::search
