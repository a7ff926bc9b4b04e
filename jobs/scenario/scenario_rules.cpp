#include "scenario/scenario_rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/rule_codes.hpp"

namespace subpixel {
namespace {
/// The one rule that a scenario may give at its top level, beside `game`.
void read_character(const Node& character, RuleSet& rules) {
    const std::string& name = character.text();
    if (rules.characters().empty())
        character.fail(fmt::format("{} has no character {}; remove this line", rules.game().name, in_quotes(name)));
    character.blame([&] { rules.set_text(character_rule, name); });
}

const Rule& rule_of(const Node& entry, const GameInfo& game) {
    const Rule* rule = nullptr;
    entry.blame([&] { rule = &game.rule(entry.key()); });
    return *rule;
}

/// A table such as `[rules.tails]`.
void read_own_rules(const Node& table, RuleSet& rules) {
    const std::span<const std::string_view> names = rules.characters();
    const auto character = std::find(names.begin(), names.end(), table.key());
    if (character == names.end()) table.fail(unknown_name("character", table.key(), names));
    for (const Node& entry : table.entries()) {
        const Rule& rule = rule_of(entry, rules.game());
        const Value value = entry.value(rule.domain);
        entry.blame([&] { rules.set_for(character - names.begin(), rule, value); });
    }
}

/// From the general to the particular, wherever each stands: presets, everyone's rules, and one character's.
void read_rule_table(const Node& table, RuleSet& rules) {
    if (const Node* presets = table.find("preset")) {
        for (const Node& preset : presets->items()) {
            const std::string& name = preset.text();
            preset.blame([&] { rules.set_text("preset", name); });
        }
    }
    for (const Node& entry : table.entries()) {
        if (entry.key() == "preset" || entry.kind() == Node::Kind::table) continue;
        const Rule& rule = rule_of(entry, rules.game());
        rules.set(rule, entry.value(rule.domain));
    }
    for (const Node& entry : table.entries()) {
        if (entry.kind() == Node::Kind::table) read_own_rules(entry, rules);
    }
}

void note_pixels(const std::string& setting, const RuleSet& rules, std::vector<std::string>& notes) {
    if (!lower_case(trim(setting)).ends_with("px")) return;
    const std::size_t equals = setting.find('=');
    const std::string name = setting.substr(0, equals);
    const Rule& rule = rules.game().rule(name.substr(name.find('.') + 1));
    const Value value = rule.domain.parse(std::string_view(setting).substr(equals + 1));
    notes.push_back(fmt::format("{} is {} = {}, which is exactly {}px", setting, rule.name, value,
                                static_cast<double>(value) / rule.domain.unit.per_pixel));
}

/// A later setting wins, so that a script can add to a list, but never in silence.
void note_overruled(std::span<const std::string> settings, std::vector<std::string>& notes) {
    const auto name_of = [](const std::string& setting) { return plain_name(setting.substr(0, setting.find('='))); };
    for (auto setting = settings.begin(); setting != settings.end(); ++setting) {
        const std::string name = name_of(*setting);
        const auto later =
            std::find_if(setting + 1, settings.end(), [&](const auto& each) { return name_of(each) == name; });
        if (name != "preset" && later != settings.end() && *later != *setting)
            notes.push_back(fmt::format("{} overrules {}", *later, *setting));
    }
}
}  // namespace

const Adapter& adapter_of(const Node& document) {
    const Node& game = document.at("game", "game = \"sonic2\"");
    const std::string& name = game.text();
    const Adapter* adapter = nullptr;
    game.blame([&] { adapter = &find_game(name); });
    return *adapter;
}

void apply_overrides(RuleSet& rules, const Overrides& overrides, std::vector<std::string>& notes) {
    if (!overrides.codes.empty()) apply_codes(rules, overrides.codes, notes);
    for (const std::string& setting : overrides.settings) {
        at_place(in_quotes(setting), [&] { rules.assign(setting); });
        note_pixels(setting, rules, notes);
    }
    note_overruled(overrides.settings, notes);
    if (overrides.codes.empty() && overrides.settings.empty()) return;
    for (std::string& note : blunted_values(rules)) notes.push_back(std::move(note));
}

RuleSet read_rules(const Node& document, const Overrides& overrides, std::vector<std::string>& notes) {
    RuleSet rules(*adapter_of(document).game);
    const Node* character = document.find(character_rule);
    if (character != nullptr) read_character(*character, rules);
    const Value at_the_top = rules.character();
    if (const Node* table = document.find("rules")) read_rule_table(*table, rules);
    if (character != nullptr && rules.character() != at_the_top)
        notes.emplace_back("the character in [rules] overrules the one at the top of the scenario");
    apply_overrides(rules, overrides, notes);
    return rules;
}

RuleSet load_rules(const Path& scenario, const Overrides& overrides, std::vector<std::string>& notes) {
    return read_rules(Node::load(scenario), overrides, notes);
}

void write_rules(Node& document, const RuleSet& rules) {
    document.erase(character_rule);
    document.erase("rules");
    const std::vector<RuleSet::Setting> settings = rules.settings();
    const auto table_for = [&](std::string_view character) {
        Node table;
        for (const RuleSet::Setting& setting : settings) {
            if (setting.character == character)
                table.set(setting.rule->name, Node::of_value(setting.rule->domain, setting.value));
        }
        return table;
    };
    Node table = table_for("");
    for (const std::string_view character : rules.characters()) {
        if (const Node own = table_for(character); !own.entries().empty()) table.set(character, own);
    }
    if (!settings.empty()) document.set("rules", table);
}
}  // namespace subpixel
