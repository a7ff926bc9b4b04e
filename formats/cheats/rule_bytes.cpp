#include "rule_bytes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "subpixel/core/error.hpp"
#include "subpixel/formats/rule_codes.hpp"

namespace subpixel::cheats {
namespace {
using Part = RomSite::Part;

/// Genesis Plus GX has room for this many.
constexpr std::ptrdiff_t most_codes_for_a_patch = 150;

bool has_rule_named(std::span<const Rule* const> rules, std::string_view name) {
    return std::any_of(rules.begin(), rules.end(), [&](const Rule* rule) { return rule->name == name; });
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
    return (site.negated ? -entry : entry) + site.bias;
}
}  // namespace

Value value_for(int character, const Rule& rule, const RuleSet& rules) {
    return rules.get_for(character == everyone ? 0 : character, rule);
}

bool is_changed_for(int character, const Rule& rule, const RuleSet& rules) {
    return value_for(character, rule, rules) != rules.game().stock(rule);
}

std::vector<int> keepers_of(const Rule& rule, const GameInfo& game) {
    std::vector<int> keepers;
    if (game.cartridge == nullptr) return keepers;
    const auto add = [&](int character) {
        if (std::find(keepers.begin(), keepers.end(), character) == keepers.end()) keepers.push_back(character);
    };
    for (const Rule& other : game.rules) {
        for (const RomSite& site : other.sites) {
            if (&other == &rule || site.step_rule == rule.name) add(site.character);
        }
    }
    for (const CodePatch& patch : game.cartridge->patches) {
        const auto is_this = [&](const PatchConstant& constant) { return constant.rule == rule.name; };
        if (patch.rule != rule.name && std::none_of(patch.constants.begin(), patch.constants.end(), is_this)) continue;
        for (const Hook& hook : patch.hooks) add(hook.character);
    }
    return keepers;
}

std::vector<const Hook*> hooks_in_use(const CodePatch& patch, const RuleSet& rules) {
    const Rule& rule = rules.game().rule(patch.rule);
    std::vector<const Hook*> hooks;
    for (const Hook& hook : patch.hooks) {
        if (is_changed_for(hook.character, rule, rules)) hooks.push_back(&hook);
    }
    return hooks;
}

std::string bytes_from_hex(std::string_view hex) {
    std::string bytes;
    for (std::size_t at = 0; (at = hex.find_first_not_of(' ', at)) != std::string_view::npos; at += 2) {
        std::uint8_t byte = 0;
        std::from_chars(&hex[at], &hex[at] + 2, byte, 16);
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

const Rule* step_rule_of(const RomSite& site, const GameInfo& game) {
    return site.steps == 0 ? nullptr : &game.rule(site.step_rule);
}

Value stored_at(const RomSite& site, const Rule& rule, const RuleSet& rules) {
    const Rule* step = step_rule_of(site, rules.game());
    return stored_given(site, value_for(site.character, rule, rules),
                        step != nullptr ? value_for(site.character, *step, rules) : 0);
}

Value stored_from_bits(std::uint32_t bits, const RomSite& site, const Rule& rule) {
    const Value span = site.part == Part::whole_byte ? 0x100 : 0x10000;
    const Value value = bits & (span - 1);
    if (rule.domain.min >= 0 && site.negated) return value == 0 ? 0 : value - span;
    return rule.domain.min >= 0 || value < span / 2 ? value : value - span;
}

RuleBytes::RuleBytes(const RuleSet& rules, Scope scope) : game_(&rules.game()) {
    const std::vector<const Rule*> changed = checked_changes(rules);
    if (game_->cartridge == nullptr) return;
    add_constants(rules, changed, scope);
    for (const CodePatch& patch : game_->cartridge->patches) {
        if (has_rule_named(changed, patch.rule)) add_patch(rules, patch);
    }
    std::sort(bytes_.begin(), bytes_.end(), [](const RuleByte& a, const RuleByte& b) {
        return std::pair(a.address, a.rule) < std::pair(b.address, b.rule);
    });
    check_shared_bytes();
}

std::vector<const Rule*> RuleBytes::checked_changes(const RuleSet& rules) {
    const int characters = game_->cartridge != nullptr ? game_->cartridge->characters : 1;
    std::vector<const Rule*> changed;
    for (const Rule& rule : game_->rules) {
        const Value value = rules.get(rule);
        bool alike = true;
        for (int who = 0; who < characters; ++who) alike = alike && rules.get_for(who, rule) == value;
        if ((alike && value == game_->stock(rule)) || rule.name == character_rule) continue;
        changed.push_back(&rule);
        if (obstacle_.empty()) obstacle_ = why_no_patch(rule, *game_);
        if (obstacle_.empty() && !alike && keepers_of(rule, *game_) == std::vector{everyone})
            obstacle_ =
                fmt::format("the characters share one {} in the ROM; give it one value for all of them", rule.name);
    }
    return changed;
}

void RuleBytes::add_constants(const RuleSet& rules, std::span<const Rule* const> changed, Scope scope) {
    const auto add_each = [&](const auto& is_wanted) {
        for (const Rule& rule : game_->rules) {
            for (const RomSite& site : rule.sites) {
                if (is_wanted(rule, site)) add_site(rules, {.character = site.character, .rule = &rule}, site);
            }
        }
    };
    const auto is_changed = [&](const Rule& rule, const RomSite& site) {
        return scope == Scope::all || std::find(changed.begin(), changed.end(), &rule) != changed.end() ||
               (!site.step_rule.empty() && has_rule_named(changed, site.step_rule));
    };
    add_each(is_changed);
    const auto changed_bytes = static_cast<std::ptrdiff_t>(scope == Scope::all ? 0 : bytes_.size());
    add_each([&](const Rule& rule, const RomSite& site) {
        const auto is_beside = [&](const RuleByte& byte) { return byte.address - site.address + 1 <= 3; };
        return std::any_of(bytes_.begin(), bytes_.begin() + changed_bytes, is_beside) && !is_changed(rule, site);
    });
}

void RuleBytes::add_site(const RuleSet& rules, RuleByte like, const RomSite& site) {
    const Rule& rule = *like.rule;
    const Rule* step = step_rule_of(site, *game_);
    const Value value = value_for(like.character, rule, rules);
    const Value stock = stored_given(site, game_->stock(rule), step != nullptr ? game_->stock(*step) : 0);
    const Value now = stored_given(site, value, step != nullptr ? value_for(like.character, *step, rules) : 0);
    if (obstacle_.empty() && now != stock && !fits(now, stock, site, rule)) {
        obstacle_ = fmt::format(
            "{} = {} does not fit: the {} at ${:04X} would have to hold {}; choose a value nearer {}", rule.name, value,
            site.part == Part::whole_word ? "word" : "byte", site.address, now, game_->stock(rule));
    }
    like.site = &site;
    const auto add = [&](std::uint32_t address, int shift) {
        like.address = address;
        like.shift = shift;
        like.stock = static_cast<std::uint8_t>(stock >> shift);
        like.now = static_cast<std::uint8_t>(now >> shift);
        bytes_.push_back(like);
    };
    if (site.part == Part::whole_word) {
        const int first = game_->console == Console::nes ? 0 : 8;
        add(site.address, first);
        add(site.address + 1, 8 - first);
    } else {
        add(site.address, site.part == Part::high_byte ? 8 : 0);
    }
}

void RuleBytes::add_patch(const RuleSet& rules, const CodePatch& patch) {
    const std::vector<const Hook*> hooks = hooks_in_use(patch, rules);
    if (hooks.empty()) return;
    const auto place = [&](std::uint32_t address, std::string_view hex, const Hook* hook) {
        const std::string code = bytes_from_hex(hex);
        std::string stock = hook != nullptr ? bytes_from_hex(hook->stock) : "";
        stock.resize(code.size());
        // The game's constants in this stretch go with the code that read them.
        std::erase_if(bytes_, [&](const RuleByte& byte) { return byte.address - address < code.size(); });
        for (std::uint32_t i = 0; i < code.size(); ++i) {
            bytes_.push_back({address + i, static_cast<std::uint8_t>(stock[i]), static_cast<std::uint8_t>(code[i]), 0,
                              hook != nullptr ? hook->character : everyone, &game_->rule(patch.rule), nullptr, &patch,
                              hook});
        }
    };
    for (const Hook* hook : hooks) place(hook->address, hook->code, hook);
    place(patch.address, patch.routines, nullptr);

    const std::size_t code_end = bytes_.size();
    for (const PatchConstant& constant : patch.constants) {
        add_site(rules, {.character = hooks[0]->character, .rule = &game_->rule(constant.rule), .patch = &patch},
                 constant.site);
    }
    for (; bytes_.size() > code_end; bytes_.pop_back()) {
        const RuleByte& constant = bytes_.back();
        const auto is_there = [&](const RuleByte& byte) { return byte.address == constant.address; };
        std::find_if(bytes_.begin(), bytes_.end(), is_there)->now = constant.now;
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
    const auto last = std::find_if(first, bytes_.end(), [&](const RuleByte& byte) { return byte.address != address; });
    return {bytes_.data() + (first - bytes_.begin()), static_cast<std::size_t>(last - first)};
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
            codes.push_back({{Console::nes, address, byte.now, byte.stock}, &byte});
        } else {
            const int word = half_of_word(address, byte, rom) << 8 | half_of_word(address + 1, byte, rom);
            codes.push_back({{Console::genesis, address, static_cast<std::uint16_t>(word)}, &byte});
        }
    }
    check_patch_fits_codes(codes);
    return codes;
}

std::uint8_t RuleBytes::half_of_word(std::uint32_t address, const RuleByte& changed, std::string_view rom) {
    if (const auto known = at(address); !known.empty()) return known[0].now;
    if (address < rom.size()) return static_cast<std::uint8_t>(rom[address]);
    if (obstacle_.empty()) {
        obstacle_ = fmt::format(
            "{} is one byte, at ${:06X}, and a code replaces its neighbour too; give --rom, or use --format ips",
            changed.rule->name, changed.address);
    }
    return 0;
}

void RuleBytes::check_patch_fits_codes(std::span<const RuleCode> codes) {
    for (const RuleCode& each : codes) {
        const auto is_for_it = [&](const RuleCode& other) { return other.byte->patch == each.byte->patch; };
        if (!obstacle_.empty() || each.byte->patch == nullptr) continue;
        if (each.byte->is_stock_known() &&
            std::count_if(codes.begin(), codes.end(), is_for_it) <= most_codes_for_a_patch)
            continue;
        obstacle_ = fmt::format("{} is too much new code for cheat codes; write it as a patch, with -o NAME.ips",
                                each.byte->rule->name);
    }
}
}  // namespace subpixel::cheats
