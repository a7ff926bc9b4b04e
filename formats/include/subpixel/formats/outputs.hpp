#pragma once
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "subpixel/formats/files.hpp"

namespace subpixel {
/// What a file holds.
enum class FileKind : std::uint8_t {
    trace,        ///< CSV with an `input` column.
    board_table,  ///< CSV of boards and what became of them.
    keys,
    scenario,
    plot,     ///< SVG.
    page,     ///< HTML.
    picture,  ///< PNG or BMP.
    codes,    ///< Cheat codes: one a line, or a .cht file.
    patch,    ///< IPS or BPS.
    source_diff,
    movie,
    rom,
    other,
};

/// Who chose an output's name. A derived one, such as NAME.keys beside NAME.toml, may be a file that the user forgot.
enum class Named : std::uint8_t { by_user, derived };

/// Whether writing to `path` writes to standard output: it is `-`, or another name for the same stream.
bool is_standard_output(const Path& path);

/// One of a job's `Outputs`.
class OutputFile {
public:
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
};

/// All the files that one job writes. Nothing else in the project creates a file.
///
/// Add every output before the work begins, so that a bad name costs no time. They appear, whole, on `commit`, and
/// otherwise not at all. A stream or a device, which cannot be replaced, gets its bytes as they are written.
class Outputs {
public:
    /// Without `force`, an existing file is replaced only if it is empty, or if the user named it and it is of the kind
    /// being written, and a movie never is. Even with `force`, a ROM or one of `inputs` is never replaced.
    explicit Outputs(bool force, std::span<const Path> inputs = {});

    /// Adds to the inputs. Throws Error if one of them is already an output.
    void protect(std::span<const Path> inputs);
    void protect(const Path& input) { protect({&input, 1}); }

    /// The path `-` is standard output. Throws Error if the file may not be replaced, cannot be made, or is already an
    /// output. The result lives as long as this does.
    OutputFile& add(const Path& path, FileKind kind, Named named = Named::by_user);
    /// The same, or null without a path.
    OutputFile* add_if(const std::optional<Path>& path, FileKind kind);

    /// Puts in place each file that `write` was called for, and none of them if one could not be written out.
    void commit();

private:
    void check_replaceable(const Path& path, FileKind kind, Named named) const;

    bool force_;
    std::vector<Path> inputs_;
    std::vector<std::unique_ptr<OutputFile>> files_;
};

/// For a job with one output and nothing to do first.
void write_file(const Path& path, FileKind kind, std::string_view bytes, bool force, std::span<const Path> inputs = {});

/// Removes what all jobs have written and not committed. It is for a signal handler that goes on to end the program.
void discard_unfinished_outputs() noexcept;
}  // namespace subpixel
