#pragma once
#include <optional>
#include <random>
#include <vector>

#include "subpixel/analysis/tune.hpp"

namespace subpixel::tuning {
/// A value for each knob.
using Setting = std::vector<Value>;

/// The rule sets that a plan allows.
class Space {
public:
    explicit Space(const Plan& plan);

    [[nodiscard]] RuleSet rules_of(const Setting& setting) const;
    [[nodiscard]] std::optional<int> codes_of(const Setting& setting) const {
        return plan_.count_codes(rules_of(setting));
    }
    [[nodiscard]] bool allows(const Setting& setting) const;
    [[nodiscard]] double change_of(const Setting& setting) const;
    /// As near to the present rules as the knobs go.
    [[nodiscard]] const Setting& home() const { return home_; }

    /// All that are allowed, or nothing if that is more than `most`.
    [[nodiscard]] std::optional<std::vector<Setting>> list(std::size_t most) const;
    /// These two give up knobs' changes until the codes fit, but may still return a setting that is not allowed.
    [[nodiscard]] Setting anywhere(std::mt19937_64& random) const;
    [[nodiscard]] Setting near(Setting setting, std::mt19937_64& random) const;

private:
    struct Listing;

    bool extend(Listing& listing, std::size_t knob) const;
    [[nodiscard]] Setting fitted(Setting setting, std::mt19937_64& random) const;

    const Plan& plan_;
    Setting home_;
};
}  // namespace subpixel::tuning
