#pragma once
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace subpixel::cheats {
struct ByteEdit {
    std::uint8_t before = 0;
    std::uint8_t after = 0;
};
using Edits = std::map<std::size_t, ByteEdit>;  ///< By offset in the file.

std::uint32_t crc32_of(std::string_view bytes);

std::string ips_file(const Edits& edits);
/// The source itself is not needed: its size and CRC, with the bytes that change, give the target's CRC.
std::string bps_file(const Edits& edits, std::size_t source_size, std::uint32_t source_crc);

struct Cheat {
    std::string description;
    std::vector<std::string> codes;
};

/// RetroArch's cheat file, with every cheat switched on.
std::string cht_file(std::span<const Cheat> cheats);
}  // namespace subpixel::cheats
