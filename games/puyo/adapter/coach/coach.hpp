#pragma once
#include "subpixel/adapter/coaching.hpp"
#include "subpixel/puyo/plan.hpp"

namespace subpixel::puyo {
const Coaching& coaching();

std::unique_ptr<Coach> make_coach(const Node& scenario, std::shared_ptr<const Engine> engine);

/// In the order of `Coaching::brushes`.
inline constexpr std::array brush_cells{Cell::red,    Cell::green,   Cell::blue, Cell::yellow,
                                        Cell::purple, Cell::garbage, Cell::empty};
}  // namespace subpixel::puyo
