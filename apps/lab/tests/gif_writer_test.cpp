#include "gif_writer.hpp"

#include <gtest/gtest.h>
#include <stb_image.h>

#include <algorithm>
#include <array>
#include <memory>
#include <random>

namespace subpixel::lab {
namespace {
TEST(GifWriter, AnotherReaderSeesEachPictureAndDelay) {
    constexpr int side = 40;
    constexpr std::size_t bytes = std::size_t{4} * side * side;
    std::mt19937 random(5);
    GifWriter writer(side, side);
    std::vector<std::uint8_t> picture(bytes, 255);
    std::vector<std::uint8_t> all;
    // Few changes are exact, none is possible, and more colours than a palette holds come out near.
    for (const int changes : {100, 0, 200, 3000}) {
        for (int change = 0; change < changes; ++change)
            picture[random() % bytes / 4 * 4 + random() % 3] = random() % 256;
        writer.add(picture, 3);
        all.insert(all.end(), picture.begin(), picture.end());
    }
    const std::string file = writer.finish();
    std::array<int, 3> size{};
    int* delays = nullptr;
    const std::unique_ptr<stbi_uc, void (*)(void*)> read(
        stbi_load_gif_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), static_cast<int>(file.size()), &delays,
                                  size.data(), &size[1], &size[2], nullptr, 4),
        stbi_image_free);
    const std::unique_ptr<int, void (*)(void*)> milliseconds(delays, stbi_image_free);
    ASSERT_EQ(size, (std::array{side, side, 4}));
    EXPECT_EQ(delays[3], 30);
    EXPECT_TRUE(std::equal(read.get(), read.get() + 3 * bytes, all.begin()));
    EXPECT_TRUE(std::equal(all.begin(), all.end(), read.get(), [](int a, int b) { return std::abs(a - b) < 64; }));
}
}  // namespace
}  // namespace subpixel::lab
