#include "subpixel/session/file_watch.hpp"

namespace subpixel {
FileWatch::FileWatch(std::span<const Path> files)
    : files_(files.begin(), files.end()), reported_(stamps()), seen_(reported_) {}

FileWatch::Stamps FileWatch::stamps() const {
    Stamps all;
    for (const Path& file : files_) {
        std::error_code missing;  // A missing file has a stamp of its own.
        all.emplace_back(std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing));
    }
    return all;
}

bool FileWatch::poll() {
    const Stamps before = std::exchange(seen_, stamps());
    return seen_ == before && std::exchange(reported_, seen_) != seen_;
}
}  // namespace subpixel
