#pragma once
#include <zlib.h>
#include <zstd.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace subpixel::testing {
inline std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
        const auto byte = [&](std::size_t at) { return at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0; };
        text += digits[(byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63];
    }
    return text + std::string((4 - text.size() % 4) % 4, '=');
}

/// Cells as Tiled writes them in base64, with `zlib`, `gzip`, `zstd` or no compression.
inline std::string packed(std::vector<std::uint32_t> cells, std::string_view compression) {
    const std::size_t size = cells.size() * 4;
    if (compression.empty()) return base64({reinterpret_cast<const char*>(cells.data()), size});
    std::string out(size + 1000, '\0');
    if (compression == "zstd")
        return base64(out.substr(0, ZSTD_compress(out.data(), out.size(), cells.data(), size, 1)));
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(cells.data());
    stream.avail_in = size;
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = out.size();
    deflateInit2(&stream, 1, Z_DEFLATED, compression == "gzip" ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return base64(out.substr(0, stream.total_out));
}
}  // namespace subpixel::testing
