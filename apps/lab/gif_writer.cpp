#include "gif_writer.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

#include "subpixel/core/error.hpp"

namespace subpixel::lab {
namespace {
constexpr int unchanged = 255;  ///< The transparent index, which leaves 255 for colours.
constexpr std::uint32_t no_colour = ~0U;

using ColourCounts = std::unordered_map<std::uint32_t, int>;

GifColorType channels_of(std::uint32_t colour) {
    return {static_cast<GifByteType>(colour >> 16), static_cast<GifByteType>(colour >> 8),
            static_cast<GifByteType>(colour)};
}

int squared_distance(GifColorType a, GifColorType b) {
    const auto squared = [](int difference) { return difference * difference; };
    return squared(a.Red - b.Red) + squared(a.Green - b.Green) + squared(a.Blue - b.Blue);
}

/// The commonest colours stay exact, so flat areas never flicker and a sky has no bands; giflib's own quantiser keeps
/// five bits of each channel. What is left over is smoothed edges, for which the most distinct colours are taken.
std::vector<GifColorType> choose_palette(const ColourCounts& counts) {
    constexpr std::size_t exact = 160;
    std::vector<std::pair<int, std::uint32_t>> ranked;
    ranked.reserve(counts.size());
    for (const auto& [colour, count] : counts) ranked.emplace_back(count, colour);
    std::sort(ranked.rbegin(), ranked.rend());

    std::vector<GifColorType> chosen;
    std::vector<int> gaps(ranked.size(), 1 << 20);  // From each colour to the nearest that has been chosen.
    while (chosen.size() < std::min<std::size_t>(unchanged, ranked.size())) {
        const std::size_t next =
            chosen.size() < exact ? chosen.size() : std::max_element(gaps.begin(), gaps.end()) - gaps.begin();
        chosen.push_back(channels_of(ranked[next].second));
        for (std::size_t i = 0; i < ranked.size(); ++i)
            gaps[i] = std::min(gaps[i], squared_distance(channels_of(ranked[i].second), chosen.back()));
    }
    return chosen;
}

int nearest_index(const std::vector<GifColorType>& colours, GifColorType wanted) {
    const auto nearer = [&](GifColorType a, GifColorType b) {
        return squared_distance(a, wanted) < squared_distance(b, wanted);
    };
    return static_cast<int>(std::min_element(colours.begin(), colours.end(), nearer) - colours.begin());
}

void check_gif(int status) {
    if (status != GIF_OK) throw Error("there is not enough memory for the GIF; choose a smaller size or fewer frames");
}

int append_gif_bytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
    return count;
}
}  // namespace

GifWriter::GifWriter(int width, int height)
    : width_(width),
      height_(height),
      shown_(static_cast<std::size_t>(width) * height, no_colour),
      file_(EGifOpen(&bytes_, append_gif_bytes, nullptr)) {
    check_gif(file_ != nullptr ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(file_, true);
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
    check_gif(EGifPutScreenDesc(file_, width, height, 8, 0, nullptr));
    check_gif(EGifPutExtensionLeader(file_, APPLICATION_EXT_FUNC_CODE));
    check_gif(EGifPutExtensionBlock(file_, looping.size(), looping.data()));
    check_gif(EGifPutExtensionBlock(file_, for_ever.size(), for_ever.data()));
    check_gif(EGifPutExtensionTrailer(file_));
}

GifWriter::~GifWriter() { EGifCloseFile(file_, nullptr); }

void GifWriter::add(std::span<const std::uint8_t> rgba, int hundredths) {
    std::vector<std::uint32_t> changes(shown_.size(), no_colour);
    ColourCounts counts;
    auto counted = counts.end();
    for (std::size_t i = 0; i < shown_.size(); ++i) {
        const std::uint32_t colour = rgba[4 * i] << 16U | rgba[4 * i + 1] << 8U | rgba[4 * i + 2];
        if (std::exchange(shown_[i], colour) == colour) continue;
        changes[i] = colour;
        if (counted == counts.end() || counted->first != colour) counted = counts.try_emplace(colour).first;
        ++counted->second;
    }
    std::vector<GifColorType> colours = choose_palette(counts);
    ColourCounts indices{{no_colour, unchanged}};
    for (const auto& [colour, count] : counts) indices[colour] = nearest_index(colours, channels_of(colour));
    std::vector<GifPixelType> pixels(changes.size());
    for (std::size_t i = 0; i < changes.size(); ++i) {
        pixels[i] = i > 0 && changes[i] == changes[i - 1] ? pixels[i - 1] : indices[changes[i]];
    }

    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, hundredths, unchanged};
    std::array<GifByteType, 4> block{};
    check_gif(EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE,
                               static_cast<int>(EGifGCBToExtension(&timing, block.data())), block.data()));
    colours.resize(unchanged + 1);
    const ColorMapObject table{unchanged + 1, 8, false, colours.data()};
    check_gif(EGifPutImageDesc(file_, 0, 0, width_, height_, false, &table));
    check_gif(EGifPutLine(file_, pixels.data(), static_cast<int>(pixels.size())));
}

std::string GifWriter::finish() {
    check_gif(EGifCloseFile(std::exchange(file_, nullptr), nullptr));
    return std::move(bytes_);
}
}  // namespace subpixel::lab
