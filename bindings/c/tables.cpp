#include "handles.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/mechanics/mechanics.hpp"

using namespace subpixel;
using namespace subpixel::c;

namespace {
static_assert(static_cast<int>(Domain::Kind::text) == SUBPIXEL_TEXT);

template <class FieldOrRule>
subpixel_value_info info_of(const FieldOrRule& row, Value stock, bool traced) {
    return {.name = lasting(row.name),
            .meaning = lasting(row.meaning),
            .unit = lasting(row.domain.unit.name),
            .labels = lasting(join(row.domain.labels, " ")),
            .certainty = lasting(to_string(row.certainty)),
            .min = row.domain.min,
            .max = row.domain.max,
            .stock = stock,
            .kind = static_cast<int32_t>(row.domain.kind),
            .per_pixel = row.domain.unit.per_pixel,
            .writable = row.access.set != nullptr,
            .traced = traced};
}
}  // namespace

const char* subpixel_game_name(size_t index) {
    const char* name = nullptr;
    guard([&] { name = index < all_games().size() ? lasting(all_games()[index]->name) : nullptr; });
    return name;
}

subpixel_status subpixel_describe(const subpixel_game* game, subpixel_game_info* info) {
    return guard([&] {
        const GameInfo& about = engine_of(game).game();
        write(info,
              {.name = lasting(about.name),
               .title = lasting(about.title),
               .steps_per_second = about.steps_per_second(),
               .fields = about.fields.size(),
               .rules = about.rules.size(),
               .events = about.events.size(),
               .players = game->engine->players(),
               .buttons = about.buttons.bits},
              "info");
    });
}

subpixel_status subpixel_describe_field(const subpixel_game* game, size_t index, subpixel_value_info* info) {
    return guard([&] {
        const Field& field = row_at(engine_of(game).game().fields, index, "field");
        const std::vector<const Field*> columns = game->engine->columns();
        write(info, info_of(field, 0, std::count(columns.begin(), columns.end(), &field) != 0), "info");
    });
}

subpixel_status subpixel_describe_rule(const subpixel_game* game, size_t index, subpixel_value_info* info) {
    return guard([&] {
        const GameInfo& about = engine_of(game).game();
        const Rule& rule = row_at(about.rules, index, "rule");
        write(info, info_of(rule, about.stock(rule), false), "info");
    });
}

subpixel_status subpixel_describe_event(const subpixel_game* game, size_t index, subpixel_event_info* info) {
    return guard([&] {
        const EventInfo& event = row_at(engine_of(game).game().events, index, "event");
        write(info, {lasting(event.name), lasting(event.meaning), to_c(event.event)}, "info");
    });
}

subpixel_status subpixel_find_field(const subpixel_game* game, const char* name, size_t* index) {
    return guard([&] { write(index, &field_named(game, name) - engine_of(game).game().fields.data(), "index"); });
}

subpixel_status subpixel_find_rule(const subpixel_game* game, const char* name, size_t* index) {
    return guard([&] { write(index, &rule_named(game, name) - engine_of(game).game().rules.data(), "index"); });
}

subpixel_status subpixel_find_event(const subpixel_game* game, const char* name, subpixel_events* bit) {
    return guard([&] {
        const GameInfo& about = engine_of(game).game();
        const std::string plain = plain_name(required(name, "the event's name"));
        for (const EventInfo& event : about.events) {
            if (event.name == plain) return write(bit, to_c(event.event), "bit");
        }
        fail(SUBPIXEL_ERROR_UNKNOWN, unknown_name(std::string(about.name) + " event", name, names_of(about.events)));
    });
}
