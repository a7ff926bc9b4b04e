#pragma once
#include <cstddef>
#include <string>
#include <string_view>

namespace subpixel {
/// Unpacks Sega's Kosinski compression. Bytes after the end mark are padding. Throws Error, without a file name, if the
/// data is cut short, refers to bytes before its start or would unpack to more than `most_bytes`.
std::string unpack_kosinski(std::string_view packed, std::size_t most_bytes);
}  // namespace subpixel
