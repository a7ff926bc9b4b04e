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
    void copy(std::byte* to, const std::byte* from) const override { engine_.copy(to, from); }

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
