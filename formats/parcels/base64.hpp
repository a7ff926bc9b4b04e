#pragma once
#include <string>
#include <string_view>

namespace subpixel {
/// Without padding.
std::string encode_base64(std::string_view bytes);
/// Skips padding and white space. Throws Error, which ends with `cure`, for any other stray character.
std::string decode_base64(std::string_view text, std::string_view cure);
}  // namespace subpixel
