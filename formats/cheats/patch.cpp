#include "subpixel/formats/patch.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "patch_files.hpp"
#include "rom.hpp"
#include "subpixel/core/error.hpp"

namespace subpixel {
namespace {
using namespace cheats;

/// `gravity = 90`, or for a table, its rule and its step.
std::string setting_behind(const Rule& rule, const RuleSet& rules) {
    const auto setting = [&](const Rule& each) { return fmt::format("{} = {}", each.name, rules.get(each)); };
    for (const RomSite& site : rule.sites) {
        if (const Rule* step = step_rule_of(site, rules.game())) return setting(rule) + ", " + setting(*step);
    }
    return setting(rule);
}

std::vector<Patch::Line> code_lines(std::vector<RuleCode> codes, const RuleSet& rules, PatchFormat format) {
    const Cartridge& cartridge = *rules.game().cartridge;
    std::stable_sort(codes.begin(), codes.end(), [](const RuleCode& a, const RuleCode& b) { return a.rule < b.rule; });
    if (!codes.empty() && !cartridge.master_code.empty())
        codes.insert(codes.begin(), {decode_code(cartridge.master_code)});
    std::vector<Patch::Line> lines;
    lines.reserve(codes.size());
    for (const auto& [code, rule] : codes)
        lines.push_back({format == PatchFormat::par ? to_plain(code) : to_genie(code), code,
                         rule == nullptr ? "master code" : setting_behind(*rule, rules)});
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

void write_file_patch(Patch& patch, PatchFormat format, const RuleBytes& bytes, const Rom& rom, Console console) {
    rom.check_patchable();
    Edits edits;
    for (const RuleByte& byte : bytes.bytes()) {
        if (byte.changed()) edits[rom.offset_of(byte.address)] = {byte.stock, byte.now};
    }
    if (console == Console::genesis) patch.checksum = correct_checksum(edits, rom.genesis_checksum());
    patch.file = format == PatchFormat::ips ? ips_file(edits) : bps_file(edits, rom.size(), rom.crc());
    if (format == PatchFormat::ips && rom.bytes().empty()) {
        patch.notes.push_back(
            fmt::format("an .ips patch does not check its ROM; apply it to {}, or give --rom to have yours checked",
                        console == Console::nes ? "a .nes file with a 16-byte header" : "a plain .bin file"));
    }
}

void note_other_banks(Patch& patch, const Rom& rom) {
    for (const Patch::Line& line : patch.codes) {
        for (const int bank : rom.other_banks_hit(line.code)) {
            patch.notes.push_back(fmt::format(
                "{} also changes bank {}, which has the same byte at ${:04X}; an .ips or .bps patch would not",
                line.text, bank, line.code.address));
        }
    }
}
}  // namespace

Patch make_patch(const RuleSet& rules, PatchFormat format, const std::optional<RomFile>& rom_file) {
    const GameInfo& game = rules.game();
    RuleBytes bytes(rules);
    bytes.check();
    if (game.cartridge == nullptr) throw Error(fmt::format("we know no addresses for any cartridge of {}", game.name));
    const Rom rom(game, rom_file);
    rom.check_old_bytes(bytes.bytes());

    Patch patch;
    std::vector<RuleCode> codes = bytes.codes(rom.bytes());
    if (bytes.obstacle().empty()) patch.codes = code_lines(std::move(codes), rules, format);
    if (format == PatchFormat::ips || format == PatchFormat::bps) {
        write_file_patch(patch, format, bytes, rom, game.console);
    } else {
        bytes.check();
        note_other_banks(patch, rom);
        for (const Patch::Line& line : patch.codes) patch.file += line.text + "\n";
        if (format == PatchFormat::cht) patch.file = cht_file(cheats_of(patch.codes));
    }
    if (rules.changed().empty()) patch.notes.emplace_back("every rule has its stock value, so nothing changes");
    if (!game.cartridge->caveat.empty()) patch.notes.emplace_back(game.cartridge->caveat);
    return patch;
}
}  // namespace subpixel
