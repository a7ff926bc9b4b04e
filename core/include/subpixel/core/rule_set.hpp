#pragma once
#include <string_view>
#include <vector>

#include "subpixel/core/game_info.hpp"

namespace subpixel {
/// A value for each of a game's rules, always within its range.
class RuleSet {
public:
    /// The stock rules.
    explicit RuleSet(const GameInfo& game) : RuleSet(game, game.stock_rules) {}
    /// The values in `rules`, which points to the game's own Rules type.
    RuleSet(const GameInfo& game, const void* rules);

    [[nodiscard]] const GameInfo& game() const { return *game_; }
    [[nodiscard]] Value get(const Rule& rule) const { return values_[index_of(rule)]; }
    [[nodiscard]] Value get(std::string_view name) const { return get(game_->rule(name)); }
    /// The rules that differ from stock, in the table's order.
    [[nodiscard]] std::vector<const Rule*> changed() const;

    void set(const Rule& rule, Value value);
    void set(std::string_view name, Value value) { set(game_->rule(name), value); }
    /// Sets a rule from typed text, or with the name `preset`, a preset.
    void set_text(std::string_view name, std::string_view text);
    /// The same from `RULE=VALUE`.
    void assign(std::string_view setting);

    /// These values as the game's own Rules type.
    template <class Rules>
    [[nodiscard]] Rules as() const {
        Rules rules = *static_cast<const Rules*>(game_->stock_rules);
        for (const Rule& rule : game_->rules) rule.access.set(&rules, get(rule));
        return rules;
    }

    friend bool operator==(const RuleSet&, const RuleSet&) = default;

private:
    [[nodiscard]] std::size_t index_of(const Rule& rule) const {
        return static_cast<std::size_t>(&rule - game_->rules.data());
    }

    const GameInfo* game_;
    std::vector<Value> values_;
};
}  // namespace subpixel
