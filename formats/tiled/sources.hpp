#pragma once
#include <map>

#include "element.hpp"
#include "image.hpp"

namespace subpixel::tiled {
/// The tilesets, templates and images that a map refers to, each read once.
class Sources {
public:
    const Element& element(const Path& path);
    const Image& image(const Path& path);
    [[nodiscard]] std::vector<Path> paths() const;

private:
    std::map<Path, Element> elements_;
    std::map<Path, Image> images_;
    Budget budget_;
};
}  // namespace subpixel::tiled
