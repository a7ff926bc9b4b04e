#include "subpixel/jobs/plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "scenario/scenario_rules.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/rule_codes.hpp"

namespace subpixel {
namespace {
Knob read_knob(const Node& entry, const PlanFile& plan) {
    Knob knob;
    entry.blame([&] { knob.rule = &plan.rules.game().rule(entry.key()); });
    const std::span<const Node> items = entry.items();
    if (items.size() != 2 && items.size() != 3) entry.fail("write [lowest, highest] or [lowest, highest, step]");
    const Domain& domain = knob.rule->domain;
    knob.lowest = items[0].value(domain);
    knob.highest = items[1].value(domain);
    if (items.size() == 3) knob.step = items[2].value(range(1, INT32_MAX, domain.unit));
    if (knob.lowest > knob.highest) entry.fail("this range is backwards; put the lowest value first");
    const std::string no_code = why_no_patch(*knob.rule, plan.rules.game());
    if (plan.max_codes && !no_code.empty()) entry.fail(no_code + "; remove it or max_codes");
    return knob;
}

std::vector<Condition> read_conditions(const Node* list, const GameInfo& game) {
    std::vector<Condition> conditions;
    if (list == nullptr) return conditions;
    for (const Node& item : list->items()) {
        const std::string& text = item.text();
        item.blame([&] { conditions.push_back(parse_condition(game, text)); });
    }
    return conditions;
}

Move read_move(const Node& jump, const GameInfo& game) {
    Move move;
    const Node& keys = jump.at("keys", "keys = \"R*{0..20} RA*{1..12} R*60\"");
    const std::string& pattern = keys.text();
    keys.blame([&] { move.pattern = parse_pattern(pattern, pad_buttons(game.console)); });
    const Node& goal = jump.at("goal", "goal = [\"x >= 150\"]");
    move.objective = {read_conditions(&goal, game), read_conditions(jump.find("avoid"), game)};
    if (move.objective.goals.empty()) goal.fail("give at least one condition, such as \"x >= 150\"");
    if (const Node* most = jump.find("max_frames")) move.max_frames = most->value(range(1, limits::frames));
    return move;
}

void read_jump(const Node& jump, PlanFile& plan, Overrides overrides, LevelCache& cache) {
    const GameInfo& game = plan.rules.game();
    const Node& file = jump.at("case", "case = \"gap.toml\"");
    const Path path = beside(plan.path, file.text());
    for (const Node* list : {jump.find("goal"), jump.find("avoid")}) {
        if (list == nullptr) continue;
        for (const Node& item : list->items()) overrides.fields.emplace_back(field_name_in(item.text()));
    }
    file.blame([&] { plan.scenarios.push_back(load_scenario(path, overrides, &cache)); });
    const Scenario& scenario = plan.scenarios.back();
    if (&scenario.game().base() != &game) {
        file.fail(fmt::format("this is a scenario of {}, but the plan is for {}", scenario.game().name, game.name));
    }
    plan.jumps.push_back({scenario.engine, read_move(jump, scenario.game())});
    const Node* name = jump.find("name");
    plan.names.push_back(name != nullptr ? name->text() : path.stem().string());
    plan.files.insert(plan.files.end(), scenario.files.begin(), scenario.files.end());
    for (const std::string& note : scenario.notes) {
        if (std::find(plan.notes.begin(), plan.notes.end(), note) == plan.notes.end()) plan.notes.push_back(note);
    }
}

/// Puts a rule into the plan's own as the scenarios have it, or says why no code will give it.
void adopt_rule(PlanFile& plan, const Rule& rule) {
    std::map<Value, Value> by_character;
    bool is_disputed = false;
    bool is_new = false;
    for (const Jump& jump : plan.jumps) {
        const RuleSet& own = jump.engine->rules();
        is_disputed |= by_character.try_emplace(own.character(), own.get(rule)).first->second != own.get(rule);
        is_new |= own.get(rule) != plan.rules.get_for(own.character(), rule);
    }
    if (!is_new) return;
    const GameInfo& game = plan.rules.game();
    const bool is_varied =
        std::any_of(plan.knobs.begin(), plan.knobs.end(), [&](const Knob& knob) { return knob.rule == &rule; });
    if (!is_varied && is_disputed) {
        plan.uncoded.push_back(
            fmt::format("The scenarios differ in {}; each keeps its own value, which no code gives.", rule.name));
    } else if (!is_varied && game.cartridge != nullptr && !why_no_patch(rule, game).empty()) {
        plan.uncoded.push_back(
            fmt::format("The chances rest on the scenarios' own {}, which no code gives.", rule.name));
    } else {
        plan.rules.set(rule, by_character.begin()->second);
        for (const auto& [character, value] : by_character) plan.rules.set_for(character, rule, value);
    }
}

void adopt_scenarios_rules(PlanFile& plan) {
    for (const Jump& jump : plan.jumps) plan.characters.push_back(jump.engine->rules().character());
    plan.rules = plan.rules.played_by(plan.characters.front());
    for (const Rule& rule : plan.rules.game().rules) {
        if (rule.name != character_rule) adopt_rule(plan, rule);
    }
    plan.count_codes = [characters = plan.characters](const RuleSet& rules) {
        return code_count(only_for(rules, characters));
    };
}

/// Refuses a limit that the rules which are not varied are already past.
void check_max_codes(const Node& most, const PlanFile& plan) {
    RuleSet fixed = plan.rules;
    for (const Knob& knob : plan.knobs) fixed.set(*knob.rule, fixed.game().stock(*knob.rule));
    std::size_t codes = 0;
    most.blame([&] { codes = plan.codes_for(fixed).size(); });
    if (codes > static_cast<std::size_t>(*plan.max_codes))
        most.fail(fmt::format("the scenarios' own rules and the settings already take {}; raise this",
                              count_of(codes, "code")));
}

void read_limits(const Node& document, PlanFile& plan) {
    if (const Node* most = document.find("max_codes")) plan.max_codes = static_cast<int>(most->value(range(0, 1000)));
    if (const Node* jitter = document.find("jitter_ms")) {
        plan.jitter_ms = jitter->number();
        if (!(plan.jitter_ms >= 0 && plan.jitter_ms <= most_jitter_ms)) jitter->fail("use a number from 0 to 1000");
    }
}
}  // namespace

std::vector<std::string> PlanFile::codes_for(const RuleSet& tuned) const {
    return genie_codes(only_for(tuned, characters));
}

PlanFile load_plan(const Path& path, const Overrides& overrides) {
    const Node document = Node::load(path);
    PlanFile plan{{RuleSet(*adapter_of(document).game)}, path};
    plan.files.push_back(path);
    apply_overrides(plan.rules, overrides, plan.notes);
    read_limits(document, plan);

    const Node& vary = document.at("vary", "[vary] and then gravity = [84, 140]");
    for (const Node& entry : vary.entries()) plan.knobs.push_back(read_knob(entry, plan));
    if (plan.knobs.empty()) vary.fail("name a rule to vary, as in gravity = [84, 140]");

    LevelCache cache;
    const Node& jumps = document.at("jump", "[[jump]] and then its case, keys and goal");
    for (const Node& jump : jumps.items()) read_jump(jump, plan, overrides, cache);
    if (plan.jumps.empty()) jumps.fail("give at least one [[jump]]");
    adopt_scenarios_rules(plan);
    if (plan.max_codes) check_max_codes(*document.find("max_codes"), plan);
    document.reject_unknown_keys();
    return plan;
}
}  // namespace subpixel
