#pragma once
#include <optional>
#include <string>
#include <vector>

#include "subpixel/core/control.hpp"
#include "subpixel/formats/json.hpp"
#include "subpixel/formats/patch.hpp"
#include "subpixel/jobs/scenario.hpp"

namespace subpixel {
struct PatchRequest {
    /// If not given: by the output's extension, or else a diff if there is a disassembly, or else Game Genie codes.
    std::optional<std::string> format{};
    std::vector<std::string> characters{};  ///< Whose bytes to change; by default everyone's.
    std::optional<Path> rom{};              ///< To check the patch against, or to copy. It is only read.
    bool modified_rom = false;              ///< See RomFile.
    std::optional<Path> disassembly{};      ///< To make a diff of. It is only read.
    std::optional<Path> output{};
    bool force = false;  ///< See Outputs.
};

struct PatchResult {
    const GameInfo* game = nullptr;
    PatchFormat format = PatchFormat::genie;
    std::vector<std::string> characters{};  ///< Whose bytes it was for; none if the game has only one character.
    Patch patch{};                          ///< Its `file` has the bytes, whether or not they were written.
    std::optional<Path> rom{};
    std::optional<Path> output{};

    /// Whether it is a file that cannot be shown as text.
    [[nodiscard]] bool is_binary() const { return is_file_patch(format); }
};

/// Turns changed rules into codes, a patch or a diff and, only if all is well, writes that to the output.
PatchResult patch(const RuleSet& rules, const PatchRequest& request, const Control& control = {});
/// The same for the rules of a game or of a scenario file, with `overrides`. Setting `character` there chooses him.
PatchResult patch(const std::string& game_or_scenario, const Overrides& overrides, PatchRequest request,
                  const Control& control = {});

Json to_json(const PatchResult& result);
std::string to_text(const PatchResult& result);
}  // namespace subpixel
