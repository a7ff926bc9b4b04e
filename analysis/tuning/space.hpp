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

    /// These two give up knobs' changes until the codes fit, but may still return a setting that is not allowed.
    [[nodiscard]] Setting anywhere(std::mt19937_64& random) const;
    [[nodiscard]] Setting near(Setting setting, std::mt19937_64& random) const;

private:
    [[nodiscard]] Setting fitted(Setting setting, std::mt19937_64& random) const;

    const Plan& plan_;
    Setting home_;
};

/// Lists all the settings that a plan allows, or gives nothing if they are more than `most`.
std::unique_ptr<Task<std::optional<std::vector<Setting>>>> start_listing(const Plan& plan, std::size_t most);
}  // namespace subpixel::tuning
