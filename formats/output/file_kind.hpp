#pragma once
#include "subpixel/formats/outputs.hpp"

namespace subpixel {
/// What an existing file holds, judged by its opening and, where that settles nothing, by its extension.
FileKind kind_of_file(const Path& path);

/// "a trace".
std::string_view describe(FileKind kind);
}  // namespace subpixel
