#include "problem.hpp"

#include "subpixel/core/error.hpp"

namespace subpixel::search {
Value Gap::measure(const void* state) const {
    if (field->access.get == nullptr) {
        if (is_closed(state)) return 0;
        std::array<std::string, 2> texts;
        field->access.get_text(state, texts[0]);
        field->access.get_text(twin(state), texts[1]);
        return texts[0] == texts[1] ? 0 : 1;
    }
    const Value first = field->access.get(state);
    const Value second = field->access.get(twin(state));
    if (first == absent || second == absent) return first == second ? 0 : 1;
    return std::abs(first - second);
}

std::optional<Target> target_of(const Condition& goal) {
    if (goal.field->access.get == nullptr) return {};
    const Value value = goal.value;
    switch (goal.comparison) {
        case Comparison::equal:
            return Target{goal.field, value, value};
        case Comparison::less:
            return Target{goal.field, INT64_MIN, std::max(value, INT64_MIN + 1) - 1};
        case Comparison::at_most:
            return Target{goal.field, INT64_MIN, value};
        case Comparison::greater:
            return Target{goal.field, std::min(value, INT64_MAX - 1) + 1, INT64_MAX};
        case Comparison::at_least:
            return Target{goal.field, value, INT64_MAX};
        case Comparison::not_equal:
            break;
    }
    if (goal.field->domain.kind != Domain::Kind::flag) return {};
    return Target{goal.field, 1 - value, 1 - value};
}

Snapshot start_of(const Engine& engine, const Snapshot& given) {
    if (given.empty()) return engine.start();
    if (given.size() != engine.state_size()) throw Error("the search's start is not a state of this game");
    return given;
}

Outcome Problem::play(Snapshot& state, std::span<const Input> inputs) const {
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const Verdict verdict = judge(state.data(), stepper->step(state, inputs[i]));
        if (verdict != Verdict::undecided) return {verdict, i + 1};
    }
    return {Verdict::undecided, inputs.size()};
}
}  // namespace subpixel::search
