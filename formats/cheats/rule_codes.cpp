#include "subpixel/formats/rule_codes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "rule_bytes.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/files.hpp"

namespace subpixel {
namespace {
using namespace cheats;

/// A game's stock cartridge with codes in it.
class CheatedRom {
public:
    explicit CheatedRom(const GameInfo& game) : stock_rules_(game), stock_(stock_rules_) {}

    /// Returns the bytes of rules that the code writes to.
    std::vector<RuleByte> add(const Code& code) {
        std::vector<RuleByte> written;
        if (code.console != stock_rules_.game().console) return written;
        const auto write = [&](std::uint32_t address, std::uint8_t value) {
            for (RuleByte byte : stock_.at(address)) {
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
        for (const RuleByte& byte : stock_.bytes()) {
            const bool other_half = byte.rule == written.rule && is_half(site) && is_half(*byte.site) &&
                                    byte.shift != written.shift && byte.site->negated == site.negated &&
                                    byte.site->steps == site.steps;
            if ((byte.site == &site || other_half) && bytes_.contains(byte.address)) {
                bits = (bits & ~(0xFFU << byte.shift)) | now(byte) << byte.shift;
            }
        }
        const Value stored = stored_from_bits(bits, site, *written.rule);
        return site.negated ? -stored : stored;
    }

    /// The same, as a value of the rule itself, with the table's step as `rules` have it.
    [[nodiscard]] Value value_at(const RuleByte& written, const RuleSet& rules) const {
        const Rule* step = step_rule_of(*written.site, rules.game());
        return entry_at(written) - (step != nullptr ? written.site->steps * rules.get(*step) : 0);
    }

    [[nodiscard]] const RuleSet& stock_rules() const { return stock_rules_; }

private:
    RuleSet stock_rules_;
    RuleBytes stock_;
    std::map<std::uint32_t, std::uint8_t> bytes_;
};

std::string why_no_effect(const Code& code, const GameInfo& game) {
    if (game.cartridge == nullptr) return fmt::format("we know no addresses for {}; use --set", game.name);
    if (code.console != game.console) return fmt::format("it is for another console than {}", game.name);
    if (code.is_in_ram()) return "it writes to RAM, and only codes that change a rule in the ROM can be applied";
    if (const RuleBytes stock{RuleSet(game)}; code.compare && !stock.at(code.address).empty()) {
        return fmt::format(
            "it acts only where ${:04X} holds ${:02X}, but there {} has ${:02X}; it is for another bank or revision",
            code.address, *code.compare, stock.at(code.address)[0].rule->name, stock.at(code.address)[0].stock);
    }
    return fmt::format("it changes ${:04X}, which holds no rule that we model in {}", code.address,
                       game.cartridge->name);
}

/// The rules that would give these bytes, if any would: the first entry of a table gives its rule, and the others its
/// step.
RuleSet rules_behind(const CheatedRom& rom, std::span<const RuleByte> written) {
    RuleSet rules = rom.stock_rules();
    for (const RuleByte& byte : written) {
        if (byte.site->steps == 0 && byte.changed()) rules.set(*byte.rule, rom.entry_at(byte));
    }
    for (const RuleByte& byte : written) {
        const Rule* step = step_rule_of(*byte.site, rules.game());
        if (step == nullptr || !byte.changed()) continue;
        const Value value = (rom.entry_at(byte) - rules.get(*byte.rule)) / byte.site->steps;
        if (step->domain.contains(value)) rules.set(*step, value);
    }
    return rules;
}

void check_all_places(const CheatedRom& rom, const RuleSet& rules) {
    const RuleBytes wanted(rules);
    for (const RuleByte& byte : wanted.bytes()) {
        if (byte.now == rom.now(byte)) continue;
        std::string settings;
        for (const Rule* rule : rules.changed()) settings += fmt::format(" --set {}={}", rule->name, rules.get(*rule));
        throw Error(fmt::format(
            "the codes change {} in only some of its places (${:04X} disagrees), and we model one value for all "
            "of them. For a whole set of codes, run: subpixel patch {}{}",
            byte.rule->name, byte.address, rules.game().name, settings));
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
    std::vector<RuleByte> written;
    for (const std::string& text : split_codes(codes)) {
        const Code code = decode_code(text, game.console);
        if (is_master_code(code, game)) continue;
        at_place("code " + in_quotes(text), [&] {
            const std::vector<RuleByte> bytes = rom.add(code);
            if (bytes.empty()) throw Error(why_no_effect(code, game));
            written.insert(written.end(), bytes.begin(), bytes.end());
        });
        if (code.console == Console::nes && !code.compare) {
            notes.push_back(
                fmt::format("{} has no compare byte, so in the real game it changes every other bank too", text));
        }
    }
    RuleSet cheated(game);
    at_place("with these codes", [&] { cheated = rules_behind(rom, written); });
    check_all_places(rom, cheated);
    for (const Rule* rule : cheated.changed()) {
        rules.set(*rule, cheated.get(*rule));
        notes.push_back(
            fmt::format("the codes set {} to {} (stock {})", rule->name, cheated.get(*rule), game.stock(*rule)));
    }
    if (cheated.changed().empty()) notes.emplace_back("the codes leave every rule at its stock value");
}

std::vector<CodeEffect> effects_of(const Code& code, const GameInfo& game) {
    CheatedRom rom(game);
    std::vector<CodeEffect> effects;
    for (const RuleByte& byte : rom.add(code)) {
        if (std::any_of(effects.begin(), effects.end(), [&](const CodeEffect& each) { return each.rule == byte.rule; }))
            continue;
        const auto places = std::count_if(byte.rule->sites.begin(), byte.rule->sites.end(),
                                          [&](const RomSite& site) { return site.part == byte.site->part; });
        effects.push_back({byte.rule, rom.value_at(byte, rom.stock_rules()), static_cast<int>(places)});
    }
    return effects;
}

bool is_master_code(const Code& code, const GameInfo& game) {
    return game.cartridge != nullptr && !game.cartridge->master_code.empty() &&
           code == decode_code(game.cartridge->master_code);
}
}  // namespace subpixel
