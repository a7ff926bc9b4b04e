#include "subpixel/analysis/solve.hpp"

#include "search/problem.hpp"
#include "subpixel/core/error.hpp"

namespace subpixel {
namespace {
class Alone final : public search::Stepper {
public:
    explicit Alone(const Engine& engine) : engine_(engine) {}

    void step_each(std::byte* states, std::span<const Input> inputs, Events* events) const override {
        engine_.step_each(states, inputs, events);
    }
    void canonical(std::byte* states, std::size_t count, Keep keep) const override {
        engine_.canonical(states, count, keep);
    }
    void list_moves(const std::byte* state, Moves& moves) const override { engine_.list_moves(state, moves); }

private:
    const Engine& engine_;
};
}  // namespace

Solution solve(const Engine& engine, const Objective& objective, const SearchOptions& options) {
    if (objective.goals.empty()) throw Error("a search needs a goal, such as \"x >= 150\"");
    const Snapshot start = search::start_of(engine, options.start);
    const Alone alone(engine);
    return search::find_fastest({engine.game(), alone, objective, {}, start, options.allowed, objective.keep()},
                                options);
}
}  // namespace subpixel
