#include "subpixel/jobs/scenario.hpp"

#include <fmt/core.h>

#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/rule_codes.hpp"

namespace subpixel {
namespace {
namespace fs = std::filesystem;

/// The one rule that a scenario may give at its top level, beside `game`.
constexpr std::string_view character_key = "character";

void read_rules(const Node& document, RuleSet& rules) {
    const GameInfo& game = rules.game();
    if (const Node* character = document.find(character_key)) {
        const std::string& name = character->text();
        if (game.find_rule(character_key) == nullptr) {
            character->fail(fmt::format("{} has no character {}; remove this line", game.name, in_quotes(name)));
        }
        character->blame([&] { rules.set_text(character_key, name); });
    }
    const Node* table = document.find("rules");
    if (table == nullptr) return;
    // A preset goes first wherever it stands, so that the rules beside it refine it.
    if (const Node* presets = table->find("preset")) {
        for (const Node& preset : presets->items()) {
            const std::string& name = preset.text();
            preset.blame([&] { rules.set_text("preset", name); });
        }
    }
    for (const Node& entry : table->entries()) {
        if (entry.key() == "preset") continue;
        const Rule* rule = nullptr;
        entry.blame([&] { rule = &game.rule(entry.key()); });
        rules.set(*rule, entry.value(rule->domain));
    }
}

/// A copy of the `[level]` table, if it names a disassembly.
std::optional<Node> disassembly_level(const Node& document) {
    const Node* level = document.find("level");
    if (level == nullptr || level->kind() != Node::Kind::table || level->find("disassembly") == nullptr) return {};
    return *level;
}

/// Rewrites a path in `table` so that it names the same file from `destination`.
void rebase(Node& table, std::string_view key, const Path& origin, const Path& destination) {
    const Node* entry = table.find(key);
    if (entry == nullptr || entry->kind() != Node::Kind::text) return;
    const Path target = fs::absolute(beside(origin, entry->text()));
    table.set(key, Node::of_text(fs::proximate(target, fs::absolute(destination).parent_path()).generic_string()));
}
}  // namespace

Path trace_beside(const Path& scenario) {
    Path capitals = Path(scenario).replace_extension(".CSV");
    return fs::exists(capitals) ? capitals : Path(scenario).replace_extension(".csv");
}

std::optional<Path> input_beside(const Path& scenario) {
    for (const Path& candidate : {trace_beside(scenario), Path(scenario).replace_extension(".keys")}) {
        if (fs::exists(candidate)) return candidate;
    }
    return {};
}

void apply_overrides(RuleSet& rules, const Overrides& overrides, std::vector<std::string>& notes) {
    if (!overrides.codes.empty()) apply_codes(rules, overrides.codes, notes);
    for (const std::string& setting : overrides.settings) {
        at_place(in_quotes(setting), [&] { rules.assign(setting); });
        const Rule* rule = rules.game().find_rule(setting.substr(0, setting.find('=')));
        if (rule == nullptr || !lower_case(trim(setting)).ends_with("px")) continue;
        const Value value = rules.get(*rule);
        notes.push_back(fmt::format("{} is {} = {}, which is exactly {}px", setting, rule->name, value,
                                    static_cast<double>(value) / rule->domain.unit.per_pixel));
    }
}

Scenario make_scenario(Node document, const Path& path, const Overrides& overrides, LevelCache* cache) {
    const Node& game = document.at("game", "game = \"sonic2\"");
    const std::string& name = game.text();
    const Adapter* adapter = nullptr;
    game.blame([&] { adapter = &find_game(name); });

    RuleSet rules(*adapter->game);
    std::vector<std::string> notes;
    read_rules(document, rules);
    apply_overrides(rules, overrides, notes);

    LevelCache own_cache;
    Setup setup = adapter->load({document, path, rules, overrides.disassembly, cache != nullptr ? *cache : own_cache});
    document.reject_unknown_keys();
    if (const std::optional<Node> level = disassembly_level(document); level && overrides.disassembly) {
        // A saved copy must find the level that was really played.
        document.set("level", *level)
            .set("disassembly", Node::of_text(fs::absolute(*overrides.disassembly).generic_string()));
    }
    setup.files.insert(setup.files.begin(), path);
    setup.notes.insert(setup.notes.begin(), notes.begin(), notes.end());
    return {std::move(setup), path, adapter, std::move(document)};
}

Scenario load_scenario(const Path& path, const Overrides& overrides, LevelCache* cache) {
    return make_scenario(Node::load(path), path, overrides, cache);
}

std::string scenario_toml(const Scenario& scenario, const Path& destination) {
    Node document = scenario.document;
    rebase(document, "level", scenario.path, destination);
    if (const std::optional<Node> level = disassembly_level(document)) {
        rebase(document.set("level", *level), "disassembly", scenario.path, destination);
    }
    document.erase(character_key);
    document.erase("rules");
    const RuleSet& rules = scenario.engine->rules();
    Node changed;
    for (const Rule* rule : rules.changed()) changed.set(rule->name, Node::of_value(rule->domain, rules.get(*rule)));
    if (!rules.changed().empty()) document.set("rules", changed);
    return document.to_toml();
}
}  // namespace subpixel
