#pragma once
#include <array>
#include <string_view>

#include "subpixel/adapter/stage.hpp"
#include "subpixel/ninja_gaiden/ninja_gaiden.hpp"

namespace subpixel::ninja_gaiden {
enum Overlay : std::uint8_t { probes, velocity };
inline constexpr std::array<std::string_view, 2> overlay_names{"Sensors", "Velocity"};

std::shared_ptr<const Stage> make_stage(const Room& room);
}  // namespace subpixel::ninja_gaiden
