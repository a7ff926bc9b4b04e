#include "subpixel/session/start_values.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace subpixel {
namespace {
constexpr std::array<std::string_view, 12> usual_start_names{"turtle",       "super",       "shield", "speed_shoes",
                                                             "rings",        "facing_left", "x",      "y",
                                                             "ground_speed", "x_vel",       "y_vel",  "speed"};
}  // namespace

StartFields start_fields(const Scenario& scenario) {
    const GameInfo& game = scenario.game();
    const GameInfo& widest = game.extensions.empty() || game.extends != nullptr ? game : *game.extensions.front();
    const auto is_settable = [&](const Field& field) {
        return field.access.set != nullptr && field.index == 0 && field.player < scenario.engine->players();
    };
    StartFields fields;
    for (const std::string_view name : usual_start_names) {
        const Field* field = widest.find_field(name);
        if (field != nullptr && is_settable(*field)) fields.usual.push_back(field);
    }
    for (const Field& field : widest.fields) {
        if (is_settable(field) && std::count(fields.usual.begin(), fields.usual.end(), &field) == 0)
            fields.others.push_back(&field);
    }
    return fields;
}

Value start_value(const Scenario& scenario, const Field& field) {
    const Field* own = scenario.game().find_field(field.name);
    const Value value = own != nullptr ? own->access.get(scenario.engine->start().data()) : absent;
    return value != absent ? value : std::clamp<Value>(0, field.domain.min, field.domain.max);
}

SliderScale start_slider(const Scenario& scenario, const Field& field, Value home) {
    const Domain& domain = field.domain;
    const draw::Box level = scenario.stage->extent();
    if (field.name == "x") return slider_between(domain, std::lround(level.x), std::lround(level.right()), home);
    if (field.name == "y") return slider_between(domain, std::lround(level.y), std::lround(level.bottom()), home);
    constexpr Value fastest_pixels = 16;
    constexpr Value longest_count = 1200;  // Speed shoes last so long.
    const Value reach = domain.unit.per_pixel > 1 ? fastest_pixels * domain.unit.per_pixel : longest_count;
    return slider_between(domain, -reach, reach, home);
}

Scenario with_start_values(const Scenario& scenario, StartValues values, const RuleSet& rules, LevelCache& levels) {
    const auto retuned = [&](Scenario made) {
        made.engine = made.engine->with_rules(rules);
        return made;
    };
    if (values.empty()) return retuned(scenario);
    // A level that finds its own place to start takes both coordinates or neither.
    if (values.contains("x") || values.contains("y")) {
        for (const std::string_view axis : {"x", "y"})
            values.emplace(axis, start_value(scenario, scenario.game().field(axis)));
    }
    Node document = scenario.document;
    const Node* stated = document.find("start");
    Node start = stated != nullptr ? *stated : Node();
    const StartFields fields = start_fields(scenario);
    for (const std::vector<const Field*>& list : {fields.usual, fields.others}) {
        for (const Field* field : list) {
            const auto found = values.find(field->name);
            if (found != values.end()) start.set(field->name, Node::of_value(field->domain, found->second));
        }
    }
    document.set("start", std::move(start));
    write_rules(document, rules);  // Some starts, such as Super, need a rule to be on.
    Scenario changed = make_scenario(std::move(document), scenario.path, scenario.overrides, &levels);
    changed.files = scenario.files;
    return retuned(std::move(changed));
}
}  // namespace subpixel
