#pragma once
#include <map>
#include <string_view>
#include <vector>

#include "subpixel/jobs/scenario.hpp"
#include "subpixel/session/slider_scale.hpp"

namespace subpixel {
/// Values for `[start]`, by their fields' names.
using StartValues = std::map<std::string_view, Value>;

struct StartFields {
    std::vector<const Field*> usual;  ///< Powers, place and speed.
    std::vector<const Field*> others;
};

/// All that the scenario's `[start]` can set, even if it would then need a larger state, as for a shield.
StartFields start_fields(const Scenario& scenario);
/// One of those fields before the first step.
Value start_value(const Scenario& scenario, const Field& field);
/// The part of a field's range that is worth dragging through: the level for a place, and a fast run for a speed.
SliderScale start_slider(const Scenario& scenario, const Field& field, Value home);
/// The scenario as if its `[start]` also had these values, and under these rules. Throws Error if it cannot start so.
Scenario with_start_values(const Scenario& scenario, StartValues values, const RuleSet& rules, LevelCache& levels);
}  // namespace subpixel
