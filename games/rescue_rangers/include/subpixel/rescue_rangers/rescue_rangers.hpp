#pragma once
#include <cstdint>
#include <memory>
#include <span>

#include "subpixel/core/engine.hpp"

/// The jump of Chip 'n Dale Rescue Rangers (NES), straight up from flat ground. No recording backs it, so the model is
/// inferred. One step is one video frame. Speeds are in 1/256 pixel a step, and y grows downwards.
namespace subpixel::rescue_rangers {
struct Rules {
    std::int16_t takeoff_speed = -0x687;
    std::int16_t gravity = 85;
    std::int16_t cut_below = 5 * 256;
    std::int16_t cut_speed = 85;
    std::int16_t fall_threshold = 7 * 256;
    std::int16_t fall_speed = 8 * 256;
};

/// The player's place when he stands, in whole pixels. We know no walking speed, so x never changes.
struct Ground {
    int x = 128;
    int y = 148;
};

struct State {
    std::int32_t y = 0;  ///< In 1/256 pixel.
    std::int16_t x = 0;
    std::int16_t y_vel = 0;
    std::uint16_t airborne = 0;
    Pad previous;
};

namespace event {
inline constexpr Events jumped = Events::bit(1);
inline constexpr Events landed = Events::bit(2);
}  // namespace event

Events step(State& state, Pad pad, const Rules& rules, const Ground& ground);

std::span<const GameInfo* const> games();
std::shared_ptr<const Engine> make_engine(const RuleSet& rules, const Ground& ground);
}  // namespace subpixel::rescue_rangers
