#pragma once
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace subpixel {
using Path = std::filesystem::path;

/// The extension in lower case, with its dot.
std::string extension_of(const Path& path);

/// `named` as a file that refers to it means it: relative to that file's folder, with either kind of slash.
Path beside(const Path& referrer, std::string_view named);

/// The file that has `path`'s name and another extension, such as ".csv". If it exists, that may be in capitals.
Path companion(const Path& path, std::string_view extension);

struct CloseFile {
    void operator()(std::FILE* file) const;
};
using FileHandle = std::unique_ptr<std::FILE, CloseFile>;

/// `fopen`, for any name that the system can hold. Null on failure, with the reason in `errno`.
FileHandle open_file(const Path& path, std::string_view mode);

/// A file read piece by piece. Throws Error if it is missing, unreadable or over the size limit.
class InputFile {
public:
    /// A reader that keeps only a piece at a time, and has a limit of its own, may take a file of any size.
    enum class Size : std::uint8_t { limited, any };

    explicit InputFile(const Path& path, Size size = Size::limited);
    /// Fills as much of `buffer` as it can; 0 at the end.
    std::size_t read(std::span<char> buffer);

private:
    Path path_;
    FileHandle file_;
    Size size_;
    std::uintmax_t total_ = 0;
};

std::string read_bytes(const Path& path);
/// UTF-8 text without its byte-order mark. Throws Error, naming `name`, for UTF-16.
std::string_view as_text(std::string_view bytes, std::string_view name);
std::string read_text(const Path& path);

/// Runs `work`, and puts `place` in front of the message of any Error that it throws.
void at_place(std::string_view place, const std::function<void()>& work);
}  // namespace subpixel
