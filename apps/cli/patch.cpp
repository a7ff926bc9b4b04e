#include "subpixel/jobs/patch.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "command.hpp"
#include "output.hpp"
#include "subpixel/catalog/catalog.hpp"
#include "subpixel/jobs/scenario.hpp"

namespace subpixel::cli {
namespace {
struct PatchCommand {
    std::string game_name;
    Overrides overrides;
    std::optional<std::string> format_name;
    std::optional<std::string> rom;
    std::optional<std::string> output;
    bool modified_rom = false;
    bool json = false;

    void declare(Command& command) {
        command.add("GAME", game_name, "A game whose cartridge we have addresses for");
        command.add("--set", overrides.settings, "RULE=VALUE, or preset=NAME");
        command.add("--code", overrides.codes, "Include what this cheat code changes");
        command.add("--format", format_name,
                    "genie, par, cht, ips or bps; by default from the output's name, or genie");
        command.add("--rom", rom, "Check the patch against your ROM, which is only read");
        command.add("--modified-rom", modified_rom,
                    "The ROM is your own hack: check its old bytes but not its identity");
        command.add("-o,--output", output, "Write the codes or the patch to this file");
        command.add("--json", json, "Print the codes as JSON");
    }

    [[nodiscard]] Exit run() const {
        RuleSet rules(*find_game(game_name).game);
        if (overrides.settings.empty() && overrides.codes.empty()) {
            throw Error(fmt::format("say what to change with --set RULE=VALUE; `subpixel games {}` lists the rules",
                                    rules.game().name));
        }
        std::vector<std::string> notes;
        apply_overrides(rules, overrides, notes);
        print_notes(notes);
        const PatchRequest request{format_name, rom, modified_rom, output};
        const Patch patch = export_patch(rules, request);
        if (output != "-") report(patch, request.chosen_format(), rules.game());
        print_notes(patch.notes);
        return Exit::yes;
    }

    void report(const Patch& patch, PatchFormat format, const GameInfo& game) const {
        if (json) return print_json(patch_json(patch, format, game));
        const std::string revision = fmt::format("For {}, CRC32 {:08X}{}", game.cartridge->name, game.cartridge->crc32,
                                                 rom ? ", checked against " + *rom : "");
        if (format == PatchFormat::cht && !output) {
            print_note(revision);
            return fmt::print("{}", patch.file);
        }
        fmt::print("{}\n", revision);
        if (format != PatchFormat::ips && format != PatchFormat::bps) print_codes(patch);
        if (format == PatchFormat::genie) print_slots(patch.codes.size(), genie_slots(game.console));
        if (patch.checksum)
            fmt::print("The header's checksum becomes ${:04X}, so no master code is needed.\n", *patch.checksum);
        if (output) fmt::print("Wrote {}\n", *output);
    }

    static void print_codes(const Patch& patch) {
        std::vector<std::vector<std::string>> rows;
        rows.reserve(patch.codes.size());
        for (const Patch::Line& line : patch.codes) rows.push_back({"  " + line.text, line.purpose});
        print_table(rows);
    }

    static void print_slots(std::size_t codes, std::size_t slots) {
        fmt::print("{}, and a real Game Genie takes {}{}.\n", count_of(codes, "code"), slots,
                   codes > slots ? ": use an emulator, or --format ips" : "");
    }

    [[nodiscard]] Json patch_json(const Patch& patch, PatchFormat format, const GameInfo& game) const {
        Json object{{"codes", Json::array()},
                    {"rom", game.cartridge->name},
                    {"crc32", fmt::format("{:08X}", game.cartridge->crc32)},
                    {"slots", genie_slots(game.console)},
                    {"checksum", patch.checksum ? Json(*patch.checksum) : Json()},
                    {"file", output ? Json(*output) : Json()}};
        for (const Patch::Line& line : patch.codes) object["codes"].push_back(line.text);
        if (format == PatchFormat::cht) object["cht"] = patch.file;
        return object;
    }
};

const Registration registration(110, "patch", "Turn changed rules into cheat codes or a ROM patch",
                                handled_by<PatchCommand>);
}  // namespace
}  // namespace subpixel::cli
