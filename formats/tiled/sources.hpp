#pragma once
#include <map>

#include "element.hpp"
#include "subpixel/core/limits.hpp"

namespace subpixel::tiled {
/// Holds all that one map unpacks to within the limit for a file, however many small parts it is made of.
class Budget {
public:
    /// Throws Error if `bytes` are more than is left.
    void spend(std::uint64_t bytes);
    void spend(const Properties& properties);

private:
    std::uint64_t left_ = limits::file_bytes;
};

struct Image {
    static constexpr int channels = 4;
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;
};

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
