// What a handle holds. Its states are always valid for its engine, so a step checks nothing.
#pragma once
#include <memory>

#include "boundary.hpp"
#include "subpixel/core/engine.hpp"

namespace subpixel {
struct Scenario;
}

struct subpixel_game {
    std::shared_ptr<const subpixel::Engine> engine;
    subpixel::Snapshot state;
    std::shared_ptr<const subpixel::Scenario> scenario{};  ///< That it was loaded from, if any, with its first engine.
    std::shared_ptr<void> family{};  ///< What one family of games keeps between calls. A clone shares it.
};

struct subpixel_batch {
    std::shared_ptr<const subpixel::Engine> engine;
    subpixel::Snapshot states;
    std::size_t count;
};

namespace subpixel::c {
inline const Engine& engine_of(const subpixel_game* game) { return *required(game, "game")->engine; }

/// The state as its game's own type.
template <class State>
State& state_of(subpixel_game* game) {
    return *reinterpret_cast<State*>(game->state.data());
}

template <class State>
const State& state_of(const subpixel_game* game) {
    return *reinterpret_cast<const State*>(game->state.data());
}

/// The body of a function that gives out a handle. `make` returns what goes in it.
template <class Handle, class Make>
subpixel_status hand_over(Handle** place, Make make) noexcept {
    return guard([&] {
        write(place, nullptr, "the place for the new handle");
        write_if_wanted(place, std::make_unique<Handle>(make()).release());
    });
}

inline subpixel_game at_start(const std::shared_ptr<const Engine>& engine) { return {engine, engine->start()}; }

/// `rules` with optional `RULE=VALUE` words applied.
RuleSet with_settings(RuleSet rules, const char* settings);
/// A game's stock rules with such words applied.
RuleSet rules_of(const char* name, const char* settings);

const Field& field_named(const subpixel_game* game, const char* name);
const Rule& rule_named(const subpixel_game* game, const char* name);

/// A field that can be read as a number.
const Field& numeric(const Field& field);

/// Reads a numeric field of `count` states, each of `size` bytes, into the caller's array.
void read_field(const Access& field, const std::byte* states, std::size_t size, std::size_t count, int64_t* values);

/// Throws Error if the state would be unsafe to step.
void check_state(const Engine& engine, const void* state);
/// Replaces `state` with `draft`, if that passes the check.
void accept_state(const Engine& engine, const Snapshot& draft, void* state);

void save_state(const Engine& engine, const void* state, void* bytes, std::size_t capacity, std::size_t* needed);
void restore_state(const Engine& engine, void* state, const void* bytes, std::size_t size);
}  // namespace subpixel::c
