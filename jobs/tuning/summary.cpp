#include <fmt/core.h>

#include <set>

#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/rule_codes.hpp"
#include "subpixel/jobs/plan.hpp"

namespace subpixel {
namespace {
using Table = TuningSummary::Table;

std::string percent(double chance) { return fmt::format("{:.2f}%", 100 * chance); }

/// What differs from stock, besides who plays.
std::vector<RuleSet::Setting> changes_in(const RuleSet& rules) {
    std::vector<RuleSet::Setting> settings = rules.settings();
    std::erase_if(settings, [](const RuleSet::Setting& setting) { return setting.rule->name == character_rule; });
    return settings;
}

std::string changes_text(const RuleSet& rules) {
    std::string text;
    for (const RuleSet::Setting& change : changes_in(rules))
        text +=
            fmt::format("{}{}={}", text.empty() ? "" : " ", change.name(), change.rule->domain.format(change.value));
    return text.empty() ? "no change" : text;
}

std::string method_of(const Plan& plan, const Tuning& tuning) {
    const std::string limit = plan.max_codes ? " within " + count_of(*plan.max_codes, "code") : "";
    if (tuning.exhaustive) return fmt::format("Exhaustive: tried all {} rule sets{}.", tuning.tried, limit);
    return fmt::format("Not exhaustive: tried {} of the rule sets{}, so a better one may exist.", tuning.tried, limit);
}

std::string verdict_of(const Plan& plan, const Tuning& tuning) {
    if (tuning.best.chance == 0) return "No rule set that was tried makes every jump possible.";
    double before = 1;
    for (const Window& window : tuning.before) before = std::min(before, window.chance());
    return fmt::format("The hardest jump's chance goes from {} to {}, for timing that is off by {} ms.",
                       percent(before), percent(tuning.best.chance), plan.jitter_ms);
}

/// The rule's values in the scenarios, each once.
std::string present_values(const Plan& plan, const Rule& rule) {
    std::set<Value> values;
    for (const Jump& jump : plan.jumps) values.insert(jump.engine->rules().get(rule));
    std::string text;
    for (const Value value : values) text += (text.empty() ? "" : " or ") + rule.domain.format(value);
    return text;
}

Table rule_table(const Plan& plan, const RuleSet& tuned) {
    Table table{{"rule", "before", "after"}};
    std::vector<RuleSet::Setting> fixed = changes_in(plan.rules);
    for (const Knob& knob : plan.knobs) {
        const Rule& rule = *knob.rule;
        table.push_back({std::string(rule.name), present_values(plan, rule), rule.domain.format(tuned.get(rule))});
        std::erase_if(fixed, [&](const RuleSet::Setting& setting) { return setting.rule == &rule; });
    }
    for (const RuleSet::Setting& setting : fixed) {
        const std::string value = setting.rule->domain.format(setting.value);
        table.push_back({setting.name(), value, value});
    }
    return table;
}

Table jump_table(const PlanFile& plan, const Tuning& tuning) {
    Table table{{"jump", "rules", "chance", "successes", "frames", "best aim"}};
    for (std::size_t i = 0; i < plan.jumps.size(); ++i) {
        const auto add = [&](const std::string& name, const char* when, const Window& window) {
            const std::uint32_t frames = window.attempts[window.best].frames;
            table.push_back({name, when, percent(window.chance()),
                             fmt::format("{} of {}", window.successes, window.attempts.size()),
                             frames > 0 ? std::to_string(frames) : "-",
                             window.chance() > 0 ? to_keys(plan.jumps[i].move.pattern.inputs(window.aim)) : "-"});
        };
        add(plan.names[i], "before", tuning.before[i]);
        add("", "after", tuning.after[i]);
    }
    return table;
}

Table code_table(const PlanFile& plan, const Tuning& tuning) {
    if (tuning.by_codes.empty() || plan.rules.game().cartridge == nullptr) return {};
    Table table{{"codes", "chance", "changes", "Game Genie"}};
    for (const Tuning::Answer& answer : tuning.by_codes) {
        std::string codes;
        for (const std::string& code : plan.codes_for(answer.rules)) codes += (codes.empty() ? "" : " ") + code;
        table.push_back({std::to_string(*answer.codes), percent(answer.chance), changes_text(answer.rules), codes});
    }
    return table;
}

void add_codes(TuningSummary& summary, const PlanFile& plan, const RuleSet& rules) {
    if (changes_in(rules).empty()) return;
    try {
        summary.codes = plan.codes_for(rules);
    } catch (const Error& reason) {
        summary.caveats.push_back(fmt::format("There are no codes for these rules: {}", reason.what()));
        return;
    }
    for (std::string& note : code_notes(only_for(rules, plan.characters))) summary.caveats.push_back(std::move(note));
    const Cartridge& cartridge = *rules.game().cartridge;
    summary.caveats.push_back(fmt::format("The codes are for {}. {}", cartridge.name, cartridge.caveat));
    if (cartridge.master_code.empty()) return;
    summary.caveats.push_back(
        fmt::format("Enter the master code {} too; it takes one more slot.", cartridge.master_code));
}
}  // namespace

TuningSummary summarise(const PlanFile& plan, const Tuning& tuning) {
    TuningSummary summary{method_of(plan, tuning),
                          verdict_of(plan, tuning),
                          rule_table(plan, tuning.best.rules),
                          jump_table(plan, tuning),
                          code_table(plan, tuning),
                          {},
                          plan.uncoded};
    add_codes(summary, plan, tuning.best.rules);
    summary.caveats.emplace_back("The chances hold for the plan's own scenarios; other jumps in the game change too.");
    return summary;
}
}  // namespace subpixel
