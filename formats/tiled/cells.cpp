#include "cells.hpp"

#include <fmt/core.h>
#include <zstd.h>
#define ZLIB_CONST
#include <zlib.h>

#include <bit>
#include <charconv>
#include <cstring>
#include <span>

#include "parcels/base64.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::tiled {
namespace {
using Cells = std::vector<std::uint32_t>;
static_assert(std::endian::native == std::endian::little, "packed cells are unpacked straight into integers");

constexpr bool is_space(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

Cells parse_list(std::string_view text, std::size_t count) {
    Cells cells;
    cells.reserve(count);
    const char* end = text.data() + text.size();
    for (const char* at = text.data(); at != end; ++at) {
        if (*at == ',' || is_space(*at)) continue;
        if (cells.size() == count)
            throw Error(fmt::format("it has more than the {} cells that its size calls for", count));
        const auto [stop, error] = std::from_chars(at, end, cells.emplace_back());
        if (error != std::errc{}) {
            const std::string_view rest(at, static_cast<std::size_t>(end - at));
            throw Error(in_quotes(rest.substr(0, rest.find(','))) + " is not a tile number");
        }
        at = stop - 1;
    }
    return cells;
}

bool inflate_exactly(std::string_view packed, std::span<std::byte> out) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    const bool ended = inflateInit2(&stream, zlib_or_gzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return ended && stream.avail_out == 0;
}

/// Whether `packed` holds just enough to fill `out`.
bool unpack_exactly(std::string_view packed, std::string_view compression, std::span<std::byte> out) {
    if (compression == "zlib" || compression == "gzip") return inflate_exactly(packed, out);
    if (compression == "zstd")
        return ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size()) == out.size();
    if (!compression.empty()) throw Error("unknown compression " + in_quotes(compression) + "; use zlib, gzip or zstd");
    if (packed.size() != out.size()) return false;
    std::memcpy(out.data(), packed.data(), out.size());
    return true;
}

Cells unpack(std::string_view text, std::string_view compression, std::size_t count) {
    Cells cells(count);
    if (unpack_exactly(decode_base64(text, "save the map again from Tiled"), compression,
                       std::as_writable_bytes(std::span(cells))))
        return cells;
    throw Error(
        fmt::format("its data is damaged, or is not the {} cells that its size calls for; "
                    "save the map again from Tiled",
                    count));
}
}  // namespace

Cells take_cells(Element& holder, const Element& layer, std::size_t count) {
    const std::string_view text = holder.text("data");
    const std::string_view encoding = layer.text("encoding");
    if (count > 0 && encoding == "base64") return unpack(text, layer.text("compression"), count);
    if (!encoding.empty() && encoding != "csv" && encoding != "base64") {
        throw Error("unknown encoding " + in_quotes(encoding) + "; use csv or base64");
    }
    Cells cells = text.empty() ? std::move(holder.gids) : parse_list(text, count);
    if (cells.size() == count) return cells;
    throw Error(
        fmt::format("it has {} cells, but its size calls for {}; save the map again from Tiled", cells.size(), count));
}
}  // namespace subpixel::tiled
