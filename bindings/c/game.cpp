#include "handles.hpp"
#include "subpixel/mechanics/mechanics.hpp"

using namespace subpixel;
using namespace subpixel::c;

namespace {
const Field& field_at(const subpixel_game* game, size_t index) {
    return row_at(engine_of(game).game().fields, index, "field");
}

void get(const subpixel_game* game, const Field& field, int64_t* value) {
    write(value, numeric(field).access.get(game->state.data()), "value");
}

void set(subpixel_game* game, const Field& field, Value value) {
    Snapshot draft = game->state;
    set_field(field, draft.data(), value);
    accept_state(*game->engine, draft, game->state.data());
}

void change_rules(subpixel_game* game, const RuleSet& rules) {
    std::shared_ptr<const Engine> engine = game->engine->with_rules(rules);
    if (!engine->is_valid(game->state.data())) {
        throw Error("the present state is impossible under those rules; reset the game first");
    }
    game->engine = std::move(engine);
}
}  // namespace

subpixel_status subpixel_create(const char* name, const char* settings, subpixel_game** game) {
    return hand_over(game, [&] { return at_start(make_sandbox(rules_of(name, settings))); });
}

subpixel_status subpixel_clone(const subpixel_game* game, subpixel_game** copy) {
    return hand_over(copy, [&] { return *required(game, "game"); });
}

void subpixel_destroy(subpixel_game* game) { delete game; }

subpixel_status subpixel_step(subpixel_game* game, subpixel_input input, subpixel_events* events) {
    return guard([&] {
        const Engine& engine = engine_of(game);
        write_if_wanted(events, to_c(engine.step(game->state.data(), from_c(input))));
    });
}

subpixel_status subpixel_run(subpixel_game* game, const subpixel_input* inputs, size_t count, subpixel_events* events) {
    return subpixel_run_both(game, inputs, count, events, nullptr);
}

subpixel_status subpixel_run_both(subpixel_game* game, const subpixel_input* inputs, size_t count,
                                  subpixel_events* events, subpixel_events* companion_events) {
    return guard([&] {
        const Engine& engine = engine_of(game);
        const auto play = [&](size_t /*first*/, std::span<const Input> pads, Events* raised) {
            engine.run(game->state.data(), pads, nullptr, raised);
        };
        play_in_stretches(inputs, count, events, play, companion_events);
    });
}

subpixel_status subpixel_run_columns(subpixel_game* game, const subpixel_input* inputs, size_t count,
                                     const size_t* fields, size_t field_count, int64_t* values,
                                     subpixel_events* events) {
    return guard([&] {
        const Engine& engine = engine_of(game);
        std::vector<Access> columns;
        for (const size_t index : read_array<size_t>(fields, field_count, "fields"))
            columns.push_back(numeric(field_at(game, index)).access);
        if (!columns.empty()) check_array(values, count, field_count * sizeof(Value), "rows of values");

        // The states are kept for as many steps as stay in the cache, and then read one column at a time.
        const size_t size = engine.state_size();
        const size_t steps = std::clamp<size_t>(16384 / size, 1, stretch);
        Snapshot history(steps * size);
        play_in_stretches(inputs, count, events, [&](size_t first, std::span<const Input> pads, Events* raised) {
            for (size_t done = 0; done < pads.size(); done += steps) {
                const std::span<const Input> part = pads.subspan(done, std::min(steps, pads.size() - done));
                engine.run(game->state.data(), part, history.data(), raised != nullptr ? raised + done : nullptr);
                for (size_t column = 0; column < columns.size(); ++column)
                    read_field(columns[column], history.data(), size, part.size(),
                               values + column * count + first + done);
            }
        });
    });
}

subpixel_status subpixel_reset(subpixel_game* game) {
    return guard([&] { game->state = engine_of(game).start(); });
}

subpixel_status subpixel_get(const subpixel_game* game, const char* field, int64_t* value) {
    return guard([&] { get(game, field_named(game, field), value); });
}

subpixel_status subpixel_get_at(const subpixel_game* game, size_t field, int64_t* value) {
    return guard([&] { get(game, field_at(game, field), value); });
}

subpixel_status subpixel_get_text(const subpixel_game* game, const char* field, char* text, size_t capacity,
                                  size_t* needed) {
    return guard([&] {
        const Field& named = field_named(game, field);
        write_text(text, capacity, needed, field_text(named, game->state.data()));
    });
}

subpixel_status subpixel_set(subpixel_game* game, const char* field, int64_t value) {
    return guard([&] { set(game, field_named(game, field), value); });
}

subpixel_status subpixel_set_at(subpixel_game* game, size_t field, int64_t value) {
    return guard([&] { set(game, field_at(game, field), value); });
}

subpixel_status subpixel_set_start(subpixel_game* game, const char* field, int64_t value) {
    return guard([&] {
        const std::array values{std::pair<const Field*, Value>(&field_named(game, field), value)};
        const std::shared_ptr<const Engine> engine = game->engine->with_start(values);
        *game = {engine, engine->start(), game->scenario};
    });
}

subpixel_status subpixel_get_rule(const subpixel_game* game, const char* rule, int64_t* value) {
    return guard([&] { write(value, engine_of(game).rules().get(rule_named(game, rule)), "value"); });
}

subpixel_status subpixel_set_rule(subpixel_game* game, const char* rule, int64_t value) {
    return guard([&] {
        RuleSet rules = engine_of(game).rules();
        rules.set(rule_named(game, rule), value);
        change_rules(game, rules);
    });
}

subpixel_status subpixel_set_rules(subpixel_game* game, const char* settings) {
    return guard([&] { change_rules(game, with_settings(engine_of(game).rules(), settings)); });
}

subpixel_status subpixel_save(const subpixel_game* game, void* bytes, size_t capacity, size_t* needed) {
    return guard([&] {
        const Engine& engine = engine_of(game);
        save_state(engine, game->state.data(), bytes, capacity, needed);
    });
}

subpixel_status subpixel_restore(subpixel_game* game, const void* bytes, size_t size) {
    return guard([&] {
        const Engine& engine = engine_of(game);
        restore_state(engine, game->state.data(), bytes, size);
    });
}
