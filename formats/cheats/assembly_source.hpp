#pragma once
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "subpixel/core/cartridge.hpp"
#include "subpixel/formats/files.hpp"

namespace subpixel::cheats {
/// One line of 68000 assembly, as the AS assembler reads it. All parts are views of `text`.
struct SourceLine {
    std::string_view text;       ///< With its line ending.
    std::string_view label;      ///< Without a colon.
    std::string_view statement;  ///< Without the comment.
};

std::vector<SourceLine> source_lines(std::string_view text);

struct SourceFile {
    std::string name;  ///< From the disassembly's top folder.
    std::string bytes;
    std::vector<SourceLine> lines;
};

/// Lines of one file.
struct SourceMatch {
    const SourceFile* file = nullptr;
    std::vector<std::size_t> lines{};  ///< Of the statement that has the pattern's `@`, or else of them all.
    std::string captured{};            ///< What the `@` stood for.
};

/// A disassembly's top file and those that it includes.
class AssemblySource {
public:
    /// Throws Error if `folder` has no such file.
    AssemblySource(const Path& folder, std::string_view top_file);

    [[nodiscard]] bool has_label(std::string_view label) const { return labels_.contains(label); }
    /// These throw Error, naming the file and the label, unless there is exactly one such place.
    [[nodiscard]] SourceMatch find_label(std::string_view label) const;
    [[nodiscard]] SourceMatch find(const SourcePlace& place) const;

private:
    const SourceFile& read(const Path& name);
    [[nodiscard]] std::optional<Path> included_by(std::string_view statement, const Path& includer) const;

    Path folder_;
    std::deque<SourceFile> files_;
    std::multimap<std::string_view, std::pair<const SourceFile*, std::size_t>> labels_;
};
}  // namespace subpixel::cheats
