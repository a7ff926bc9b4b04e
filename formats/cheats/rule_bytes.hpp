#pragma once
#include <string>
#include <vector>

#include "subpixel/core/rule_set.hpp"
#include "subpixel/formats/codes.hpp"

namespace subpixel::cheats {
/// An NES cartridge's last bank stays here, where no other bank can be.
inline constexpr std::uint32_t nes_fixed_bank_at = 0xC000;

/// One byte of a cartridge that holds part of a rule, or part of the code that sets a switch.
struct RuleByte {
    std::uint32_t address = 0;
    std::uint8_t stock = 0;
    std::uint8_t now = 0;
    int shift = 0;  ///< 8 for the high byte of a word, and otherwise 0.
    int character = everyone;
    const Rule* rule = nullptr;
    const RomSite* site = nullptr;     ///< If it is a constant.
    const CodePatch* patch = nullptr;  ///< If it is part of our code.
    const Hook* hook = nullptr;        ///< If that code replaces the game's, and is not in free space.

    [[nodiscard]] bool is_stock_known() const { return hook == nullptr || !hook->stock.empty(); }
    [[nodiscard]] bool changed() const { return now != stock || !is_stock_known(); }
};

/// A code, and the byte that it is for.
struct RuleCode {
    Code code;
    const RuleByte* byte = nullptr;
};

/// The bytes in which a game's cartridge keeps its rules, as they would be with some set of rules, and those of the
/// code patches that those rules need.
class RuleBytes {
public:
    /// `changed` leaves out each place of a stock rule, unless it shares a word with a changed one.
    enum class Scope : std::uint8_t { changed, all };

    explicit RuleBytes(const RuleSet& rules, Scope scope = Scope::changed);

    /// In order of address.
    [[nodiscard]] const std::vector<RuleByte>& bytes() const { return bytes_; }
    [[nodiscard]] std::span<const RuleByte> at(std::uint32_t address) const;

    /// Why the cartridge cannot hold these rules; empty if it can. Not an Error, since searches ask so often.
    [[nodiscard]] const std::string& obstacle() const { return obstacle_; }
    /// Throws that as an Error.
    void check() const;

    /// The changes as codes. A Genesis code replaces a word, so where a rule has only half of one, the other half must
    /// come from `rom`. If that is empty, this is an obstacle, and so is a patch too long for codes.
    std::vector<RuleCode> codes(std::string_view rom = {});

private:
    /// The rules that differ from stock for any character. It notes the first obstacle among them.
    std::vector<const Rule*> checked_changes(const RuleSet& rules);
    void add_constants(const RuleSet& rules, std::span<const Rule* const> changed, Scope scope);
    void add_site(const RuleSet& rules, RuleByte like, const RomSite& site);
    void add_patch(const RuleSet& rules, const CodePatch& patch);
    void check_shared_bytes();
    std::uint8_t half_of_word(std::uint32_t address, const RuleByte& changed, std::string_view rom);
    void check_patch_fits_codes(std::span<const RuleCode> codes);

    const GameInfo* game_;
    std::vector<RuleByte> bytes_;
    std::string obstacle_;
};

/// The rule as the bytes of `character`, which may be `everyone`, hold it.
Value value_for(int character, const Rule& rule, const RuleSet& rules);
bool is_changed_for(int character, const Rule& rule, const RuleSet& rules);
/// Whose bytes keep the rule, each once: characters, or `everyone`. Empty if no patch can change it.
std::vector<int> keepers_of(const Rule& rule, const GameInfo& game);
/// The hooks of `patch` that these rules call for.
std::vector<const Hook*> hooks_in_use(const CodePatch& patch, const RuleSet& rules);
std::string bytes_from_hex(std::string_view hex);

/// The rule whose value a table's entries step by, or null.
const Rule* step_rule_of(const RomSite& site, const GameInfo& game);
/// What a site holds under these rules, before it is cut down to its bytes.
Value stored_at(const RomSite& site, const Rule& rule, const RuleSet& rules);
/// The bits at a site as a number: signed, unless the rule and the site can have no sign.
Value stored_from_bits(std::uint32_t bits, const RomSite& site, const Rule& rule);
}  // namespace subpixel::cheats
