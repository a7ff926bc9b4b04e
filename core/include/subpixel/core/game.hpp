#pragma once
#include <algorithm>
#include <concepts>
#include <cstring>
#include <memory>
#include <type_traits>
#include <utility>

#include "subpixel/core/engine.hpp"

namespace subpixel {
/// A game's mechanics as static functions. Optional ones:
///
///     void check(const State& draft, const Rules&, const World&)  throws Error for a combination that makes no sense
///     bool is_traced(const Field&, const Rules&, const World&)    for columns that only some scenarios have
///     int players(const World&)
///     Rules rules_of(const RuleSet&)                              for Rules that are not the type of the stock ones
///     std::size_t used_size(const State&)                         for a large State; all its later bytes are 0
///     std::size_t player_size                                     a constant, if player 1 is not the whole State
///     std::shared_ptr<const Heuristic> heuristic(const Targets&, const Rules&, const World&)
///     const GameInfo& extension(const GameInfo& base)             for a State that has more fields than the game's own
template <class G>
concept Game =
    std::is_trivially_copyable_v<typename G::State> && std::has_unique_object_representations_v<typename G::State> &&
    alignof(typename G::State) <= alignof(std::uint64_t) &&
    requires(typename G::State& state, const typename G::State& seen, const typename G::Rules& rules,
             const typename G::World& world, Moves& moves) {
        // Completes a draft in which only the settable fields are filled in.
        G::begin(state, rules, world);
        { G::step(state, Input{}, rules, world) } -> std::same_as<Events>;
        { G::is_valid(seen, rules, world) } -> std::same_as<bool>;
        G::canonical(state, rules, world, Keep::behaviour);
        G::list_moves(seen, rules, world, moves);
    };

/// A Game behind the run-time interface. Instantiate it where `step` is defined, so that the loops inline it.
template <Game G>
class EngineFor final : public Engine {
public:
    using State = typename G::State;
    using Rules = typename G::Rules;
    using World = typename G::World;

    EngineFor(RuleSet rules, std::shared_ptr<const World> world, const State& draft)
        : rule_set_(std::move(rules)), rules_(rules_of(rule_set_)), world_(std::move(world)), draft_(draft) {
        if constexpr (requires { G::check(draft_, rules_, *world_); }) G::check(draft_, rules_, *world_);
    }

    [[nodiscard]] const GameInfo& game() const override {
        if constexpr (requires { G::extension(rule_set_.game()); }) return G::extension(rule_set_.game());
        return rule_set_.game();
    }

    [[nodiscard]] const RuleSet& rules() const override { return rule_set_; }

    [[nodiscard]] std::shared_ptr<const Engine> with_rules(const RuleSet& rules) const override {
        return std::make_shared<EngineFor>(rules, world_, draft_);
    }

    [[nodiscard]] std::shared_ptr<const Engine> with_start(
        std::span<const std::pair<const Field*, Value>> values) const override {
        State draft = draft_;
        for (const auto& [field, value] : values) set_field(*field, &draft, value);
        return std::make_shared<EngineFor>(rule_set_, world_, draft);
    }

    [[nodiscard]] const void* world() const override { return world_.get(); }

    [[nodiscard]] int players() const override {
        if constexpr (requires { G::players(*world_); }) return G::players(*world_);
        return 1;
    }

    [[nodiscard]] std::vector<const Field*> columns() const override {
        std::vector<const Field*> traced;
        for (const Field& field : game().fields) {
            if (field.player < players() && is_traced(field)) traced.push_back(&field);
        }
        return traced;
    }

    [[nodiscard]] std::size_t state_size() const override { return sizeof(State); }

    [[nodiscard]] Snapshot start() const override {
        State state = draft_;
        G::begin(state, rules_, *world_);
        Snapshot snapshot(sizeof state);
        std::memcpy(snapshot.data(), &state, sizeof state);
        return snapshot;
    }

    [[nodiscard]] bool is_valid(const void* state) const override {
        return G::is_valid(*static_cast<const State*>(state), rules_, *world_);
    }

    Events step(void* state, Input input) const override {
        return G::step(*static_cast<State*>(state), input, rules_, *world_);
    }

    [[gnu::flatten]] Events run(void* state, std::span<const Input> inputs, void* history,
                                Events* events) const override {
        // A local copy cannot alias the rules or the world, so the compiler may keep both in registers.
        State now = *static_cast<State*>(state);
        const World& world = *world_;
        Events all;
        const bool records = history != nullptr || events != nullptr;
        for (const Input& input : inputs) {
            const Events raised = G::step(now, input, rules_, world);
            all |= raised;
            if (!records) continue;
            const std::ptrdiff_t i = &input - inputs.data();
            if (history != nullptr) static_cast<State*>(history)[i] = now;
            if (events != nullptr) events[i] = raised;
        }
        *static_cast<State*>(state) = now;
        return all;
    }

    void step_each(void* states, std::span<const Input> inputs, Events* events) const override {
        const World& world = *world_;
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            const Events raised = G::step(static_cast<State*>(states)[i], inputs[i], rules_, world);
            if (events != nullptr) events[i] = raised;
        }
    }

    void canonical(void* states, std::size_t count, Keep keep) const override {
        for (State& state : std::span(static_cast<State*>(states), count)) G::canonical(state, rules_, *world_, keep);
    }

    void list_moves(const void* state, Moves& moves) const override {
        moves.clear();
        G::list_moves(*static_cast<const State*>(state), rules_, *world_, moves);
    }

    [[gnu::flatten]] void step_from(const std::byte* const* parents, std::span<const Input> inputs, Keep keep,
                                    void* states, Events* events) const override {
        const World& world = *world_;
        State* const batch = static_cast<State*>(states);
        // A step that read its state straight after the copy would have to wait for it.
        for (std::size_t i = 0; i < inputs.size(); ++i)
            std::memcpy(static_cast<void*>(batch + i), parents[i],
                        std::max(used_size(batch + i), used_size(parents[i])));
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            events[i] = G::step(batch[i], inputs[i], rules_, world);
            G::canonical(batch[i], rules_, world, keep);
        }
    }

    [[nodiscard]] std::size_t player_size() const override {
        if constexpr (requires { G::player_size; }) return G::player_size;
        return sizeof(State);
    }

    [[nodiscard]] std::shared_ptr<const Heuristic> heuristic([[maybe_unused]] const Targets& targets) const override {
        if constexpr (requires { G::heuristic(targets, rules_, *world_); })
            return G::heuristic(targets, rules_, *world_);
        return nullptr;
    }

private:
    static Rules rules_of(const RuleSet& rules) {
        if constexpr (requires { G::rules_of(rules); }) {
            return G::rules_of(rules);
        } else {
            return rules.as<Rules>();
        }
    }

    static std::size_t used_size(const void* state) {
        [[maybe_unused]] const State& seen = *static_cast<const State*>(state);
        if constexpr (requires { G::used_size(seen); }) return G::used_size(seen);
        return sizeof(State);
    }

    [[nodiscard]] bool is_traced(const Field& field) const {
        if constexpr (requires { G::is_traced(field, rules_, *world_); }) return G::is_traced(field, rules_, *world_);
        return field.traced;
    }

    RuleSet rule_set_;
    Rules rules_;
    std::shared_ptr<const World> world_;
    State draft_;
};
}  // namespace subpixel
