#include "subpixel/jobs/patch.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
constexpr std::array<std::string_view, 5> rom_extensions{".nes", ".bin", ".md", ".gen", ".smd"};

std::optional<PatchFormat> format_named(std::string_view name) {
    const auto found = std::find(patch_format_names.begin(), patch_format_names.end(), name);
    if (found == patch_format_names.end()) return {};
    return static_cast<PatchFormat>(found - patch_format_names.begin());
}

/// Whether a file of this name is a ROM. An .md may as well be notes, and a .bin anything at all.
bool is_rom(const Path& path) {
    const std::string extension = extension_of(path);
    const bool listed = std::find(rom_extensions.begin(), rom_extensions.end(), extension) != rom_extensions.end();
    std::error_code unknown;
    return listed && ((extension != ".md" && extension != ".bin") || std::filesystem::exists(path, unknown));
}
}  // namespace

PatchFormat PatchRequest::chosen_format() const {
    const std::string extension = output ? extension_of(*output) : "";
    const auto implied = format_named(extension.substr(extension.empty() ? 0 : 1));
    if (!format) return implied.value_or(PatchFormat::genie);
    const auto named = format_named(plain_name(*format));
    if (!named) throw Error(unknown_name("format", *format, patch_format_names));
    if (implied && implied != named) {
        throw Error(fmt::format("{}: its name says {}, but the format is {}; change one of them", output->string(),
                                extension, *format));
    }
    return *named;
}

Patch export_patch(const RuleSet& rules, const PatchRequest& request) {
    const PatchFormat format = request.chosen_format();
    std::optional<RomFile> rom;
    if (request.rom) rom = {request.rom->string(), read_bytes(*request.rom), request.modified_rom};
    Patch patch = make_patch(rules, format, rom);
    if (!request.output) {
        if (format == PatchFormat::ips || format == PatchFormat::bps)
            throw Error("a patch needs a file to go in; add -o FILE");
        return patch;
    }
    if (is_rom(*request.output)) {
        throw Error(request.output->string() +
                    ": that is the name of a ROM, and we never write to one; end it in .ips, .bps, .cht or .txt");
    }
    write_file(*request.output, patch.file, request.rom ? std::span(&*request.rom, 1) : std::span<const Path>());
    return patch;
}

std::vector<DecodedCode> decode_codes(std::span<const std::string> typed, const GameInfo* game) {
    std::vector<DecodedCode> codes;
    for (const std::string& text : split_codes(typed)) {
        DecodedCode decoded{text, decode_code(text, game != nullptr ? game->console : Console::nes)};
        for (const Adapter& each : catalog()) {
            if (each.game->cartridge == nullptr || (game != nullptr && each.game != game)) continue;
            if (is_master_code(decoded.code, *each.game)) decoded.master_code_of = each.game;
            for (const CodeEffect& effect : effects_of(decoded.code, *each.game))
                decoded.changes.push_back({each.game, effect});
        }
        codes.push_back(std::move(decoded));
    }
    if (codes.empty()) throw Error("give at least one code, such as TAOXIAGA");
    return codes;
}
}  // namespace subpixel
