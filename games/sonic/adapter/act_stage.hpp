#pragma once
#include "subpixel/adapter/stage.hpp"

namespace subpixel::sonic {
/// `level`, which shows the terrain and player 1, with the objects, rings and sidekick of an act's engine.
std::shared_ptr<const Stage> make_act_stage(std::shared_ptr<const Stage> level, std::shared_ptr<const Engine> act);
}  // namespace subpixel::sonic
