#include "sources.hpp"

#include <fmt/core.h>

#include "subpixel/core/error.hpp"

namespace subpixel::tiled {
namespace {
/// A map may come from anyone, so it may not send us to wait on a pipe or a device.
std::uintmax_t size_of_named_file(const Path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (!error) return size;
    throw Error(fmt::format("cannot read {}: {}; keep a map's tilesets, templates and images with it", path.string(),
                            error.message()));
}

}  // namespace

const Element& Sources::element(const Path& path) {
    if (const auto found = elements_.find(path); found != elements_.end()) return found->second;
    budget_.spend(size_of_named_file(path));
    return elements_.emplace(path, load_element(path)).first->second;
}

const Image& Sources::image(const Path& path) {
    if (const auto found = images_.find(path); found != images_.end()) return found->second;
    budget_.spend(size_of_named_file(path));
    return images_.emplace(path, load_image(path, budget_)).first->second;
}

std::vector<Path> Sources::paths() const {
    std::vector<Path> paths;
    paths.reserve(elements_.size() + images_.size());
    for (const auto& entry : elements_) paths.push_back(entry.first);
    for (const auto& entry : images_) paths.push_back(entry.first);
    return paths;
}
}  // namespace subpixel::tiled
