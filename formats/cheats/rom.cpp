#include "rom.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "patch_files.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/formats/files.hpp"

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

void refuse_zipped_rom(std::string_view file) {
    if (file.starts_with("PK\3\4")) throw Error("it is a zip archive; unpack it and give the ROM itself");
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
    at_place(file->name, [&] { game.console == Console::nes ? open_ines() : open_genesis(); });
}

void Rom::open_ines() {
    refuse_zipped_rom(bytes_);
    if (bytes_.size() < ines_header_size || !bytes_.starts_with("NES\x1A")) {
        throw Error(fmt::format("this is not an NES ROM, since it has no iNES header; give the .nes file of {}",
                                game_.cartridge->name));
    }
    banks_ = static_cast<std::uint8_t>(bytes_[ines_banks_at]);
    if ((bytes_[ines_flags_at] & ines_trainer_flag) != 0) header_size_ += ines_trainer_size;
    if (bytes_.size() < header_size_ + banks_ * bank_size)
        throw Error("it is shorter than its header says; dump the cartridge again");
}

void Rom::open_genesis() {
    if (!has_genesis_header(bytes_)) bytes_ = deinterleaved_ = plain_genesis_rom(bytes_);
}

void Rom::check(std::span<const RuleByte> bytes) const {
    if (file_ == nullptr) return;
    const std::string conflict = first_conflict(bytes);
    const std::uint32_t crc = crc32_of(bytes_.substr(header_size_));
    if (!file_->modified && crc != game_.cartridge->crc32) {
        fail(fmt::format(
            "this is not {}: its CRC32 is {:08X}, not {:08X}, and other revisions keep the rules elsewhere. {}",
            game_.cartridge->name, crc, game_.cartridge->crc32,
            conflict.empty() ? "If it is your own hack of that ROM, add --modified-rom"
                             : "Nor would --modified-rom do, as " + conflict));
    }
    if (!conflict.empty()) fail(conflict);
}

std::string Rom::first_conflict(std::span<const RuleByte> bytes) const {
    for (const RuleByte& byte : bytes) {
        // Half of a value is as wrong as the whole, so the bytes that stay count too.
        const auto changes_too = [&](const RuleByte& other) {
            return other.rule == byte.rule && other.character == byte.character && other.changed();
        };
        if (std::none_of(bytes.begin(), bytes.end(), changes_too)) continue;
        if (std::string conflict = conflict_at(byte); !conflict.empty()) return conflict;
    }
    return {};
}

std::string Rom::conflict_at(const RuleByte& byte) const {
    const std::string_view rule = byte.rule->name;
    const std::size_t offset = offset_of(byte.address);
    if (offset >= bytes_.size()) return fmt::format("it ends before {}, at ${:04X}", rule, byte.address);
    const auto found = static_cast<std::uint8_t>(bytes_[offset]);
    const std::string_view cure = game_.cartridge->main_source.empty()
                                      ? "start from a ROM without that change"
                                      : "start from a ROM without that change, or patch its source with --disassembly";
    if (byte.hook != nullptr) {
        const Hook& hook = *byte.hook;
        const std::string_view code = bytes_.substr(offset_of(hook.address), bytes_from_hex(hook.code).size());
        if (byte.is_stock_known() ? found == byte.stock : crc32_of(code) == hook.stock_crc32) return {};
        return fmt::format("its code at ${:04X}, which {} replaces, has already been changed; {}", hook.address, rule,
                           cure);
    }
    if (found == byte.stock) return {};
    if (byte.patch != nullptr) {
        return fmt::format("the free space from ${:04X}, which {} needs, is in use at ${:04X}; {}", byte.patch->address,
                           rule, byte.address, cure);
    }
    return fmt::format(
        "it has ${:02X} at ${:04X}, where {} has the ${:02X} of {}, so that rule has been changed or moved; {}", found,
        byte.address, game_.cartridge->name, byte.stock, rule, cure);
}

void Rom::check_patchable() const {
    if (!deinterleaved_.empty())
        fail("it is interleaved (.smd), and patches are for the plain form; convert it to .bin first");
}

std::vector<int> Rom::other_banks_hit(const Code& code) const {
    std::vector<int> banks;
    if (code.address >= nes_fixed_bank_at) return banks;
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

std::string subpixel::plain_genesis_rom(std::string_view file) {
    using namespace cheats;
    refuse_zipped_rom(file);
    const bool is_smd = !has_genesis_header(file) && file.size() % bank_size == smd_header_size;
    std::string plain = is_smd ? deinterleave(file.substr(smd_header_size)) : std::string(file);
    if (!has_genesis_header(plain))
        throw Error("this is not a Genesis ROM, since it has no SEGA at $100; give a .bin, .md, .gen or .smd file");
    return plain;
}
