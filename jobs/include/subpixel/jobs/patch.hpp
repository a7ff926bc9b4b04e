#pragma once
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "subpixel/formats/files.hpp"
#include "subpixel/formats/patch.hpp"
#include "subpixel/formats/rule_codes.hpp"

namespace subpixel {
struct PatchRequest {
    std::optional<std::string> format{};  ///< If not given: by the output's extension, or else Game Genie codes.
    std::optional<Path> rom{};
    bool modified_rom = false;
    std::optional<Path> output{};

    /// Throws Error for an unknown format, or one that the output's name contradicts.
    [[nodiscard]] PatchFormat chosen_format() const;
};

/// Makes the patch and, only if all is well, writes it to the output. The ROM is never written to.
Patch export_patch(const RuleSet& rules, const PatchRequest& request);

/// A code, and what it means to the games that we have.
struct DecodedCode {
    struct Change {
        const GameInfo* game = nullptr;
        CodeEffect effect;
    };

    std::string text;
    Code code;
    std::vector<Change> changes{};
    const GameInfo* master_code_of = nullptr;
};

/// With a `game`, only its rules are considered, and its console settles any doubt about a code's form.
std::vector<DecodedCode> decode_codes(std::span<const std::string> typed, const GameInfo* game);
}  // namespace subpixel
