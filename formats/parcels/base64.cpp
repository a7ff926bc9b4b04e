#include "base64.hpp"

#include <array>
#include <cstdint>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
}  // namespace

std::string encode_base64(std::string_view bytes) {
    std::string text;
    std::uint32_t bits = 0;
    int held = 0;
    for (const char byte : bytes) {
        bits = bits << 8 | static_cast<unsigned char>(byte);
        for (held += 8; held >= 6; held -= 6) text += base64_digits[bits >> (held - 6) & 63];
    }
    if (held > 0) text += base64_digits[bits << (6 - held) & 63];
    return text;
}

std::string decode_base64(std::string_view text, std::string_view cure) {
    static constexpr auto value_of = [] {
        std::array<std::int8_t, 256> table{};
        table.fill(-1);
        for (std::size_t n = 0; n < base64_digits.size(); ++n) table[base64_digits[n]] = static_cast<std::int8_t>(n);
        return table;
    }();
    std::string bytes(text.size() * 3 / 4, '\0');
    char* out = bytes.data();
    std::uint32_t bits = 0;
    int held = 0;
    for (const char& digit : text) {
        const int value = value_of[static_cast<unsigned char>(digit)];
        if (value < 0) {
            if (digit == '=' || trim({&digit, 1}).empty()) continue;
            throw Error(in_quotes({&digit, 1}) + " cannot be in base64 data; " + std::string(cure));
        }
        bits = bits << 6 | value;
        held += 6;
        if (held >= 8) *out++ = static_cast<char>(bits >> (held -= 8));
    }
    bytes.resize(out - bytes.data());
    return bytes;
}
}  // namespace subpixel
