#pragma once
#include "budget.hpp"
#include "problem.hpp"

namespace subpixel::search {
/// A route that succeeds no later than `route`, with as few button changes, and then as few buttons, as small edits
/// can give. It takes a bounded number of steps and ignores the clock, so one route always gives one result.
Route tidy(const Problem& problem, Route route, Budget& budget);
}  // namespace subpixel::search
