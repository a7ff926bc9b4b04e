#include "subpixel/core/rule_set.hpp"

#include <algorithm>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
void apply_preset(RuleSet& rules, std::string_view name) {
    const std::span<const Preset> presets = rules.game().presets;
    const auto preset = std::find_if(presets.begin(), presets.end(),
                                     [plain = plain_name(name)](const Preset& row) { return row.name == plain; });
    if (preset == presets.end()) {
        throw Error(unknown_name(std::string(rules.game().name) + " preset", name, names_of(presets)));
    }
    for (std::string_view rest = preset->settings; !rest.empty();) {
        const std::string_view setting = rest.substr(0, rest.find(' '));
        rules.assign(setting);
        rest = trim(rest.substr(setting.size()));
    }
}
}  // namespace

RuleSet::RuleSet(const GameInfo& game, const void* rules) : game_(&game), values_(game.rules.size()) {
    for (const Rule& rule : game.rules) set(rule, rule.access.get(rules));
}

std::vector<const Rule*> RuleSet::changed() const {
    std::vector<const Rule*> rules;
    for (const Rule& rule : game_->rules) {
        if (get(rule) != game_->stock(rule)) rules.push_back(&rule);
    }
    return rules;
}

void RuleSet::set(const Rule& rule, Value value) {
    rule.domain.check(rule.name, value);
    values_[index_of(rule)] = value;
}

void RuleSet::set_text(std::string_view name, std::string_view text) {
    if (plain_name(name) == "preset") return apply_preset(*this, text);
    const Rule& rule = game_->rule(name);
    Value value = 0;
    try {
        value = rule.domain.parse(text);
    } catch (const Error& error) {
        throw Error(std::string(rule.name) + " in " + std::string(game_->name) + ": " + error.what());
    }
    set(rule, value);
}

void RuleSet::assign(std::string_view setting) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos) throw Error(in_quotes(setting) + " needs the form RULE=VALUE");
    set_text(setting.substr(0, equals), setting.substr(equals + 1));
}
}  // namespace subpixel
