#pragma once
#include <string>
#include <vector>

#include "subpixel/core/rule_set.hpp"
#include "subpixel/formats/codes.hpp"

namespace subpixel::cheats {
/// One byte of a cartridge that holds part of a rule.
struct RuleByte {
    std::uint32_t address = 0;
    std::uint8_t stock = 0;
    std::uint8_t now = 0;
    int shift = 0;  ///< 8 for the high byte of a word, and otherwise 0.
    const Rule* rule = nullptr;
    const RomSite* site = nullptr;

    [[nodiscard]] bool changed() const { return now != stock; }
};

/// A code, and the rule that it is for.
struct RuleCode {
    Code code;
    const Rule* rule = nullptr;
};

/// Every byte in which a game's cartridge keeps a rule, as it would be with some set of rules.
class RuleBytes {
public:
    explicit RuleBytes(const RuleSet& rules);

    /// In order of address.
    [[nodiscard]] const std::vector<RuleByte>& bytes() const { return bytes_; }
    [[nodiscard]] std::span<const RuleByte> at(std::uint32_t address) const;

    /// Why the cartridge cannot hold these rules; empty if it can. Not an Error, since searches ask so often.
    [[nodiscard]] const std::string& obstacle() const { return obstacle_; }
    /// Throws that as an Error.
    void check() const;

    /// The changes as codes. A Genesis code replaces a word, so where a rule has only half of one, the other half must
    /// come from `rom`. If that is empty, this is an obstacle.
    std::vector<RuleCode> codes(std::string_view rom = {});

private:
    void add_rule(const RuleSet& rules, const Rule& rule);
    void check_shared_bytes();

    const GameInfo* game_;
    std::vector<RuleByte> bytes_;
    std::string obstacle_;
};

/// The rule whose value a table's entries step by, or null.
const Rule* step_rule_of(const RomSite& site, const GameInfo& game);
/// What a site holds under these rules, before it is cut down to its bytes.
Value stored_at(const RomSite& site, const Rule& rule, const RuleSet& rules);
/// The bits at a site as a number: signed, unless the rule and the site can have no sign.
Value stored_from_bits(std::uint32_t bits, const RomSite& site, const Rule& rule);
}  // namespace subpixel::cheats
