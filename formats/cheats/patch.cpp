#include "subpixel/formats/patch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "patch_files.hpp"
#include "rom.hpp"
#include "source_diff.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/formats/rule_codes.hpp"

namespace subpixel {
namespace {
using namespace cheats;

/// `gravity = 90`, or for a table, its rule and its step. A constant of one character's says whose it is.
std::string setting_behind(const RuleByte& byte, const RuleSet& rules) {
    // A routine is shared by the hooks that call it, and they must all stay in one cheat.
    const int who = byte.patch != nullptr ? hooks_in_use(*byte.patch, rules)[0]->character : byte.character;
    const auto setting = [&](const Rule& rule) {
        return fmt::format("{} = {}", rule.name, rule.domain.format(value_for(who, rule, rules)));
    };
    std::string text = setting(*byte.rule);
    if (!byte.rule->sites.empty() && !byte.rule->sites[0].step_rule.empty())
        text += ", " + setting(rules.game().rule(byte.rule->sites[0].step_rule));
    if (byte.patch == nullptr && who != everyone) text += fmt::format(" ({})", rules.characters()[who]);
    return text;
}

std::vector<Patch::Line> code_lines(std::vector<RuleCode> codes, const RuleSet& rules, PatchFormat format) {
    const Cartridge& cartridge = *rules.game().cartridge;
    std::stable_sort(codes.begin(), codes.end(), [](const RuleCode& a, const RuleCode& b) {
        return std::pair(a.byte->rule, a.byte->character) < std::pair(b.byte->rule, b.byte->character);
    });
    if (!codes.empty() && !cartridge.master_code.empty())
        codes.insert(codes.begin(), {decode_code(cartridge.master_code)});
    std::vector<Patch::Line> lines;
    lines.reserve(codes.size());
    for (const auto& [code, byte] : codes)
        lines.push_back({format == PatchFormat::par ? to_plain(code) : to_genie(code), code,
                         byte == nullptr ? "master code" : setting_behind(*byte, rules)});
    return lines;
}

/// One cheat for each rule, since a rule works only with all of its codes.
std::vector<Cheat> cheats_of(std::span<const Patch::Line> lines) {
    std::vector<Cheat> cheats;
    for (const Patch::Line& line : lines) {
        if (cheats.empty() || cheats.back().description != line.purpose) cheats.push_back({line.purpose, {}});
        cheats.back().codes.push_back(line.text);
    }
    return cheats;
}

/// Returns the new checksum, which is the sum of all words after the header.
std::uint16_t correct_checksum(Edits& edits, std::uint16_t before) {
    int sum = before;
    for (const auto& [offset, edit] : edits) sum += (edit.after - edit.before) * (offset % 2 == 0 ? 0x100 : 1);
    const auto after = static_cast<std::uint16_t>(sum);
    if (after == before) return after;
    edits[genesis_checksum_at] = {static_cast<std::uint8_t>(before >> 8), static_cast<std::uint8_t>(after >> 8)};
    edits[genesis_checksum_at + 1] = {static_cast<std::uint8_t>(before), static_cast<std::uint8_t>(after)};
    return after;
}

std::string patched_copy(const Edits& edits, std::string_view rom) {
    if (rom.empty()) throw Error("a patched ROM is made from a copy of your own; add --rom FILE");
    std::string copy(rom);
    for (const auto& [offset, edit] : edits) copy.at(offset) = static_cast<char>(edit.after);
    return copy;
}

void write_file_patch(Patch& patch, PatchFormat format, const RuleBytes& bytes, const Rom& rom, Console console) {
    rom.check_patchable();
    Edits edits;
    for (const RuleByte& byte : bytes.bytes()) {
        const std::size_t offset = rom.offset_of(byte.address);
        if (!byte.changed()) continue;
        edits[offset] = {rom.bytes().empty() ? byte.stock : static_cast<std::uint8_t>(rom.bytes()[offset]), byte.now};
    }
    if (console == Console::genesis) patch.checksum = correct_checksum(edits, rom.genesis_checksum());
    if (format == PatchFormat::rom) {
        patch.file = patched_copy(edits, rom.bytes());
    } else {
        patch.file = format == PatchFormat::ips ? ips_file(edits) : bps_file(edits, rom.size(), rom.crc());
    }
    if (format == PatchFormat::ips && rom.bytes().empty()) {
        patch.notes.push_back(
            fmt::format("an .ips patch does not check its ROM; apply it to {}, or give --rom to have yours checked",
                        console == Console::nes ? "a .nes file with a 16-byte header" : "a plain .bin file"));
    }
}

void note_other_banks(Patch& patch, const Rom& rom, const GameInfo& game) {
    for (const Patch::Line& line : patch.codes) {
        if (std::string known = other_banks_note(line.text, line.code, game); rom.bytes().empty() && !known.empty())
            patch.notes.push_back(std::move(known));
        for (const int bank : rom.other_banks_hit(line.code)) {
            patch.notes.push_back(fmt::format(
                "{} also changes bank {}, which has the same byte at ${:04X}; an .ips or .bps patch would not",
                line.text, bank, line.code.address));
        }
    }
}

/// Whether any changed byte follows from the setting.
bool has_effect(const RuleSet::Setting& setting, const RuleBytes& bytes, const RuleSet& rules) {
    const auto is_it = [&](const PatchConstant& constant) { return constant.rule == setting.rule->name; };
    return std::any_of(bytes.bytes().begin(), bytes.bytes().end(), [&](const RuleByte& byte) {
        if (!byte.changed() || (byte.patch != nullptr && byte.hook == nullptr)) return false;
        if (!setting.character.empty() && byte.character != everyone &&
            rules.characters()[byte.character] != setting.character)
            return false;
        if (byte.rule == setting.rule) return true;
        if (byte.site != nullptr) return byte.site->step_rule == setting.rule->name;
        return std::any_of(byte.patch->constants.begin(), byte.patch->constants.end(), is_it);
    });
}

std::string why_no_change(const RuleSet::Setting& setting, const RuleSet& rules) {
    const std::string_view name = setting.rule->name;
    const std::vector<int> keepers = keepers_of(*setting.rule, rules.game());
    const auto is_his = [&](int who) { return who == everyone || rules.characters()[who] == setting.character; };
    if (!setting.character.empty() && std::none_of(keepers.begin(), keepers.end(), is_his))
        return fmt::format("{} changes nothing for {}, whose code in the ROM does not have it", name,
                           setting.character);
    for (const CodePatch& patch : rules.game().cartridge->patches) {
        for (const PatchConstant& constant : patch.constants) {
            if (constant.rule == name) return fmt::format("{} changes nothing without --set {}=true", name, patch.rule);
        }
    }
    return fmt::format("{} changes nothing, as our patch replaces the code that reads it", name);
}

/// Throws Error if the cartridge cannot follow the rules, or none of their changes would reach it.
std::vector<std::string> checked_notes(const RuleBytes& bytes, const RuleSet& rules) {
    bytes.check();
    const Cartridge* cartridge = rules.game().cartridge;
    if (cartridge == nullptr)
        throw Error(fmt::format("we know no addresses for any cartridge of {}", rules.game().name));
    std::vector<std::string> notes;
    for (const RuleSet::Setting& setting : rules.settings()) {
        if (setting.rule->name != character_rule && !has_effect(setting, bytes, rules))
            notes.push_back(why_no_change(setting, rules));
    }
    if (std::none_of(bytes.bytes().begin(), bytes.bytes().end(), std::mem_fn(&RuleByte::changed))) {
        if (!notes.empty()) throw Error(notes[0]);
        notes.emplace_back("every rule has its stock value, so nothing changes");
    }
    for (std::string& note : blunted_values(rules)) notes.push_back(std::move(note));
    for (const CodePatch& patch : cartridge->patches) {
        if (!patch.note.empty() && !hooks_in_use(patch, rules).empty()) notes.emplace_back(patch.note);
    }
    return notes;
}
}  // namespace

Patch make_patch(const RuleSet& rules, PatchFormat format, const std::optional<RomFile>& rom_file) {
    const GameInfo& game = rules.game();
    RuleBytes bytes(rules);
    Patch patch;
    patch.notes = checked_notes(bytes, rules);
    const Rom rom(game, rom_file);
    rom.check(bytes.bytes());

    std::vector<RuleCode> codes = bytes.codes(rom.bytes());
    if (bytes.obstacle().empty()) patch.codes = code_lines(std::move(codes), rules, format);
    if (is_file_patch(format)) {
        write_file_patch(patch, format, bytes, rom, game.console);
    } else {
        bytes.check();
        note_other_banks(patch, rom, game);
        for (const Patch::Line& line : patch.codes) patch.file += line.text + "\n";
        if (format == PatchFormat::cht) patch.file = cht_file(cheats_of(patch.codes));
    }
    if (!game.cartridge->caveat.empty()) patch.notes.emplace_back(game.cartridge->caveat);
    return patch;
}

Patch make_source_diff(const RuleSet& rules, const Path& disassembly) {
    Patch patch;
    patch.notes = checked_notes(RuleBytes(rules), rules);
    if (rules.game().cartridge->main_source.empty()) {
        throw Error(fmt::format("we know no disassembly of {} to make a diff of; use --format ips",
                                rules.game().cartridge->name));
    }
    patch.file = source_diff(rules, disassembly);
    return patch;
}
}  // namespace subpixel
