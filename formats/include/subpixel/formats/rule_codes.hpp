#pragma once
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "subpixel/core/rule_set.hpp"
#include "subpixel/formats/codes.hpp"

// Rules as cheat codes and back, by way of each rule's sites in its game's cartridge.
namespace subpixel {
/// One Game Genie code for each NES byte or Genesis word that differs from stock. The master code is not among them.
/// Throws Error, with the reason, if a changed rule cannot be had that way.
std::vector<std::string> genie_codes(const RuleSet& rules);

/// How many codes that would be, or nothing where it would throw. Fast enough for a search.
std::optional<int> code_count(const RuleSet& rules);

/// Sets each rule that the codes change to what the stock cartridge would then have. Several codes may together make
/// one value, and the master code is accepted. Throws Error for a code that changes no rule, and for codes that change
/// a rule in only some of its places.
void apply_codes(RuleSet& rules, std::span<const std::string> codes, std::vector<std::string>& notes);

/// What one code alone does to a rule.
struct CodeEffect {
    const Rule* rule = nullptr;
    Value value = 0;  ///< The rule as that one place then has it, which may be outside its range.
    int places = 1;   ///< How many copies of the changed byte or word the cartridge has.
};

/// Empty if the code touches none of the game's rules, or its compare byte keeps it from acting.
std::vector<CodeEffect> effects_of(const Code& code, const GameInfo& game);
/// Whether this is the code that makes the game skip its checksum test.
bool is_master_code(const Code& code, const GameInfo& game);
}  // namespace subpixel
