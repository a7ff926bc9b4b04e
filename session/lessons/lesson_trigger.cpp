#include "subpixel/session/lesson_trigger.hpp"

#include <algorithm>
#include <array>

#include "subpixel/core/error.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
/// Lets `frames` be written, and refused, as any field is.
constexpr std::array clock_fields{Field{.name = "frames",
                                        .domain = range(0, limits::frames),
                                        .access = member<&Moment::frame>(),
                                        .certainty = Certainty::ours}};
constexpr GameInfo clock_table{.fields = clock_fields};

bool take_word(std::string_view& text, std::string_view word) {
    if (!lower_case(text).starts_with(std::string(word) + ' ')) return false;
    text = trim(text.substr(word.size()));
    return true;
}
}  // namespace

Events event_named(const GameInfo& game, std::string_view name) {
    for (const EventInfo& known : game.events) {
        if (known.name == plain_name(name)) return known.event;
    }
    throw Error(unknown_name("event", name, names_of(game.events)));
}

Trigger::Trigger(const GameInfo& game, const Node& tests) {
    if (tests.items().empty()) tests.fail(tests.key() + " needs a test, such as \"x >= 150\" or an event's name");
    for (const Node& item : tests.items()) {
        const std::string& text = item.text();
        item.blame([&] { tests_.push_back(parse(game, trim(text))); });
    }
}

Trigger::Test Trigger::parse(const GameInfo& game, std::string_view text) {
    Test test{.negated = take_word(text, "not")};
    if (take_word(text, "holding")) {
        test.kind = Test::Kind::holding;
        test.buttons = parse_pad(text, game.buttons);
    } else if (field_name_in(text) == text) {
        const auto is_named = [&](const EventInfo& event) { return event.name == plain_name(text); };
        if (game.find_field(text) != nullptr && std::none_of(game.events.begin(), game.events.end(), is_named)) {
            throw Error(in_quotes(text) + " is a field, so compare it, as in \"" + std::string(text) + " == 1\"");
        }
        test.kind = Test::Kind::event;
        test.event = event_named(game, text);
    } else {
        if (clock_table.find_field(field_name_in(text)) != nullptr) test.kind = Test::Kind::frames;
        test.condition = parse_condition(test.kind == Test::Kind::frames ? clock_table : game, text);
    }
    return test;
}

bool Trigger::Test::passes(const Moment& moment) const {
    if (kind == Kind::event) return moment.events.any(event);
    if (kind == Kind::holding) return moment.input.pads[0].any(buttons);
    return condition.holds(kind == Kind::frames ? &moment : moment.state);
}

bool Trigger::holds(const Moment& moment) const {
    return std::all_of(tests_.begin(), tests_.end(),
                       [&](const Test& test) { return test.passes(moment) != test.negated; });
}
}  // namespace subpixel
