#include "subpixel/formats/rule_codes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>

#include "rule_bytes.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/files.hpp"

namespace subpixel {
namespace {
using namespace cheats;

void set_for(int character, const Rule& rule, Value value, RuleSet& rules) {
    character == everyone ? rules.set(rule, value) : rules.set_for(character, rule, value);
}

/// The stock rules with every switch thrown whose patch could be given as codes.
RuleSet with_every_patch(const GameInfo& game) {
    RuleSet rules(game);
    if (game.cartridge == nullptr) return rules;
    for (const CodePatch& patch : game.cartridge->patches) {
        const auto is_unknown = [](const Hook& hook) { return hook.stock.empty(); };
        if (std::none_of(patch.hooks.begin(), patch.hooks.end(), is_unknown))
            rules.set(patch.rule, 1 - rules.get(patch.rule));
    }
    return rules;
}

/// A game's stock cartridge with codes in it.
class CheatedRom {
public:
    explicit CheatedRom(const GameInfo& game)
        : stock_rules_(game), known_(with_every_patch(game), RuleBytes::Scope::all) {}

    /// Returns the bytes of rules that the code writes to.
    std::vector<RuleByte> add(const Code& code) {
        std::vector<RuleByte> written;
        if (code.console != stock_rules_.game().console) return written;
        const auto write = [&](std::uint32_t address, std::uint8_t value) {
            for (RuleByte byte : known_.at(address)) {
                if (code.compare.value_or(byte.stock) != byte.stock) continue;
                byte.now = value;
                written.push_back(byte);
                if (bytes_.emplace(address, value).first->second != value) {
                    throw Error(
                        fmt::format("another code has already given ${:04X} a different value; keep one", address));
                }
            }
        };
        if (code.console == Console::nes) {
            write(code.address, code.value);
        } else {
            // The 68000 fetches whole words, so the lowest bit of an address is never seen.
            write(code.address & ~1U, code.value >> 8);
            write(code.address | 1U, code.value & 0xFF);
        }
        return written;
    }

    [[nodiscard]] std::uint8_t now(const RuleByte& byte) const {
        const auto found = bytes_.find(byte.address);
        return found == bytes_.end() ? byte.stock : found->second;
    }

    /// The rule, or the entry of its table, as the place of `written` has it.
    [[nodiscard]] Value entry_at(const RuleByte& written) const {
        const RomSite& site = *written.site;
        auto bits = static_cast<std::uint32_t>(stored_at(site, *written.rule, stock_rules_));
        const auto is_half = [](const RomSite& each) {
            return each.part == RomSite::Part::low_byte || each.part == RomSite::Part::high_byte;
        };
        for (const RuleByte& byte : known_.bytes()) {
            if (byte.rule != written.rule || !bytes_.contains(byte.address)) continue;
            const bool other_half = is_half(site) && is_half(*byte.site) && byte.shift != written.shift &&
                                    byte.site->negated == site.negated && byte.site->steps == site.steps;
            if (byte.site == &site || other_half) bits = (bits & ~(0xFFU << byte.shift)) | now(byte) << byte.shift;
        }
        const Value stored = stored_from_bits(bits, site, *written.rule) - site.bias;
        return site.negated ? -stored : stored;
    }

    /// What the code that wrote this byte does to its rule, if it is part of the change that we model.
    [[nodiscard]] std::optional<CodeEffect> effect_at(const RuleByte& written) const {
        CodeEffect effect{written.rule, 0, 0, written.character};
        if (written.site != nullptr) {
            const Rule* step = step_rule_of(*written.site, stock_rules_.game());
            effect.value = entry_at(written) - (step != nullptr ? written.site->steps * stock_rules_.get(*step) : 0);
            for (const RomSite& site : written.rule->sites)
                effect.places += site.part == written.site->part && site.character == written.character ? 1 : 0;
            return effect;
        }
        for (const RuleByte& byte : known_.bytes()) {
            if (byte.patch == written.patch && bytes_.contains(byte.address) && now(byte) != byte.now) return {};
        }
        RuleSet rules = stock_rules_;
        effect.value = 1 - rules.get(*written.rule);
        set_for(written.character, *written.rule, effect.value, rules);
        effect.places = static_cast<int>(RuleBytes(rules).codes().size());
        return effect;
    }

    [[nodiscard]] const RuleSet& stock_rules() const { return stock_rules_; }

private:
    RuleSet stock_rules_;
    RuleBytes known_;
    std::map<std::uint32_t, std::uint8_t> bytes_;
};

std::string why_no_effect(const Code& code, const GameInfo& game) {
    if (game.cartridge == nullptr) return fmt::format("we know no addresses for {}; use --set", game.name);
    if (code.console != game.console) return fmt::format("it is for another console than {}", game.name);
    if (code.is_in_ram()) return "it writes to RAM, and only codes that change a rule in the ROM can be applied";
    if (const RuleBytes stock{RuleSet(game), RuleBytes::Scope::all}; code.compare && !stock.at(code.address).empty()) {
        return fmt::format(
            "it acts only where ${:04X} holds ${:02X}, but there {} has ${:02X}; it is for another bank or revision",
            code.address, *code.compare, stock.at(code.address)[0].rule->name, stock.at(code.address)[0].stock);
    }
    return fmt::format("it changes ${:04X}, which holds no rule that we model in {}", code.address,
                       game.cartridge->name);
}

/// Where all the characters who have a rule agree on it, it is simply everyone's.
void merge_characters(RuleSet& rules) {
    for (const RuleSet::Setting& setting : rules.settings()) {
        const std::vector<int> keepers = keepers_of(*setting.rule, rules.game());
        const auto agrees = [&](int who) { return value_for(who, *setting.rule, rules) == setting.value; };
        if (std::all_of(keepers.begin(), keepers.end(), agrees)) rules.set(*setting.rule, setting.value);
    }
}

/// The rules that would give these bytes, if any would: a hook gives its switch, the first entry of a table its rule,
/// and the other entries its step.
RuleSet rules_behind(const CheatedRom& rom, std::span<const RuleByte> changed) {
    RuleSet rules = rom.stock_rules();
    const GameInfo& game = rules.game();
    for (const RuleByte& byte : changed) {
        if (byte.hook != nullptr) set_for(byte.character, *byte.rule, 1 - game.stock(*byte.rule), rules);
        if (byte.site != nullptr && byte.site->steps == 0)
            set_for(byte.character, *byte.rule, rom.entry_at(byte), rules);
    }
    for (const RuleByte& byte : changed) {
        const Rule* step = byte.site != nullptr ? step_rule_of(*byte.site, game) : nullptr;
        if (step == nullptr) continue;
        const Value value = (rom.entry_at(byte) - value_for(byte.character, *byte.rule, rules)) / byte.site->steps;
        if (step->domain.contains(value)) set_for(byte.character, *step, value, rules);
    }
    merge_characters(rules);
    return rules;
}

[[noreturn]] void refuse_partial_codes(const RuleByte& byte, const RuleSet& rules) {
    if (byte.patch != nullptr) {
        throw Error(fmt::format(
            "the codes change the game's code where our patch for {0} does, but are not that patch (${1:04X} "
            "disagrees). For its whole set of codes, run: subpixel patch {2} --set {0}={3}",
            byte.rule->name, byte.address, rules.game().name,
            byte.rule->domain.format(1 - rules.game().stock(*byte.rule))));
    }
    std::string settings;
    for (const RuleSet::Setting& setting : rules.settings())
        settings += fmt::format(" --set {}={}", setting.name(), setting.rule->domain.format(setting.value));
    throw Error(fmt::format(
        "the codes change {} in only some of its places (${:04X} disagrees), and we model one value for all "
        "of them. For a whole set of codes, run: subpixel patch {}{}",
        byte.rule->name, byte.address, rules.game().name, settings));
}

void check_all_places(const CheatedRom& rom, std::span<const RuleByte> changed, const RuleSet& rules) {
    const RuleBytes wanted(rules);
    for (const RuleByte& byte : wanted.bytes()) {
        if (byte.now != rom.now(byte)) refuse_partial_codes(byte, rules);
    }
    for (const RuleByte& byte : changed) {
        if (wanted.at(byte.address).empty()) refuse_partial_codes(byte, rules);
    }
}
}  // namespace

std::vector<std::string> genie_codes(const RuleSet& rules) {
    RuleBytes bytes(rules);
    const std::vector<RuleCode> codes = bytes.codes();
    bytes.check();
    std::vector<std::string> spelt;
    spelt.reserve(codes.size());
    for (const RuleCode& each : codes) spelt.push_back(to_genie(each.code));
    return spelt;
}

std::optional<int> code_count(const RuleSet& rules) {
    RuleBytes bytes(rules);
    const auto count = static_cast<int>(bytes.codes().size());
    return bytes.obstacle().empty() ? std::optional(count) : std::nullopt;
}

void apply_codes(RuleSet& rules, std::span<const std::string> codes, std::vector<std::string>& notes) {
    if (codes.empty()) return;
    const GameInfo& game = rules.game();
    CheatedRom rom(game);
    std::vector<RuleByte> changed;
    for (const std::string& text : split_codes(codes)) {
        const Code code = decode_code(text, game.console);
        if (is_master_code(code, game)) continue;
        at_place("code " + in_quotes(text), [&] {
            const std::vector<RuleByte> bytes = rom.add(code);
            if (bytes.empty()) throw Error(why_no_effect(code, game));
            std::copy_if(bytes.begin(), bytes.end(), std::back_inserter(changed), std::mem_fn(&RuleByte::changed));
        });
        if (std::string note = other_banks_note(text, code, game); !note.empty()) notes.push_back(std::move(note));
    }
    RuleSet cheated(game);
    at_place("with these codes", [&] { cheated = rules_behind(rom, changed); });
    check_all_places(rom, changed, cheated);
    for (const RuleSet::Setting& setting : cheated.settings()) {
        const Domain& domain = setting.rule->domain;
        rules.set_text(setting.name(), domain.format(setting.value));
        notes.push_back(fmt::format("the codes set {} to {}{} (stock {})", setting.rule->name,
                                    domain.format(setting.value),
                                    setting.character.empty() ? "" : fmt::format(" for {} only", setting.character),
                                    domain.format(game.stock(*setting.rule))));
    }
    if (changed.empty()) notes.emplace_back("the codes leave every rule at its stock value");
}

std::vector<CodeEffect> effects_of(const Code& code, const GameInfo& game) {
    CheatedRom rom(game);
    std::vector<CodeEffect> effects;
    for (const RuleByte& byte : rom.add(code)) {
        if (std::any_of(effects.begin(), effects.end(), [&](const CodeEffect& each) { return each.rule == byte.rule; }))
            continue;
        if (const std::optional<CodeEffect> effect = rom.effect_at(byte)) effects.push_back(*effect);
    }
    return effects;
}

bool is_master_code(const Code& code, const GameInfo& game) {
    return game.cartridge != nullptr && !game.cartridge->master_code.empty() &&
           code == decode_code(game.cartridge->master_code);
}
}  // namespace subpixel
