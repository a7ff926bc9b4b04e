#pragma once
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

struct CloseFile {
    void operator()(std::FILE* file) const;
};
using FileHandle = std::unique_ptr<std::FILE, CloseFile>;

/// A file read piece by piece. Throws Error if it is missing, unreadable or over the size limit.
class InputFile {
public:
    explicit InputFile(const Path& path);
    /// Fills as much of `buffer` as it can; 0 at the end.
    std::size_t read(std::span<char> buffer);

private:
    Path path_;
    FileHandle file_;
    std::size_t total_ = 0;
};

std::string read_bytes(const Path& path);
/// UTF-8 text without its byte-order mark. Throws Error, naming `name`, for UTF-16.
std::string_view as_text(std::string_view bytes, std::string_view name);
std::string read_text(const Path& path);

/// A file that appears, whole, on `commit` and otherwise not at all. The path `-` is standard output.
class OutputFile {
public:
    /// Throws Error if `path` is one of `inputs`, the files that this job has read.
    OutputFile(const Path& path, std::span<const Path> inputs);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes);
    void commit();

private:
    Path path_;
    Path temporary_;  ///< Empty for a stream or a device, which cannot be replaced.
    FileHandle file_;
};

void write_file(const Path& path, std::string_view bytes, std::span<const Path> inputs);

/// Runs `work`, and puts `place` in front of the message of any Error that it throws.
void at_place(std::string_view place, const std::function<void()>& work);
}  // namespace subpixel
