#include "subpixel/analysis/solve.hpp"

#include "search/problem.hpp"
#include "subpixel/core/error.hpp"

namespace subpixel {
namespace {
class Alone final : public search::Stepper {
public:
    explicit Alone(const Engine& engine) : engine_(engine) {}

    Events step(Snapshot& state, Input input) const override { return engine_.step(state.data(), input); }
    void step_from(const std::byte* const* parents, std::span<const Input> inputs, Keep keep, std::byte* states,
                   Events* events) const override {
        engine_.step_from(parents, inputs, keep, states, events);
    }
    void list_moves(const std::byte* state, Moves& moves) const override { engine_.list_moves(state, moves); }

private:
    const Engine& engine_;
};
}  // namespace

std::unique_ptr<Search> start_solve(const Engine& engine, const Objective& objective, const SearchOptions& options) {
    if (objective.goals.empty()) throw Error("a search needs a goal, such as \"x >= 150\"");
    return search::start({engine,
                          std::make_unique<Alone>(engine),
                          objective,
                          {},
                          search::start_of(engine, options.start),
                          options.allowed,
                          objective.keep()},
                         options);
}

Solution solve(const Engine& engine, const Objective& objective, const SearchOptions& options) {
    return search::run(*start_solve(engine, objective, options), options);
}
}  // namespace subpixel
