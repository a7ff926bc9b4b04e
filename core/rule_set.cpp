#include "subpixel/core/rule_set.hpp"

#include <algorithm>
#include <iterator>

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

RuleSet::RuleSet(const GameInfo& game, const void* rules)
    : game_(&game.base()),
      character_(game_->find_rule(character_rule)),
      values_(game.rules.size() * std::max<std::size_t>(characters().size(), 1)) {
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
    for (std::size_t at = index_of(rule); at < values_.size(); at += game_->rules.size()) values_[at] = value;
}

std::span<const std::string_view> RuleSet::characters() const {
    return character_ != nullptr ? character_->domain.labels : std::span<const std::string_view>();
}

void RuleSet::set_for(Value character, const Rule& rule, Value value) {
    if (&rule == character_) throw Error("character says who plays, so no character has his own; set it alone");
    rule.domain.check(rule.name, value);
    values_.at(index_of(rule, character)) = value;
}

RuleSet RuleSet::played_by(Value character) const {
    RuleSet rules = *this;
    if (character_ != nullptr) rules.set(*character_, character);
    return rules;
}

std::string RuleSet::Setting::name() const {
    return (character.empty() ? "" : std::string(character) + ".") + std::string(rule->name);
}

std::vector<RuleSet::Setting> RuleSet::settings() const {
    std::vector<Setting> settings;
    for (const Rule& rule : game_->rules) {
        std::vector<Setting> each;
        for (const std::string_view name : characters())
            each.push_back({name, &rule, get_for(static_cast<Value>(each.size()), rule)});
        if (std::all_of(each.begin(), each.end(), [&](const Setting& own) { return own.value == get(rule); }))
            each.assign(1, {{}, &rule, get(rule)});
        std::copy_if(each.begin(), each.end(), std::back_inserter(settings),
                     [&](const Setting& setting) { return setting.value != game_->stock(rule); });
    }
    return settings;
}

void RuleSet::set_text(std::string_view name, std::string_view text) {
    if (plain_name(name) == "preset") return apply_preset(*this, text);
    const std::size_t dot = character_ != nullptr ? name.find('.') : std::string_view::npos;
    const bool is_own = dot != std::string_view::npos;
    const Rule& rule = game_->rule(is_own ? name.substr(dot + 1) : name);
    Value value = 0;
    try {
        value = rule.domain.parse(text);
    } catch (const Error& error) {
        throw Error(std::string(rule.name) + " in " + std::string(game_->name) + ": " + error.what());
    }
    if (!is_own) return set(rule, value);
    const Value character = character_->domain.parse(name.substr(0, dot));
    character_->domain.check(character_rule, character);
    set_for(character, rule, value);
}

void RuleSet::assign(std::string_view setting) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos) throw Error(in_quotes(setting) + " needs the form RULE=VALUE");
    set_text(setting.substr(0, equals), setting.substr(equals + 1));
}
}  // namespace subpixel
