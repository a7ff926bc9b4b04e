#include "subpixel/core/game_info.hpp"

#include <algorithm>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
template <class Row>
const Row* find_row(std::span<const Row> table, std::string_view name) {
    const std::string plain = plain_name(name);
    const auto found = std::find_if(table.begin(), table.end(), [&](const Row& row) { return row.name == plain; });
    return found == table.end() ? nullptr : &*found;
}
}  // namespace

std::vector<std::string_view> listed_field_names(const GameInfo& game) {
    std::vector<std::string_view> names;
    for (const Field& field : game.fields) {
        if (field.index == 0) names.push_back(field.name);
    }
    return names;
}

std::string_view to_string(Certainty certainty) {
    constexpr std::array<std::string_view, 5> names{"inferred", "read from code", "recorded", "ours", "borrowed"};
    return names.at(static_cast<std::size_t>(certainty));
}

void set_field(const Field& field, void* state, Value value) {
    if (field.access.set == nullptr)
        throw Error(std::string(field.name) + " follows from other fields and cannot be set");
    field.domain.check(field.name, value);
    field.access.set(state, value);
}

std::string field_text(const Field& field, const void* state) {
    std::string text;
    if (field.domain.kind == Domain::Kind::text) {
        field.access.get_text(state, text);
    } else if (const Value value = field.access.get(state); value != absent) {
        text = field.domain.kind == Domain::Kind::flag ? std::to_string(value) : field.domain.format(value);
    }
    return text;
}

const Field* GameInfo::find_field(std::string_view field_name) const { return find_row(fields, field_name); }
const Rule* GameInfo::find_rule(std::string_view rule_name) const { return find_row(rules, rule_name); }

const Field& GameInfo::field(std::string_view field_name) const {
    if (const Field* found = find_field(field_name)) return *found;
    throw Error(unknown_name(std::string(name) + " field", field_name, listed_field_names(*this)));
}

const Rule& GameInfo::rule(std::string_view rule_name) const {
    if (const Rule* found = find_rule(rule_name)) return *found;
    throw Error(unknown_name(std::string(name) + " rule", rule_name, names_of(rules)));
}
}  // namespace subpixel
