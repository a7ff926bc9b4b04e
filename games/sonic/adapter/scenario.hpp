#pragma once
#include "subpixel/adapter/adapter.hpp"

namespace subpixel::sonic {
/// Reads `level`, `[world]` and `[start]` for any of the four games.
Setup load_scenario(const Source& source);
}  // namespace subpixel::sonic
