#pragma once
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "subpixel/core/rule_set.hpp"
#include "subpixel/formats/codes.hpp"
#include "subpixel/formats/files.hpp"

namespace subpixel {
enum class PatchFormat : std::uint8_t { genie, par, cht, ips, bps, diff, rom };
inline constexpr std::array<std::string_view, 7> patch_format_names{"genie", "par", "cht", "ips", "bps", "diff", "rom"};

/// Whether the result changes the ROM's file itself, and so cannot be shown as text.
constexpr bool is_file_patch(PatchFormat format) {
    return format == PatchFormat::ips || format == PatchFormat::bps || format == PatchFormat::rom;
}

/// The user's own ROM file.
struct RomFile {
    std::string name;  ///< For messages.
    std::string bytes;
    bool modified = false;  ///< It is a hack, so only the bytes to be changed are checked, and not its identity.
};

/// A Genesis ROM file in its plain form, in which an offset is an address. Throws Error for any other file.
std::string plain_genesis_rom(std::string_view file);

struct Patch {
    struct Line {
        std::string text;  ///< A Game Genie code, or for `par`, a plain one.
        Code code;
        std::string purpose;  ///< `gravity = 90`, or `master code`.
    };

    /// The master code, if there is one, comes first. For a file patch, these are the codes that do the same, if any
    /// can.
    std::vector<Line> codes;
    std::string file;                       ///< The patch, patched ROM, diff or cheat file, or one code a line.
    std::optional<std::uint16_t> checksum;  ///< The header's new one, in a Genesis file patch.
    std::vector<std::string> notes;
};

/// All that makes a game's stock cartridge follow `rules`, in any format but `diff`. Throws Error for a rule that we
/// cannot patch, a value that does not fit, or a ROM that is not that cartridge or already has something else in a
/// place that is needed. Only an NES .bps and the format `rom` need `rom_file`.
Patch make_patch(const RuleSet& rules, PatchFormat format, const std::optional<RomFile>& rom_file);

/// The same change as a unified diff of the user's disassembly, which is only read. Each place is found by its label.
/// Throws Error for a place that is gone, or has changed too much to be sure of.
Patch make_source_diff(const RuleSet& rules, const Path& disassembly);
}  // namespace subpixel
