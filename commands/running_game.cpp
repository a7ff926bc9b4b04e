#include "running_game.hpp"

#include <fmt/core.h>

namespace subpixel::commands {
namespace {
/// An engine whose start is a state that it reached.
class Resumed final : public Engine {
public:
    Resumed(std::shared_ptr<const Engine> engine, Snapshot state)
        : engine_(std::move(engine)), state_(std::move(state)) {
        if (!engine_->is_valid(state_.data()))
            throw Error("the game's present state is impossible under those rules; reset the game first");
    }

    [[nodiscard]] Snapshot start() const override { return state_; }
    [[nodiscard]] std::shared_ptr<const Engine> with_rules(const RuleSet& rules) const override {
        return std::make_shared<Resumed>(engine_->with_rules(rules), state_);
    }

    [[nodiscard]] std::shared_ptr<const Engine> with_start(
        std::span<const std::pair<const Field*, Value>> values) const override {
        return engine_->with_start(values);
    }
    [[nodiscard]] const GameInfo& game() const override { return engine_->game(); }
    [[nodiscard]] const RuleSet& rules() const override { return engine_->rules(); }
    [[nodiscard]] const void* world() const override { return engine_->world(); }
    [[nodiscard]] int players() const override { return engine_->players(); }
    [[nodiscard]] std::vector<const Field*> columns() const override { return engine_->columns(); }
    [[nodiscard]] std::size_t state_size() const override { return engine_->state_size(); }
    [[nodiscard]] std::size_t player_size() const override { return engine_->player_size(); }
    [[nodiscard]] bool is_valid(const void* state) const override { return engine_->is_valid(state); }
    Events step(void* state, Input input) const override { return engine_->step(state, input); }
    Events run(void* state, std::span<const Input> inputs, void* history, Events* events) const override {
        return engine_->run(state, inputs, history, events);
    }
    void step_each(void* states, std::span<const Input> inputs, Events* events) const override {
        engine_->step_each(states, inputs, events);
    }
    void canonical(void* states, std::size_t count, Keep keep) const override {
        engine_->canonical(states, count, keep);
    }
    void list_moves(const void* state, Moves& moves) const override { engine_->list_moves(state, moves); }
    void step_from(const std::byte* const* parents, std::span<const Input> inputs, Keep keep, void* states,
                   Events* events) const override {
        engine_->step_from(parents, inputs, keep, states, events);
    }
    [[nodiscard]] std::shared_ptr<const Heuristic> heuristic(const Targets& targets) const override {
        return engine_->heuristic(targets);
    }

private:
    std::shared_ptr<const Engine> engine_;
    Snapshot state_;
};

/// A job loads its scenario again for a field that only a larger state has, which would lose the present state.
void refuse_larger_states(const GameInfo& game, std::span<const std::string> fields) {
    for (const std::string& name : fields) {
        if (name == "lag" || game.find_field(name) != nullptr) continue;
        for (const GameInfo* larger : game.base().extensions) {
            if (larger->find_field(name) == nullptr) continue;
            throw Error(fmt::format("this game's state has no {0}; load its scenario with {0} among `fields`", name));
        }
    }
}
}  // namespace

RuleSet rules_of(const RunningGame& game, const Overrides& overrides, const Control& control) {
    if (overrides.disassembly || overrides.rom || overrides.game || !overrides.solid.empty())
        throw Error("a running game has its level already; give disassembly, rom, game and solid when you load it");
    RuleSet rules = game.engine->rules();
    std::vector<std::string> notes;
    apply_overrides(rules, overrides, notes);
    control.notes(notes);
    return rules;
}

Scenario scenario_of(const RunningGame& game, const RuleSet& rules, const Needs& needs) {
    if (needs.stage && !game.scenario) throw Error("this needs a game that was loaded from a scenario or a map");
    Scenario scenario = game.scenario ? *game.scenario : Scenario();
    const bool is_at_start = game.state == game.engine->start();
    const bool is_as_loaded =
        game.scenario && is_at_start && scenario.engine->with_rules(game.engine->rules())->start() == game.state;
    if (!is_as_loaded) refuse_larger_states(game.engine->game(), needs.fields);
    scenario.engine = game.engine->with_rules(rules);
    if (!is_at_start) scenario.engine = std::make_shared<Resumed>(scenario.engine, game.state);
    return scenario;
}
}  // namespace subpixel::commands
