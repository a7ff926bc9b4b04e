#pragma once
#include <map>
#include <set>

#include "budget.hpp"
#include "element.hpp"

namespace subpixel::tiled {
/// Throws Error unless it is a plain file: a map may come from anyone, so it may not send us to wait on a pipe.
std::uintmax_t size_of_named_file(const Path& path);

/// The tilesets, templates and project that a map refers to, each read once.
class Sources {
public:
    const Element& element(const Path& path);
    /// Lists an image among the paths, if it is there, and gives it back.
    Path image(Path path);
    [[nodiscard]] std::vector<Path> paths() const;

private:
    std::map<Path, Element> elements_;
    std::set<Path> images_;
    Budget budget_;
};
}  // namespace subpixel::tiled
