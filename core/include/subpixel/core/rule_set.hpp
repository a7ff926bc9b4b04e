#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "subpixel/core/game_info.hpp"

namespace subpixel {
/// The rule that says who player 1 is, in the games that have it.
inline constexpr std::string_view character_rule = "character";

/// A value for each of a game's rules, always within its range. Each character may have a value of his own, as in a
/// cartridge that keeps separate constants for them. Unless it says otherwise, reading gives player 1's and setting
/// changes everyone's.
class RuleSet {
public:
    /// The stock rules.
    explicit RuleSet(const GameInfo& game) : RuleSet(game, game.stock_rules) {}
    /// The values in `rules`, which points to the game's own Rules type.
    RuleSet(const GameInfo& game, const void* rules);

    [[nodiscard]] const GameInfo& game() const { return *game_; }
    [[nodiscard]] Value get(const Rule& rule) const { return get_for(character(), rule); }
    [[nodiscard]] Value get(std::string_view name) const { return get(game_->rule(name)); }
    /// The rules that differ from stock, in the table's order.
    [[nodiscard]] std::vector<const Rule*> changed() const;

    void set(const Rule& rule, Value value);
    void set(std::string_view name, Value value) { set(game_->rule(name), value); }
    /// Sets a rule from typed text, or with the name `preset`, a preset. `tails.jump_force` names one character's.
    void set_text(std::string_view name, std::string_view text);
    /// The same from `RULE=VALUE`.
    void assign(std::string_view setting);

    /// Player 1, as a value of the rule `character`; 0 in a game without it.
    [[nodiscard]] Value character() const { return character_ != nullptr ? values_[index_of(*character_)] : 0; }
    /// Their names, by value; none in a game without that rule.
    [[nodiscard]] std::span<const std::string_view> characters() const;
    [[nodiscard]] Value get_for(Value character, const Rule& rule) const { return values_[index_of(rule, character)]; }
    void set_for(Value character, const Rule& rule, Value value);
    /// The same rules with another player 1, such as a sidekick's.
    [[nodiscard]] RuleSet played_by(Value character) const;

    struct Setting {
        std::string_view character;  ///< Empty if the value is everyone's.
        const Rule* rule = nullptr;
        Value value = 0;

        /// As `set_text` takes it.
        [[nodiscard]] std::string name() const;
    };
    /// All that turns the stock rules into these, in the table's order.
    [[nodiscard]] std::vector<Setting> settings() const;

    /// These values as the game's own Rules type.
    template <class Rules>
    [[nodiscard]] Rules as() const {
        Rules rules = *static_cast<const Rules*>(game_->stock_rules);
        for (const Rule& rule : game_->rules) rule.access.set(&rules, get(rule));
        return rules;
    }

    friend bool operator==(const RuleSet&, const RuleSet&) = default;

private:
    [[nodiscard]] std::size_t index_of(const Rule& rule, Value character = 0) const {
        return static_cast<std::size_t>(character) * game_->rules.size() +
               static_cast<std::size_t>(&rule - game_->rules.data());
    }

    const GameInfo* game_;
    const Rule* character_;
    std::vector<Value> values_;  ///< All the rules of one character, and then of the next.
};
}  // namespace subpixel
