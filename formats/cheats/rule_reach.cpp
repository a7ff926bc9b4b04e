// How far a change of a rule reaches: whether a cartridge can have it, for whom, and what else it meets.
#include <fmt/core.h>

#include <algorithm>

#include "rule_bytes.hpp"
#include "subpixel/formats/rule_codes.hpp"

namespace subpixel {
using namespace cheats;

std::string why_no_patch(const Rule& rule, const GameInfo& game) {
    if (game.cartridge == nullptr)
        return fmt::format("{} has no known address: we have none for any cartridge of {}", rule.name, game.name);
    if (!rule.sites.empty() || !keepers_of(rule, game).empty()) return {};
    if (rule.domain.kind != Domain::Kind::integer || rule.certainty == Certainty::ours) {
        return fmt::format(
            "we have written no patch for {} in {}. Try it here with --set, then write it into your hack", rule.name,
            game.cartridge->name);
    }
    return fmt::format("{} has no known address in {}; leave it at its stock value of {}", rule.name,
                       game.cartridge->name, game.stock(rule));
}

RuleSet only_for(const RuleSet& rules, std::span<const Value> characters) {
    if (characters.empty() || rules.characters().empty()) return rules;
    const GameInfo& game = rules.game();
    RuleSet only = rules;
    for (const RuleSet::Setting& setting : rules.settings()) {
        const Rule& rule = *setting.rule;
        if (rule.name == character_rule) continue;
        const bool is_shared = keepers_of(rule, game) == std::vector{everyone};
        only.set(rule, is_shared ? rules.get_for(characters[0], rule) : game.stock(rule));
        for (const Value character : characters) only.set_for(character, rule, rules.get_for(character, rule));
    }
    return only;
}

std::vector<std::string> blunted_values(const RuleSet& rules) {
    std::vector<std::string> notes;
    const GameInfo& game = rules.game();
    if (game.cartridge == nullptr) return notes;
    for (int character = 0; character < game.cartridge->characters; ++character) {
        const RuleSet own = rules.played_by(character);
        for (const Blunting& blunting : game.cartridge->bluntings) {
            const Rule& rule = game.rule(blunting.rule);
            const Rule& by = game.rule(blunting.by);
            const bool changed = is_changed_for(character, rule, own) || is_changed_for(character, by, own);
            if (!changed || !(blunting.happens != nullptr ? blunting.happens(own) : own.get(rule) > own.get(by)))
                continue;
            const std::string note = fmt::format("{} = {} is blunted by {} = {}: {}", rule.name, own.get(rule), by.name,
                                                 own.get(by), blunting.effect);
            if (std::find(notes.begin(), notes.end(), note) == notes.end()) notes.push_back(note);
        }
    }
    return notes;
}

std::string other_banks_note(std::string_view text, const Code& code, const GameInfo& game) {
    if (code.console != Console::nes || code.address >= nes_fixed_bank_at || game.cartridge == nullptr) return {};
    if (!code.compare)
        return fmt::format("{} has no compare byte, so in the real game it changes every other bank too", text);
    for (const BankTwin& twin : game.cartridge->twins) {
        if (twin.address != code.address) continue;
        return fmt::format("{} also changes bank {}, where ${:04X} holds {}; an .ips or .bps patch would not", text,
                           twin.bank, twin.address, twin.holds);
    }
    return {};
}

std::vector<std::string> code_notes(const RuleSet& rules) {
    std::vector<std::string> notes = blunted_values(rules);
    RuleBytes bytes(rules);
    const std::vector<RuleCode> codes = bytes.codes();
    if (!bytes.obstacle().empty()) return notes;
    for (const RuleCode& each : codes) {
        std::string note = other_banks_note(to_genie(each.code), each.code, rules.game());
        if (!note.empty()) notes.push_back(std::move(note));
    }
    return notes;
}
}  // namespace subpixel
