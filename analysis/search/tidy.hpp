#pragma once
#include "budget.hpp"
#include "problem.hpp"

namespace subpixel::search {
/// A route that succeeds no later than `route`, with as few button changes, and then as few buttons, as small edits
/// can give. It takes a bounded number of steps, so one route always gives one result.
std::unique_ptr<Task<Route>> start_tidying(const Problem& problem, Route route, Budget& budget);
}  // namespace subpixel::search
