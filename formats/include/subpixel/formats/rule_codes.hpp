#pragma once
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "subpixel/core/rule_set.hpp"
#include "subpixel/formats/codes.hpp"

// Rules as cheat codes and back, by way of each rule's sites in its game's cartridge.
namespace subpixel {
/// Why no code or patch of ours can change the rule. Empty if one can.
std::string why_no_patch(const Rule& rule, const GameInfo& game);

/// The rules as a patch for only these characters would leave them: the others have their stock values again, except
/// where the cartridge has one value for all. With no characters, `rules` itself.
RuleSet only_for(const RuleSet& rules, std::span<const Value> characters);

/// One Game Genie code for each NES byte or Genesis word that differs from stock. The master code is not among them.
/// Throws Error, with the reason, if a changed rule cannot be had that way.
std::vector<std::string> genie_codes(const RuleSet& rules);

/// How many codes that would be, or nothing where it would throw. Fast enough for a search.
std::optional<int> code_count(const RuleSet& rules);

/// Sets each rule that the codes change to what the stock cartridge would then have, for the character whose bytes they
/// change. Several codes may together make one value, and the master code is accepted. Throws Error for a code that
/// changes no rule, and for codes that change a character's rule in only some of its places.
void apply_codes(RuleSet& rules, std::span<const std::string> codes, std::vector<std::string>& notes);

/// What one code alone does to a rule.
struct CodeEffect {
    const Rule* rule = nullptr;
    Value value = 0;  ///< The rule as that one place then has it, which may be outside its range.
    int places = 1;   ///< How many codes like it the whole change takes, for this character.
    int character = everyone;
};

/// Empty if the code touches none of the game's rules, or its compare byte keeps it from acting.
std::vector<CodeEffect> effects_of(const Code& code, const GameInfo& game);
/// Whether this is the code that makes the game skip its checksum test.
bool is_master_code(const Code& code, const GameInfo& game);

/// A note for each changed value that another rule keeps from having its whole effect.
std::vector<std::string> blunted_values(const RuleSet& rules);
/// What an NES code, which is spelt `text`, is known to change in other banks. Empty if nothing.
std::string other_banks_note(std::string_view text, const Code& code, const GameInfo& game);
/// Both kinds of note, for `genie_codes(rules)`.
std::vector<std::string> code_notes(const RuleSet& rules);
}  // namespace subpixel
