#include "rom.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "patch_files.hpp"
#include "subpixel/core/error.hpp"

namespace subpixel::cheats {
namespace {
constexpr std::size_t bank_size = 0x4000;
constexpr std::size_t ines_header_size = 16;
constexpr std::size_t ines_banks_at = 4;
constexpr std::size_t ines_flags_at = 6;
constexpr int ines_trainer_flag = 4;
constexpr std::size_t ines_trainer_size = 512;
constexpr std::size_t smd_header_size = 512;
constexpr std::size_t genesis_header_end = 0x200;

bool has_genesis_header(std::string_view rom) {
    return rom.size() >= genesis_header_end && rom.substr(0x100, 4) == "SEGA";
}

/// Each block of an .smd has its odd bytes first and its even bytes second.
std::string deinterleave(std::string_view blocks) {
    std::string plain(blocks.size(), '\0');
    for (std::size_t at = 0; at < plain.size(); ++at) {
        const std::size_t within = at % bank_size;
        plain[at] = blocks[at - within + within / 2 + (at % 2 == 0 ? bank_size / 2 : 0)];
    }
    return plain;
}
}  // namespace

Rom::Rom(const GameInfo& game, const std::optional<RomFile>& file)
    : game_(game), file_(file ? &*file : nullptr), header_size_(game.console == Console::nes ? ines_header_size : 0) {
    if (!file) return;
    bytes_ = file->bytes;
    if (bytes_.starts_with("PK\3\4")) fail("it is a zip archive; unpack it and give the ROM itself");
    if (game.console == Console::nes) {
        open_ines();
    } else {
        open_genesis();
    }
    if (!file->modified) check_identity();
}

void Rom::open_ines() {
    if (bytes_.size() < ines_header_size || !bytes_.starts_with("NES\x1A")) {
        fail(fmt::format("this is not an NES ROM, since it has no iNES header; give the .nes file of {}",
                         game_.cartridge->name));
    }
    banks_ = static_cast<std::uint8_t>(bytes_[ines_banks_at]);
    if ((bytes_[ines_flags_at] & ines_trainer_flag) != 0) header_size_ += ines_trainer_size;
    if (bytes_.size() < header_size_ + banks_ * bank_size)
        fail("it is shorter than its header says; dump the cartridge again");
}

void Rom::open_genesis() {
    if (!has_genesis_header(bytes_) && bytes_.size() % bank_size == smd_header_size) {
        bytes_ = deinterleaved_ = deinterleave(bytes_.substr(smd_header_size));
    }
    if (!has_genesis_header(bytes_)) {
        fail(fmt::format("this is not a Genesis ROM, since it has no SEGA at $100; give that of {}",
                         game_.cartridge->name));
    }
}

void Rom::check_identity() const {
    const std::uint32_t found = crc32_of(bytes_.substr(header_size_));
    if (found == game_.cartridge->crc32) return;
    fail(fmt::format(
        "this is not {}: its CRC32 is {:08X}, not {:08X}, and other revisions keep the rules elsewhere. If it is "
        "your own hack of that ROM, add --modified-rom",
        game_.cartridge->name, found, game_.cartridge->crc32));
}

void Rom::check_old_bytes(std::span<const RuleByte> bytes) const {
    if (file_ == nullptr) return;
    for (const RuleByte& byte : bytes) {
        // Half of a value is as wrong as the whole, so the bytes that stay count too.
        const auto changes_too = [&](const RuleByte& other) { return other.rule == byte.rule && other.changed(); };
        if (std::none_of(bytes.begin(), bytes.end(), changes_too)) continue;
        const std::size_t offset = offset_of(byte.address);
        if (offset >= bytes_.size()) fail(fmt::format("it ends before {}, at ${:04X}", byte.rule->name, byte.address));
        const auto found = static_cast<std::uint8_t>(bytes_[offset]);
        if (found == byte.stock) continue;
        fail(fmt::format(
            "it has ${:02X} at ${:04X}, where {} has the ${:02X} of {}; that rule has been changed or moved, so "
            "start from a ROM in which it has not",
            found, byte.address, game_.cartridge->name, byte.stock, byte.rule->name));
    }
}

void Rom::check_patchable() const {
    if (!deinterleaved_.empty())
        fail("it is interleaved (.smd), and patches are for the plain form; convert it to .bin first");
}

std::vector<int> Rom::other_banks_hit(const Code& code) const {
    std::vector<int> banks;
    // The last bank stays at $C000, where no switched bank's address can reach it.
    for (int bank = 0; bank < banks_ - 1; ++bank) {
        const auto byte = static_cast<std::uint8_t>(bytes_[offset_in(bank, code.address)]);
        if (bank != game_.cartridge->bank && code.compare == byte) banks.push_back(bank);
    }
    return banks;
}

std::uint16_t Rom::genesis_checksum() const {
    if (file_ == nullptr) return game_.cartridge->checksum;
    return static_cast<std::uint8_t>(bytes_[genesis_checksum_at]) << 8 |
           static_cast<std::uint8_t>(bytes_[genesis_checksum_at + 1]);
}

std::size_t Rom::size() const {
    need_whole_file();
    return file_ != nullptr ? bytes_.size() : game_.cartridge->size;
}

std::uint32_t Rom::crc() const {
    need_whole_file();
    return file_ != nullptr ? crc32_of(bytes_) : game_.cartridge->crc32;
}

void Rom::need_whole_file() const {
    if (file_ != nullptr || header_size_ == 0) return;
    throw Error(
        "a .bps patch checks the whole file, and the headers of NES ROMs vary; give --rom, or use --format ips");
}

std::size_t Rom::offset_in(int bank, std::uint32_t address) const {
    return game_.console == Console::nes ? header_size_ + bank * bank_size + address % bank_size : address;
}

void Rom::fail(std::string_view message) const { throw Error(fmt::format("{}: {}", file_->name, message)); }
}  // namespace subpixel::cheats
