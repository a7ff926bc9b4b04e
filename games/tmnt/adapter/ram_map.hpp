#pragma once
#include "subpixel/adapter/ram_map.hpp"

namespace subpixel::tmnt {
extern const RamMap ram_map;
}  // namespace subpixel::tmnt
