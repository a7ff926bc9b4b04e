#include "sources.hpp"

#include <fmt/core.h>
#include <stb_image.h>

#include <memory>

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

Image load_image(const Path& path, Budget& budget) {
    const std::string file = read_bytes(path);
    const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
    const int size = static_cast<int>(file.size());
    Image image;
    std::unique_ptr<stbi_uc, void (*)(void*)> pixels(nullptr, stbi_image_free);
    if (stbi_info_from_memory(bytes, size, &image.width, &image.height, nullptr) != 0) {
        const std::uint64_t area = std::abs(std::int64_t{image.width} * image.height);
        at_place(path.string(), [&] { budget.spend(area * Image::channels); });
        pixels.reset(stbi_load_from_memory(bytes, size, &image.width, &image.height, nullptr, Image::channels));
    }
    if (!pixels) throw Error(path.string() + ": the image is damaged or of a kind that we cannot read; save it as PNG");
    image.rgba.assign(pixels.get(), pixels.get() + std::int64_t{image.width} * image.height * Image::channels);
    return image;
}
}  // namespace

void Budget::spend(std::uint64_t bytes) {
    if (bytes > left_) throw Error("the map unpacks to more than the limit of 256 MiB; use fewer or smaller parts");
    left_ -= bytes;
}

void Budget::spend(const Properties& properties) {
    for (const auto& entry : properties) spend(sizeof entry + entry.first.size() + entry.second.size());
}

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
