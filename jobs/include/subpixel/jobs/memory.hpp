#pragma once
#include <cstddef>
#include <string_view>

namespace subpixel {
/// Reads `512M`, `1.5 GiB` or `64MB` as bytes; all the units are powers of 1024. A bare number is MiB, unless it is
/// so large that it can only be bytes.
std::size_t parse_memory(std::string_view text);

/// What a job may take if the program is to stay within `limit` bytes. It is the same on every run and machine. Throws
/// Error if that is next to nothing.
std::size_t memory_left(std::size_t limit);
}  // namespace subpixel
