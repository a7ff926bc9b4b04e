#pragma once
#include <span>
#include <utility>
#include <vector>

#include "subpixel/formats/files.hpp"

namespace subpixel {
/// Notices that an editor has saved any of some files.
class FileWatch {
public:
    explicit FileWatch(std::span<const Path> files = {});

    /// True once for each change, at the first call that finds the files as the call before did. That keeps a caller
    /// from reading a save that is half written.
    bool poll();

private:
    using Stamps = std::vector<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;
    [[nodiscard]] Stamps stamps() const;

    std::vector<Path> files_;
    Stamps reported_;
    Stamps seen_;
};
}  // namespace subpixel
