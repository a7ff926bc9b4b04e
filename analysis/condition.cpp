#include "subpixel/analysis/condition.hpp"

#include <algorithm>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
constexpr std::array<std::string_view, 6> signs{"==", "!=", "<", "<=", ">", ">="};
constexpr std::string_view sign_characters = "=!<>";

Comparison parse_comparison(std::string_view sign, std::string_view condition) {
    const auto* const found = std::find(signs.begin(), signs.end(), sign == "=" ? "==" : sign);
    if (found != signs.end()) return static_cast<Comparison>(found - signs.begin());
    throw Error(in_quotes(condition) + " has the unknown comparison " + in_quotes(sign) + "; use " + join(signs, " "));
}

std::string_view unquoted(std::string_view text) {
    const bool quoted = text.size() > 1 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
    return quoted ? text.substr(1, text.size() - 2) : text;
}
}  // namespace

bool Condition::text_holds(const void* state) const {
    std::string seen;
    field->access.get_text(state, seen);
    return (seen == text) == (comparison == Comparison::equal);
}

std::string_view field_name_in(std::string_view condition) {
    return trim(condition.substr(0, condition.find_first_of(sign_characters)));
}

Condition parse_condition(const GameInfo& game, std::string_view text) {
    const std::size_t sign = text.find_first_of(sign_characters);
    const std::size_t after = text.find_first_not_of(sign_characters, sign);
    if (after == std::string_view::npos || field_name_in(text).empty() || trim(text.substr(after)).empty()) {
        throw Error(in_quotes(text) + " is not FIELD OP VALUE; write it in quotes, as in \"x >= 150\"");
    }
    Condition condition{&game.field(field_name_in(text)), parse_comparison(text.substr(sign, after - sign), text)};
    const Field& field = *condition.field;
    const std::string_view value = unquoted(trim(text.substr(after)));
    if (field.domain.kind != Domain::Kind::text) {
        condition.value = field.domain.parse(value);
        if (field.domain.kind != Domain::Kind::integer) field.domain.check(field.name, condition.value);
    } else if (condition.comparison == Comparison::equal || condition.comparison == Comparison::not_equal) {
        condition.text = field.access.tidy_text != nullptr ? field.access.tidy_text(value) : std::string(value);
    } else {
        throw Error(std::string(field.name) + " is text, so it takes only == and !=");
    }
    return condition;
}

std::vector<Condition> parse_conditions(const GameInfo& game, std::span<const std::string> texts) {
    std::vector<Condition> conditions;
    conditions.reserve(texts.size());
    for (const std::string& text : texts) conditions.push_back(parse_condition(game, text));
    return conditions;
}

std::string to_string(const Condition& condition) {
    const Domain& domain = condition.field->domain;
    return std::string(condition.field->name) + " " +
           std::string(signs[static_cast<std::size_t>(condition.comparison)]) + " " +
           (domain.kind == Domain::Kind::text ? condition.text : domain.format(condition.value));
}

Keep Objective::keep() const {
    const auto reads_inert = [](const Condition& condition) { return condition.field->inert; };
    return std::any_of(goals.begin(), goals.end(), reads_inert) || std::any_of(avoid.begin(), avoid.end(), reads_inert)
               ? Keep::every_field
               : Keep::behaviour;
}

Outcome play(const Engine& engine, const Objective& objective, void* state, std::span<const Input> inputs) {
    // With small states, sharing a call is worth copying each and wasting a few steps past the verdict.
    constexpr std::size_t stretch = 8, small_state = 256;
    const std::size_t size = engine.state_size();
    if (size > small_state) {
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            const Verdict verdict = objective.judge(state, engine.step(state, inputs[i]));
            if (verdict != Verdict::undecided) return {verdict, i + 1};
        }
        return {Verdict::undecided, inputs.size()};
    }
    alignas(std::uint64_t) std::array<std::byte, stretch * small_state> history;
    std::array<Events, stretch> events;
    for (std::size_t done = 0; done < inputs.size(); done += stretch) {
        const std::span<const Input> part = inputs.subspan(done, std::min(stretch, inputs.size() - done));
        engine.run(state, part, history.data(), events.data());
        for (std::size_t i = 0; i < part.size(); ++i) {
            const Verdict verdict = objective.judge(&history[i * size], events[i]);
            if (verdict != Verdict::undecided) return {verdict, done + i + 1};
        }
    }
    return {Verdict::undecided, inputs.size()};
}
}  // namespace subpixel
