#include "handles.hpp"

#include "subpixel/core/keys.hpp"
#include "subpixel/mechanics/mechanics.hpp"

namespace subpixel::c {
namespace {
/// A saved state begins with its game's name, since two games' states can have the same size.
using Label = std::array<char, 16>;

Label label_of(const Engine& engine) {
    Label label{};
    engine.game().name.copy(label.data(), label.size());
    return label;
}
}  // namespace

RuleSet with_settings(RuleSet rules, const char* settings) {
    for_each_run(optional_text(settings), [&](std::string_view setting) { rules.assign(setting); });
    return rules;
}

RuleSet rules_of(const char* name, const char* settings) {
    return with_settings(known([&] { return RuleSet(game_named(required(name, "name"))); }), settings);
}

const Field& field_named(const subpixel_game* game, const char* name) {
    return *known([&] { return &engine_of(game).game().field(required(name, "the field's name")); });
}

const Rule& rule_named(const subpixel_game* game, const char* name) {
    return *known([&] { return &engine_of(game).game().rule(required(name, "the rule's name")); });
}

const Field& numeric(const Field& field) {
    if (field.access.get == nullptr)
        throw Error(std::string(field.name) + " is text, not a number; in C, use subpixel_get_text");
    return field;
}

void read_field(const Access& field, const std::byte* states, std::size_t size, std::size_t count, int64_t* values) {
    const auto get = field.get;
    for (std::size_t i = 0; i < count; ++i) {
        const Value value = get(states + i * size);
        copy_bytes(values + i, &value, sizeof value);
    }
}

void check_state(const Engine& engine, const void* state) {
    if (!engine.is_valid(state))
        throw Error("that is no state of " + std::string(engine.game().name) + " under these rules and in this world");
}

void accept_state(const Engine& engine, const Snapshot& draft, void* state) {
    check_state(engine, draft.data());
    copy_bytes(state, draft.data(), draft.size());
}

void save_state(const Engine& engine, const void* state, void* bytes, std::size_t capacity, std::size_t* needed) {
    if (!has_room(bytes, capacity, sizeof(Label) + engine.state_size(), needed)) return;
    copy_bytes(bytes, label_of(engine).data(), sizeof(Label));
    copy_bytes(static_cast<std::byte*>(bytes) + sizeof(Label), state, engine.state_size());
}

void restore_state(const Engine& engine, void* state, const void* bytes, std::size_t size) {
    const auto* saved = static_cast<const std::byte*>(required(bytes, "bytes"));
    check_size("the saved state's size", size, sizeof(Label) + engine.state_size());
    if (std::memcmp(saved, label_of(engine).data(), sizeof(Label)) != 0) {
        fail(SUBPIXEL_ERROR_GAME, "these bytes were not saved from " + std::string(engine.game().name));
    }
    accept_state(engine, Snapshot(saved + sizeof(Label), saved + size), state);
}
}  // namespace subpixel::c
