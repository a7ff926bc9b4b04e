#pragma once
#include <cstdint>
#include <span>
#include <string_view>

#include "subpixel/core/input.hpp"

namespace subpixel {
enum class Console : std::uint8_t { nes, genesis, pc };

/// NTSC video frames a second.
constexpr double video_rate(Console console) {
    if (console == Console::nes) return 60.0988;
    return console == Console::genesis ? 53'693'175.0 / (3420 * 262) : 60.0;
}

/// Every button on the console's pad, whether or not a game reads it.
constexpr Pad pad_buttons(Console console) {
    return button::every.without(console == Console::nes ? button::c | button::x | button::y | button::z | button::mode
                                                         : button::select);
}

class RuleSet;

/// In place of a value of the rule `character`, for bytes that all of a game's characters share.
inline constexpr int everyone = -1;

/// How to find a place in the game's disassembly, wherever a hack has moved it to.
struct SourcePlace {
    std::string_view label{};  ///< Of the routine or the table that holds it.
    /// One statement or more, a line each. `*` stands for any text, and `@` for the text that is to be kept or changed.
    std::string_view pattern{};
    int nth = 0;  ///< Which of the routine's matches it is.
    int of = 1;   ///< How many the routine has. With any other number, there is no telling which is meant.
};

/// One place where a ROM keeps a rule.
struct RomSite {
    enum class Part : std::uint8_t { whole_word, whole_byte, low_byte, high_byte };

    std::uint32_t address = 0;  ///< As the CPU sees it.
    Part part = Part::whole_word;
    bool negated = false;  ///< The ROM holds minus the rule here.
    /// For an entry of a table: the ROM holds the rule plus `steps` times the rule named `step_rule`.
    std::string_view step_rule{};
    int steps = 0;
    int bias = 0;  ///< The ROM holds this much more.
    int character = everyone;
    SourcePlace source{};
};

/// Some of the game's code, and ours in its place. Bytes are in hexadecimal, with spaces anywhere between them.
struct Hook {
    std::uint32_t address = 0;
    std::string_view stock{};  ///< Empty for a long stretch, which is known by `stock_crc32` alone.
    std::string_view code{};
    int character = everyone;
    SourcePlace source{};
    std::string_view statement{};  ///< What the disassembly gets in place of `source`.
    std::uint32_t stock_crc32 = 0;
};

/// A rule that our own code has built into it.
struct PatchConstant {
    std::string_view rule{};
    RomSite site{};
    std::string_view symbol{};  ///< Its name in the assembly.
};

/// The change of code that gives a switch the value that it does not have in the stock game.
struct CodePatch {
    std::string_view rule{};
    std::span<const Hook> hooks{};
    std::uint32_t address = 0;    ///< Of the free space, all zeros, that takes `routines`.
    std::string_view routines{};  ///< What the hooks call, in hexadecimal.
    std::string_view assembly{};  ///< The source of `routines`.
    std::span<const PatchConstant> constants{};
    std::string_view note{};  ///< For whoever applies it.
};

/// A rule that can keep another from having its whole effect.
struct Blunting {
    std::string_view rule{};
    std::string_view by{};
    bool (*happens)(const RuleSet& rules) = nullptr;  ///< If null, whenever `rule` is greater than `by`.
    std::string_view effect{};
};

/// NES: another bank has the same byte at this address, so a code changes both.
struct BankTwin {
    std::uint32_t address = 0;
    int bank = 0;
    std::string_view holds{};
};

/// The one ROM revision that a game's addresses belong to.
struct Cartridge {
    std::string_view name{};
    std::uint32_t crc32 = 0;         ///< Of the ROM without its file header.
    std::uint32_t size = 0;          ///< Genesis: of the ROM, in bytes.
    std::uint16_t checksum = 0;      ///< Genesis: the one in the header.
    int bank = 0;                    ///< NES: the 16 KiB bank that holds the rules.
    std::string_view master_code{};  ///< Genesis: the Game Genie code that skips the checksum test.
    std::string_view caveat{};       ///< Shown with every patch: how far it has been tried.
    int characters = 1;              ///< It has the first so many values of the rule `character`.
    std::span<const CodePatch> patches{};
    std::span<const Blunting> bluntings{};
    std::span<const BankTwin> twins{};
    std::string_view main_source{};     ///< The disassembly's top file, if we can edit one.
    std::string_view routines_label{};  ///< Our routines go above this label in it.
};
}  // namespace subpixel
