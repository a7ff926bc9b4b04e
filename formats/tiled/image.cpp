#include <fmt/core.h>

#include <cstdlib>

#include "sources.hpp"
#include "subpixel/formats/tile_images.hpp"

namespace {
/// stb_image inflates all that a PNG holds, whatever size it states, so we build it here with a bound on its memory.
void* bounded_realloc(void* block, std::size_t size) {
    return size > subpixel::limits::file_bytes ? nullptr : std::realloc(block, size);
}
}  // namespace

#define STBI_MALLOC(size) bounded_realloc(nullptr, size)
#define STBI_REALLOC(block, size) bounded_realloc(block, size)
#define STBI_FREE(block) std::free(block)
#define STBI_ONLY_PNG
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_ONLY_TGA
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

namespace subpixel {
namespace {
/// Takes its pixels from `bytes_left` before it unpacks them.
Image load_image(const Path& path, std::uint64_t& bytes_left) {
    const auto spend = [&](std::uint64_t count) {
        if (count > bytes_left)
            throw Error(path.string() + ": the map's images are over the limit of 256 MiB unpacked");
        bytes_left -= count;
    };
    spend(tiled::size_of_named_file(path));
    const std::string file = read_bytes(path);
    const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
    const int size = static_cast<int>(file.size());
    Image image;
    std::unique_ptr<stbi_uc, void (*)(void*)> pixels(nullptr, stbi_image_free);
    if (stbi_info_from_memory(bytes, size, &image.width, &image.height, nullptr) != 0) {
        spend(static_cast<std::uint64_t>(std::abs(std::int64_t{image.width} * image.height)) * Image::channels);
        pixels.reset(stbi_load_from_memory(bytes, size, &image.width, &image.height, nullptr, Image::channels));
    }
    if (!pixels) throw Error(path.string() + ": the image is damaged or of a kind that we cannot read; save it as PNG");
    image.rgba.assign(pixels.get(), pixels.get() + std::int64_t{image.width} * image.height * Image::channels);
    return image;
}

void make_transparent(Image& image, std::uint32_t colour) {
    for (auto pixel = image.rgba.begin(); pixel != image.rgba.end(); pixel += Image::channels) {
        if (static_cast<std::uint32_t>(pixel[0] << 16 | pixel[1] << 8 | pixel[2]) == colour) pixel[3] = 0;
    }
}
}  // namespace

Cutout TileImages::cut_out(const TileMap::Picture& picture) {
    if (picture.file.empty()) throw Error("it has no image file; give it one or erase the tile");
    const std::pair key(picture.file, picture.transparent ? std::int64_t{*picture.transparent} : -1);
    auto found = images_.find(key);
    if (found == images_.end()) {
        found = images_.emplace(key, load_image(picture.file, bytes_left_)).first;
        if (picture.transparent) make_transparent(found->second, *picture.transparent);
    }
    const Image& image = found->second;
    const int width = picture.width > 0 ? picture.width : image.width;
    const int height = picture.height > 0 ? picture.height : image.height;
    std::int64_t x = picture.x;
    std::int64_t y = picture.y;
    if (picture.index) {
        // Tiled counts the columns in the image itself, whatever number the tileset was saved with.
        const std::int64_t columns =
            std::max<std::int64_t>(1, (image.width - x + picture.spacing) / (width + picture.spacing));
        x += *picture.index % columns * (width + picture.spacing);
        y += *picture.index / columns * (height + picture.spacing);
    }
    if (x < 0 || y < 0 || x + width > image.width || y + height > image.height) {
        throw Error(fmt::format("it lies outside the {} x {} px image; restore the image or erase the tile",
                                image.width, image.height));
    }
    return {&image, static_cast<int>(x), static_cast<int>(y), width, height};
}
}  // namespace subpixel
