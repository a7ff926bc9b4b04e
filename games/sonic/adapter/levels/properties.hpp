#pragma once
#include <optional>

#include "subpixel/core/domain.hpp"
#include "subpixel/formats/tile_map.hpp"

namespace subpixel::sonic {
/// Nothing if there is no such property. Throws Error, naming it, for a value outside the domain.
std::optional<int> property(const Properties& properties, std::string_view name, const Domain& domain);
}  // namespace subpixel::sonic
