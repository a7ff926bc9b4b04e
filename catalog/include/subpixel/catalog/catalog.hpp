#pragma once
#include <span>
#include <string_view>

#include "subpixel/adapter/adapter.hpp"

namespace subpixel {
/// Every version of every game.
std::span<const Adapter> catalog();

/// Throws Error, with the nearest name, if there is no such game.
const Adapter& find_game(std::string_view name);
}  // namespace subpixel
