#include "subpixel/jobs/scenario.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "scenario/scenario_rules.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/inputs.hpp"

namespace subpixel {
namespace {
namespace fs = std::filesystem;

constexpr std::string_view game_for_maps = "sonic2";

Node document_for_map(const Path& map, const Overrides& overrides) {
    Node document = Node::parse("", map.string());
    document.set("game", Node::of_text(overrides.game.value_or(std::string(game_for_maps))));
    document.set("level", Node::of_text(map.filename().string()));
    return document;
}

/// Makes the document say what the overrides do, so that a saved copy finds the level that was really played.
void override_level(Node& document, const Overrides& overrides) {
    if (!overrides.solid.empty()) {
        std::vector<Node> layers;
        layers.reserve(overrides.solid.size());
        for (const std::string& name : overrides.solid) layers.push_back(Node::of_text(name));
        document.set("solid", Node::of_list(std::move(layers)));
    }
    const std::optional<Path>& source = overrides.rom ? overrides.rom : overrides.disassembly;
    if (!source || !has_real_act(document)) return;
    Node level = *document.find("level");
    level.erase(overrides.rom ? "disassembly" : "rom");
    level.set(overrides.rom ? "rom" : "disassembly", Node::of_text(fs::absolute(*source).generic_string()));
    document.set("level", std::move(level));
}

void check_overrides(const Node& document, const Overrides& overrides, std::vector<std::string>& notes) {
    if (overrides.disassembly && overrides.rom) throw Error("an act comes from --disassembly or from --rom; give one");
    if ((overrides.disassembly || overrides.rom) && !has_real_act(document)) {
        notes.push_back(fmt::format("{} does nothing here, since the level is not a real act",
                                    overrides.rom ? "--rom" : "--disassembly"));
    }
    const Node& game = document.at("game", "game = \"sonic2\"");
    if (overrides.game && plain_name(*overrides.game) != plain_name(game.text()))
        game.fail("--game is for a map that has no scenario; change this line instead");
}

/// Rewrites a path in `table` so that it names the same file from `destination`.
void rebase(Node& table, std::string_view key, const Path& origin, const Path& destination) {
    const Node* entry = table.find(key);
    if (entry == nullptr || entry->kind() != Node::Kind::text) return;
    const Path named = entry->text();
    const Path target = named.is_absolute() ? named : fs::absolute(beside(origin, entry->text()));
    table.set(key, Node::of_text(fs::proximate(target, fs::absolute(destination).parent_path()).generic_string()));
}

bool hold_the_same_input(const Path& a, const Path& b) {
    std::vector<std::string> unwanted;
    try {
        return read_inputs(a, {}, unwanted) == read_inputs(b, {}, unwanted);
    } catch (const Error&) {
        return false;  // The one that is played will be read again, and its fault reported.
    }
}
}  // namespace

bool is_map(const Path& path) {
    const std::string extension = extension_of(path);
    return extension == ".tmx" || extension == ".tmj" || extension == ".json";
}

bool has_real_act(const Node& document) {
    const Node* level = document.find("level");
    // A copy, since asking for a key would stop it from being reported as unknown.
    return level != nullptr && level->kind() == Node::Kind::table && Node(*level).find("zone") != nullptr;
}

Path trace_beside(const Path& scenario) { return companion(scenario, ".csv"); }

std::optional<Path> input_beside(const Path& scenario, std::vector<std::string>* notes) {
    const Path trace = trace_beside(scenario);
    const Path keys = companion(scenario, ".keys");
    const bool has_trace = !is_map(scenario) && fs::exists(trace);  // Beside a map, it is Tiled's export of a layer.
    if (!fs::exists(keys)) return has_trace ? std::optional(trace) : std::nullopt;
    if (!has_trace) return keys;
    if (hold_the_same_input(trace, keys)) return trace;
    const bool trace_is_stale = fs::last_write_time(trace) < fs::last_write_time(keys);
    if (notes != nullptr) {
        notes->push_back(fmt::format("{} is played, and not the older {}, which differs; --input names either",
                                     (trace_is_stale ? keys : trace).string(),
                                     (trace_is_stale ? trace : keys).filename().string()));
    }
    return trace_is_stale ? keys : trace;
}

Scenario make_scenario(Node document, const Path& path, const Overrides& overrides, LevelCache* cache) {
    document.erase("lesson");  // A lesson is a scenario with this table, which only the lab reads.
    const Adapter& adapter = adapter_of(document);
    std::vector<std::string> notes;
    check_overrides(document, overrides, notes);
    const RuleSet rules = read_rules(document, overrides, notes);
    override_level(document, overrides);

    LevelCache own_cache;
    Setup setup = adapter.load({document, path, rules, overrides.disassembly, cache != nullptr ? *cache : own_cache,
                                overrides.rom, overrides.fields});
    document.reject_unknown_keys();
    setup.files.insert(setup.files.begin(), path);
    setup.notes.insert(setup.notes.begin(), notes.begin(), notes.end());
    return {std::move(setup), path, &adapter, std::move(document), overrides};
}

Scenario load_scenario(const Path& path, const Overrides& overrides, LevelCache* cache) {
    if (!is_map(path)) return make_scenario(Node::load(path), path, overrides, cache);
    try {
        return make_scenario(document_for_map(path, overrides), path, overrides, cache);
    } catch (const SolidLayersUnknown& unknown) {
        std::string message = std::string(unknown.what()) + "\nWithout a scenario, give --solid";
        for (const std::string& layer : unknown.suggestion) message += fmt::format(" \"{}\"", layer);
        SolidLayersUnknown for_a_map(message);
        for_a_map.suggestion = unknown.suggestion;
        throw for_a_map;
    }
}

Scenario with_fields(const Scenario& scenario, std::span<const std::string> names) {
    const std::span<const GameInfo* const> extensions = scenario.game().base().extensions;
    const auto needs_extension = [&](const std::string& name) {
        const auto has_it = [&](const GameInfo* game) { return game->find_field(name) != nullptr; };
        return name != "lag" && !has_it(&scenario.game()) && std::any_of(extensions.begin(), extensions.end(), has_it);
    };
    if (std::none_of(names.begin(), names.end(), needs_extension)) return scenario;
    Overrides overrides = scenario.overrides;
    overrides.fields.insert(overrides.fields.end(), names.begin(), names.end());
    Scenario larger = make_scenario(scenario.document, scenario.path, overrides);
    larger.engine = larger.engine->with_rules(scenario.engine->rules());
    return larger;
}

std::string scenario_toml(const Scenario& scenario, const Path& destination) {
    Node document = scenario.document;
    rebase(document, "level", scenario.path, destination);
    if (has_real_act(document)) {
        Node level = *document.find("level");
        for (const std::string_view key : {"disassembly", "rom"}) rebase(level, key, scenario.path, destination);
        document.set("level", std::move(level));
    }
    write_rules(document, scenario.engine->rules());
    return document.to_toml();
}
}  // namespace subpixel
