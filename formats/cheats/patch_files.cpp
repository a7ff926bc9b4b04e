#include "patch_files.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::cheats {
namespace {
/// A record here would read as the end mark, `EOF`. It is past the 4 MiB that either console can address.
constexpr std::size_t ips_end_mark = 0x454F46;
constexpr std::size_t longest_ips_record = 0xFFFF;
/// Emulator cores have room for 255 characters, and a code takes up to 10 with its plus sign.
constexpr std::size_t codes_per_cheat = 25;

struct Run {
    std::size_t offset = 0;
    std::string bytes;

    [[nodiscard]] std::size_t end() const { return offset + bytes.size(); }
};

std::vector<Run> runs_of(const Edits& edits) {
    std::vector<Run> runs;
    for (const auto& [offset, edit] : edits) {
        if (runs.empty() || runs.back().end() != offset || runs.back().bytes.size() == longest_ips_record)
            runs.push_back({offset, {}});
        runs.back().bytes += static_cast<char>(edit.after);
    }
    return runs;
}

void append_big_endian(std::string& out, std::size_t number, int bytes) {
    while (bytes-- > 0) out += static_cast<char>(number >> (8 * bytes));
}

void append_crc(std::string& out, std::uint32_t crc) {
    for (int byte = 0; byte < 4; ++byte) out += static_cast<char>(crc >> (8 * byte));
}

/// Seven bits a byte, with the top bit set in the last. Taking 1 from the rest gives each number a single spelling.
void append_bps_number(std::string& out, std::size_t number) {
    for (; number > 0x7F; number = (number >> 7) - 1) out += static_cast<char>(number & 0x7F);
    out += static_cast<char>(number | 0x80);
}

enum class BpsAction : std::uint8_t { keep_source, insert_bytes };

void append_bps_action(std::string& out, BpsAction action, std::size_t length) {
    if (length > 0) append_bps_number(out, (length - 1) * 4 + static_cast<std::size_t>(action));
}

/// For files of one size, crc(a ^ b) = crc(a) ^ crc(b) ^ crc(zeros).
std::uint32_t crc_after(const Edits& edits, std::size_t size, std::uint32_t crc_before) {
    std::string flips(size, '\0');
    const std::uint32_t crc_of_zeros = crc32_of(flips);
    for (const auto& [offset, edit] : edits) flips.at(offset) = static_cast<char>(edit.before ^ edit.after);
    return crc_before ^ crc32_of(flips) ^ crc_of_zeros;
}
}  // namespace

std::uint32_t crc32_of(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

std::string ips_file(const Edits& edits) {
    std::string out = "PATCH";
    for (const Run& run : runs_of(edits)) {
        if (run.offset >= ips_end_mark) throw Error("the change is too far into the file for IPS; use --format bps");
        append_big_endian(out, run.offset, 3);
        append_big_endian(out, run.bytes.size(), 2);
        out += run.bytes;
    }
    return out + "EOF";
}

std::string bps_file(const Edits& edits, std::size_t source_size, std::uint32_t source_crc) {
    std::string out = "BPS1";
    constexpr std::size_t metadata_size = 0;
    for (const std::size_t size : {source_size, source_size, metadata_size}) append_bps_number(out, size);
    std::size_t written = 0;
    for (const Run& run : runs_of(edits)) {
        append_bps_action(out, BpsAction::keep_source, run.offset - written);
        append_bps_action(out, BpsAction::insert_bytes, run.bytes.size());
        out += run.bytes;
        written = run.end();
    }
    append_bps_action(out, BpsAction::keep_source, source_size - written);
    append_crc(out, source_crc);
    append_crc(out, crc_after(edits, source_size, source_crc));
    append_crc(out, crc32_of(out));
    return out;
}

std::string cht_file(std::span<const Cheat> cheats) {
    std::string entries;
    int count = 0;
    for (const auto& [description, codes] : cheats) {
        const std::vector<std::string_view> all(codes.begin(), codes.end());
        for (std::size_t first = 0; first < all.size(); first += codes_per_cheat) {
            const std::span some = std::span(all).subspan(first, std::min(codes_per_cheat, all.size() - first));
            entries += fmt::format("\ncheat{0}_desc = \"{1}{2}\"\ncheat{0}_code = \"{3}\"\ncheat{0}_enable = true\n",
                                   count++, description, first > 0 ? ", continued" : "", join(some, "+"));
        }
    }
    return fmt::format("cheats = {}\n{}", count, entries);
}
}  // namespace subpixel::cheats
