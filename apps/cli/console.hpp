#pragma once
#include <cstdio>
#include <string_view>

// The standard streams. posix/ and windows/ each have their own console.cpp.
namespace subpixel::cli {
/// Makes standard output carry bytes as they are, so that a trace or a patch is the same on every system.
void use_plain_output();

bool is_terminal(std::FILE* stream);

/// Writes UTF-8, which may set ANSI colours. A failure shows in `ferror`.
void write_text(std::FILE* stream, std::string_view text);
}  // namespace subpixel::cli
