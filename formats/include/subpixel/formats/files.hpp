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

/// One of a job's `Outputs`.
class OutputFile {
public:
    OutputFile(const Path& path, std::span<const Path> inputs);  // Going away: use Outputs.
    void commit();                                               // Going away: use Outputs.
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    /// Adds to the file. Throws Error if that fails.
    void write(std::string_view bytes);
    [[nodiscard]] const Path& path() const { return path_; }

private:
    friend class Outputs;
    friend void discard_unfinished_outputs() noexcept;
    enum class Route : std::uint8_t { replace, standard_output, stream };

    explicit OutputFile(const Path& path);
    [[nodiscard]] bool is_same_as(const OutputFile& other) const;
    void open();
    void close();
    void put_in_place();
    void discard() noexcept;

    Path path_;    ///< As the user gave it.
    Path target_;  ///< With links followed, so that a link's target is replaced and not the link.
    Route route_ = Route::replace;
    Path temporary_;  ///< Where the bytes wait; empty before the first write and after the commit.
    FileHandle file_;
    bool alone_ = false;
};

void write_file(const Path& path, std::string_view bytes, std::span<const Path> inputs);  // Going away: use Outputs.

/// Runs `work`, and puts `place` in front of the message of any Error that it throws.
void at_place(std::string_view place, const std::function<void()>& work);
}  // namespace subpixel
