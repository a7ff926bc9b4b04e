#include "rule_bytes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "subpixel/core/error.hpp"

namespace subpixel::cheats {
namespace {
using Part = RomSite::Part;

bool is_step_of_a_table(const Rule& rule, const GameInfo& game) {
    return std::any_of(game.rules.begin(), game.rules.end(), [&](const Rule& other) {
        return std::any_of(other.sites.begin(), other.sites.end(),
                           [&](const RomSite& site) { return site.step_rule == rule.name; });
    });
}

/// Why a rule cannot be changed at all, if it cannot.
std::string lack_of_sites(const Rule& rule, const GameInfo& game) {
    if (game.cartridge != nullptr && (!rule.sites.empty() || is_step_of_a_table(rule, game))) return {};
    if (rule.domain.kind != Domain::Kind::integer || rule.certainty == Certainty::ours) {
        return fmt::format(
            "{} needs new code in the ROM: no constant will do, so no cheat code or patch of ours can make "
            "it. Try it here with --set, then write it into your hack",
            rule.name);
    }
    if (game.cartridge == nullptr)
        return fmt::format("{} has no known address: we have none for any cartridge of {}", rule.name, game.name);
    return fmt::format("{} has no known address in {}; leave it at its stock value of {}", rule.name,
                       game.cartridge->name, game.stock(rule));
}

/// Whether the site's bytes would read back as `stored`. Where only one half of a word is known, the other must stay.
bool fits(Value stored, Value stock, const RomSite& site, const Rule& rule) {
    if (stored_from_bits(static_cast<std::uint32_t>(stored), site, rule) != stored) return false;
    if (site.part == Part::whole_word || site.part == Part::whole_byte) return true;
    const bool low = site.part == Part::low_byte;
    const auto is_other_half = [&](const RomSite& other) {
        return other.part == (low ? Part::high_byte : Part::low_byte);
    };
    return ((stored ^ stock) & (low ? 0xFF00 : 0x00FF)) == 0 ||
           std::any_of(rule.sites.begin(), rule.sites.end(), is_other_half);
}

Value stored_given(const RomSite& site, Value value, Value step) {
    const Value entry = value + site.steps * step;
    return site.negated ? -entry : entry;
}
}  // namespace

const Rule* step_rule_of(const RomSite& site, const GameInfo& game) {
    return site.steps == 0 ? nullptr : &game.rule(site.step_rule);
}

Value stored_at(const RomSite& site, const Rule& rule, const RuleSet& rules) {
    const Rule* step = step_rule_of(site, rules.game());
    return stored_given(site, rules.get(rule), step != nullptr ? rules.get(*step) : 0);
}

Value stored_from_bits(std::uint32_t bits, const RomSite& site, const Rule& rule) {
    const Value span = site.part == Part::whole_byte ? 0x100 : 0x10000;
    const Value value = bits & (span - 1);
    if (rule.domain.min >= 0 && site.negated) return value == 0 ? 0 : value - span;
    return rule.domain.min >= 0 || value < span / 2 ? value : value - span;
}

RuleBytes::RuleBytes(const RuleSet& rules) : game_(&rules.game()) {
    for (const Rule& rule : game_->rules) {
        if (obstacle_.empty() && rules.get(rule) != game_->stock(rule)) obstacle_ = lack_of_sites(rule, *game_);
        if (game_->cartridge != nullptr) add_rule(rules, rule);
    }
    std::sort(bytes_.begin(), bytes_.end(), [](const RuleByte& a, const RuleByte& b) {
        return std::pair(a.address, a.rule) < std::pair(b.address, b.rule);
    });
    check_shared_bytes();
}

void RuleBytes::add_rule(const RuleSet& rules, const Rule& rule) {
    for (const RomSite& site : rule.sites) {
        const Rule* step = step_rule_of(site, *game_);
        const Value stock = stored_given(site, game_->stock(rule), step != nullptr ? game_->stock(*step) : 0);
        const Value now = stored_at(site, rule, rules);
        if (obstacle_.empty() && now != stock && !fits(now, stock, site, rule)) {
            obstacle_ =
                fmt::format("{} = {} does not fit: the {} at ${:04X} would have to hold {}; choose a value nearer {}",
                            rule.name, rules.get(rule), site.part == Part::whole_word ? "word" : "byte", site.address,
                            now, game_->stock(rule));
        }
        const auto add = [&](std::uint32_t address, int shift) {
            bytes_.push_back({address, static_cast<std::uint8_t>(stock >> shift),
                              static_cast<std::uint8_t>(now >> shift), shift, &rule, &site});
        };
        if (site.part == Part::whole_word) {
            const int first = game_->console == Console::nes ? 0 : 8;
            add(site.address, first);
            add(site.address + 1, 8 - first);
        } else {
            add(site.address, site.part == Part::high_byte ? 8 : 0);
        }
    }
}

void RuleBytes::check_shared_bytes() {
    const auto clash = std::adjacent_find(bytes_.begin(), bytes_.end(), [](const RuleByte& a, const RuleByte& b) {
        return a.address == b.address && a.now != b.now;
    });
    if (clash == bytes_.end() || !obstacle_.empty()) return;
    obstacle_ = fmt::format("{} and {} share the byte at ${:04X}; change them together", clash->rule->name,
                            clash[1].rule->name, clash->address);
}

std::span<const RuleByte> RuleBytes::at(std::uint32_t address) const {
    const auto first = std::partition_point(bytes_.begin(), bytes_.end(),
                                            [&](const RuleByte& byte) { return byte.address < address; });
    return {first, std::find_if(first, bytes_.end(), [&](const RuleByte& byte) { return byte.address != address; })};
}

void RuleBytes::check() const {
    if (!obstacle_.empty()) throw Error(obstacle_);
}

std::vector<RuleCode> RuleBytes::codes(std::string_view rom) {
    const bool nes = game_->console == Console::nes;
    std::vector<RuleCode> codes;
    for (const RuleByte& byte : bytes_) {
        const std::uint32_t address = nes ? byte.address : byte.address & ~1U;
        if (!byte.changed() || (!codes.empty() && codes.back().code.address == address)) continue;
        if (nes) {
            codes.push_back({{Console::nes, address, byte.now, byte.stock}, byte.rule});
            continue;
        }
        const auto half = [&](std::uint32_t place) -> unsigned {
            if (const auto known = at(place); !known.empty()) return known[0].now;
            if (place < rom.size()) return static_cast<std::uint8_t>(rom[place]);
            if (obstacle_.empty()) {
                obstacle_ = fmt::format(
                    "{} is one byte, at ${:06X}, and a code replaces its neighbour too; give --rom, or "
                    "use --format ips",
                    byte.rule->name, byte.address);
            }
            return 0;
        };
        codes.push_back(
            {{Console::genesis, address, static_cast<std::uint16_t>(half(address) << 8 | half(address + 1))},
             byte.rule});
    }
    return codes;
}
}  // namespace subpixel::cheats
