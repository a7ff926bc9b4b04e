#pragma once
#include "element.hpp"

namespace subpixel::tiled {
/// The `count` cells of `holder`, which is `layer` itself or one of its chunks, in whichever encoding the layer has.
/// Throws Error if there are more or fewer, and unpacks no more than it was asked for.
std::vector<std::uint32_t> take_cells(Element& holder, const Element& layer, std::size_t count);
}  // namespace subpixel::tiled
