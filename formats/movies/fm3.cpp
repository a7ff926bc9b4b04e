#include "fm3.hpp"

#include <zlib.h>

#include <algorithm>
#include <cstdint>

namespace subpixel::movies {
namespace {
constexpr std::uint32_t layout_version = 3;
/// After the version, a map of the parts saved and a count come the parts' offsets in the file. This is the third.
constexpr std::size_t greenzone_offset_at = 20;
constexpr std::string_view greenzone_label{"GREENZONE\0", 10};
constexpr std::uint8_t lagged = 1;

std::string_view from(std::string_view bytes, std::size_t at) { return bytes.substr(std::min(at, bytes.size())); }

/// Little-endian. Bytes past the end count as 0.
std::uint32_t number_at(std::string_view bytes, std::size_t at) {
    std::uint32_t number = 0;
    int shift = 0;
    for (const std::uint8_t byte : from(bytes, at).substr(0, 4)) {
        number |= std::uint32_t{byte} << shift;
        shift += 8;
    }
    return number;
}
}  // namespace

std::vector<std::size_t> read_fm3_lag(std::string_view file, std::size_t editor_data, std::size_t rows) {
    if (number_at(file, editor_data) != layout_version) return {};
    const std::string_view greenzone = from(file, number_at(file, editor_data + greenzone_offset_at));
    if (!greenzone.starts_with(greenzone_label)) return {};
    // The number of rows that have been played, and then the size and the zlib stream of one byte for each.
    const std::string_view log = from(greenzone, greenzone_label.size());
    const std::string_view packed = from(log, 8).substr(0, number_at(log, 4));
    std::vector<std::uint8_t> flags(std::min<std::size_t>(number_at(log, 0), rows));
    uLongf size = flags.size();
    const int status = uncompress(flags.data(), &size, reinterpret_cast<const Bytef*>(packed.data()), packed.size());
    if (status != Z_OK && status != Z_BUF_ERROR) return {};  // The log may go on past the last row.
    std::vector<std::size_t> lag_rows;
    for (std::size_t row = 0; row < flags.size(); ++row) {
        if (flags[row] == lagged) lag_rows.push_back(row);
    }
    return lag_rows;
}
}  // namespace subpixel::movies
