#include "image.hpp"

#include <cstdlib>
#include <memory>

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

namespace subpixel::tiled {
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
}  // namespace subpixel::tiled
