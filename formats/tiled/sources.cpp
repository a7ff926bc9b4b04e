#include "sources.hpp"

#include <fmt/core.h>

#include "subpixel/core/error.hpp"

namespace subpixel::tiled {
std::uintmax_t size_of_named_file(const Path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (!error) return size;
    throw Error(fmt::format("cannot read {}: {}; keep a map's tilesets, templates and images with it", path.string(),
                            error.message()));
}

const Element& Sources::element(const Path& path) {
    if (const auto found = elements_.find(path); found != elements_.end()) return found->second;
    budget_.spend(size_of_named_file(path));
    return elements_.emplace(path, load_element(path)).first->second;
}

Path Sources::image(Path path) {
    images_.insert(path);
    return path;
}

std::vector<Path> Sources::paths() const {
    std::vector<Path> paths;
    paths.reserve(elements_.size() + images_.size());
    for (const auto& entry : elements_) paths.push_back(entry.first);
    std::error_code ignored;
    for (const Path& image : images_) {
        if (is_regular_file(image, ignored)) paths.push_back(image);
    }
    return paths;
}
}  // namespace subpixel::tiled
