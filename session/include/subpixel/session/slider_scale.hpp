#pragma once
#include "subpixel/core/domain.hpp"

namespace subpixel {
/// The part of a domain that a slider covers, and the round values at which it stops.
struct SliderScale {
    Value low = 0;
    Value high = 0;
    Value step = 1;
    Value home = 0;  ///< The stock value, at which it also stops, round or not.

    /// The stop nearest to a place along the slider, from 0 to 1.
    [[nodiscard]] Value at(double share) const;
    /// The place of a value, from 0 to 1.
    [[nodiscard]] double share_of(Value value) const;
};

/// From `low` to `high`, as far as the domain allows, in steps that are round in pixels.
SliderScale slider_between(const Domain& domain, Value low, Value high, Value home);
/// From 0 to three times `home`. A whole domain is often 16 bits, which is far too coarse to drag through.
SliderScale slider_around(const Domain& domain, Value home);
}  // namespace subpixel
