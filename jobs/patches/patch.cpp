#include "subpixel/jobs/patch.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/outputs.hpp"
#include "subpixel/formats/rule_codes.hpp"

namespace subpixel {
namespace {
std::optional<PatchFormat> patch_format_named(std::string_view name) {
    const auto found = std::find(patch_format_names.begin(), patch_format_names.end(), name);
    if (found == patch_format_names.end()) return {};
    return static_cast<PatchFormat>(found - patch_format_names.begin());
}

PatchFormat patch_format_of(const PatchRequest& request) {
    const std::string extension = request.output ? extension_of(*request.output) : "";
    // A ROM is made only for those who ask for one.
    const auto implied = patch_format_named(extension.empty() || extension == ".rom" ? "" : extension.substr(1));
    if (!request.format) return implied.value_or(request.disassembly ? PatchFormat::diff : PatchFormat::genie);
    const auto named = patch_format_named(plain_name(*request.format));
    if (!named) throw Error(unknown_name("format", *request.format, patch_format_names));
    if (implied && implied != named) {
        throw Error(fmt::format("{}: its name says {}, but the format is {}; change one of them",
                                request.output->string(), extension, *request.format));
    }
    return *named;
}

void check_patch_options(const PatchRequest& request, PatchFormat format) {
    const bool is_diff = format == PatchFormat::diff;
    if (is_diff && !request.disassembly) throw Error("a diff is made from your own source; add --disassembly DIR");
    if (!is_diff && request.disassembly) throw Error("--disassembly is for --format diff; leave one of them out");
    if (is_diff && request.rom) throw Error("a diff is made from the disassembly alone; leave out --rom");
    if (request.modified_rom && !request.rom) throw Error("--modified-rom says what your ROM is; add --rom FILE");
}

bool is_inside_folder(const Path& file, const Path& folder) {
    std::error_code unknown;
    for (Path at = std::filesystem::weakly_canonical(std::filesystem::absolute(file), unknown);
         at != at.parent_path();) {
        at = at.parent_path();
        if (std::filesystem::equivalent(at, folder, unknown)) return true;
    }
    return false;
}

/// Anything may end in .bin or .md, so those count only if the user's ROM does too, and he has chosen no format.
bool is_named_as_rom(const Path& output, const PatchRequest& request) {
    const std::string kind = extension_of(output);
    const bool is_as_his = request.rom && !request.format && !kind.empty() && kind == extension_of(*request.rom);
    return kind == ".nes" || kind == ".gen" || kind == ".smd" || is_as_his;
}

void check_patch_output(const Path& output, const PatchRequest& request, PatchFormat format) {
    if (format != PatchFormat::rom && is_named_as_rom(output, request)) {
        throw Error(output.string() +
                    ": that is the name of a ROM, and we never write over one; end it in .ips, .bps, "
                    ".cht or .txt, or use --format rom to make a patched copy of your --rom");
    }
    if (request.disassembly && !is_standard_output(output) && is_inside_folder(output, *request.disassembly))
        throw Error(output.string() + ": that is inside the disassembly, which we never write to; put it elsewhere");
}

FileKind kind_of_patch(PatchFormat format) {
    if (format == PatchFormat::diff) return FileKind::source_diff;
    if (format == PatchFormat::rom) return FileKind::rom;
    return is_file_patch(format) ? FileKind::patch : FileKind::codes;
}

/// Those that were named, or all that the cartridge has.
std::vector<Value> characters_to_patch(const RuleSet& rules, std::span<const std::string> named) {
    const Cartridge* cartridge = rules.game().cartridge;
    if (cartridge == nullptr) return {};
    if (rules.characters().empty()) {
        if (named.empty()) return {};
        throw Error(
            fmt::format("{} has one set of rules for all its characters; leave out --character", rules.game().name));
    }
    const std::span<const std::string_view> known = rules.characters().first(cartridge->characters);
    for (const std::string& name : named) {
        if (std::find(known.begin(), known.end(), plain_name(name)) == known.end())
            throw Error(unknown_name(fmt::format("character of the {} cartridge", rules.game().name), name, known));
    }
    std::vector<Value> characters;
    for (std::size_t i = 0; i < known.size(); ++i) {
        const auto is_him = [&](const std::string& name) { return plain_name(name) == known[i]; };
        if (named.empty() || std::any_of(named.begin(), named.end(), is_him))
            characters.push_back(static_cast<Value>(i));
    }
    return characters;
}

std::string patch_heading(const PatchResult& result) {
    const Cartridge& cartridge = *result.game->cartridge;
    return fmt::format("For {}, CRC32 {:08X}{}\n", cartridge.name, cartridge.crc32,
                       result.rom ? ", checked against " + result.rom->string() : "");
}

std::string slots_line(const PatchResult& result) {
    const std::size_t codes = result.patch.codes.size();
    const std::size_t slots = genie_slots(result.game->console);
    return fmt::format("{}, and a real Game Genie takes {}{}.\n", count_of(codes, "code"), slots,
                       codes > slots ? ": use an emulator, or --format ips" : "");
}

PatchResult write_patch(const RuleSet& rules, const PatchRequest& request, std::span<const Path> inputs,
                        const Control& control) {
    PatchResult result{
        .game = &rules.game(), .format = patch_format_of(request), .rom = request.rom, .output = request.output};
    check_patch_options(request, result.format);
    const std::vector<Value> characters = characters_to_patch(rules, request.characters);
    for (const Value character : characters) result.characters.emplace_back(rules.characters()[character]);
    const RuleSet wanted = request.characters.empty() ? rules : only_for(rules, characters);

    if (request.output) check_patch_output(*request.output, request, result.format);
    Outputs outputs(request.force, inputs);
    if (request.rom) outputs.protect(*request.rom);
    OutputFile* file = outputs.add_if(request.output, kind_of_patch(result.format));

    std::optional<RomFile> rom;
    if (request.rom) rom = {request.rom->string(), read_bytes(*request.rom), request.modified_rom};
    result.patch =
        request.disassembly ? make_source_diff(wanted, *request.disassembly) : make_patch(wanted, result.format, rom);
    if (file != nullptr) file->write(result.patch.file);
    outputs.commit();
    // A cheat file that is shown must be nothing else, so that it can be saved.
    if (result.format == PatchFormat::cht && !request.output) control.note(trim(patch_heading(result)));
    control.notes(result.patch.notes);
    return result;
}
}  // namespace

PatchResult patch(const RuleSet& rules, const PatchRequest& request, const Control& control) {
    return write_patch(rules, request, {}, control);
}

PatchResult patch(const std::string& game_or_scenario, const Overrides& overrides, PatchRequest request,
                  const Control& control) {
    const bool is_scenario = game_or_scenario.find_first_of("./\\") != std::string::npos;
    std::vector<std::string> notes;
    RuleSet rules =
        is_scenario ? load_rules(game_or_scenario, overrides, notes) : RuleSet(*find_game(game_or_scenario).game);
    if (!is_scenario) {
        if (overrides.settings.empty() && overrides.codes.empty()) {
            throw Error(fmt::format("say what to change with --set RULE=VALUE; `subpixel games {}` lists the rules",
                                    rules.game().name));
        }
        apply_overrides(rules, overrides, notes);
    }
    const auto sets_character = [](const std::string& setting) {
        return plain_name(setting.substr(0, setting.find('='))) == character_rule;
    };
    if (std::any_of(overrides.settings.begin(), overrides.settings.end(), sets_character))
        request.characters.emplace_back(rules.characters()[rules.character()]);
    // The patch's own notes say these again.
    for (const std::string& note : blunted_values(rules)) std::erase(notes, note);
    control.notes(notes);
    const Path scenario = game_or_scenario;
    return write_patch(rules, request, {&scenario, is_scenario ? 1U : 0U}, control);
}

Json to_json(const PatchResult& result) {
    const Cartridge& cartridge = *result.game->cartridge;
    Json object{{"codes", Json::array()},
                {"rom", cartridge.name},
                {"crc32", fmt::format("{:08X}", cartridge.crc32)},
                {"slots", genie_slots(result.game->console)},
                {"checksum", result.patch.checksum},
                {"file", result.output ? Json(result.output->string()) : Json()},
                {"characters", result.characters},
                {"cautions", result.patch.notes}};
    for (const Patch::Line& line : result.patch.codes) object["codes"].push_back(line.text);
    if (result.format == PatchFormat::cht) object["cht"] = result.patch.file;
    if (result.format == PatchFormat::diff) object["diff"] = result.patch.file;
    return object;
}

std::string to_text(const PatchResult& result) {
    const Patch& patch = result.patch;
    const bool is_diff = result.format == PatchFormat::diff;
    if (!result.output && (is_diff || result.format == PatchFormat::cht)) return patch.file;
    std::string text = is_diff ? "" : patch_heading(result);
    if (!result.is_binary()) {
        std::vector<std::vector<std::string>> rows;
        rows.reserve(patch.codes.size());
        for (const Patch::Line& line : patch.codes) rows.push_back({"  " + line.text, line.purpose});
        text += table_text(rows);
    }
    if (result.format == PatchFormat::genie) text += slots_line(result);
    if (patch.checksum)
        text += fmt::format("The header's checksum becomes ${:04X}, so no master code is needed.\n", *patch.checksum);
    if (result.output) text += fmt::format("Wrote {}\n", result.output->string());
    return text;
}
}  // namespace subpixel
