#pragma once
#include <array>
#include <string_view>

#include "subpixel/adapter/stage.hpp"
#include "subpixel/tmnt/tmnt.hpp"

namespace subpixel::tmnt {
enum Overlay : std::uint8_t { probes, hitbox, velocity, jump_counter };
inline constexpr std::array<std::string_view, 4> overlay_names{"Sensors", "Hitbox", "Velocity", "Jump counter"};

std::shared_ptr<const Stage> make_stage(const Room& room);
}  // namespace subpixel::tmnt
