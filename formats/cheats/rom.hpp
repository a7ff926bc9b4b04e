#pragma once
#include <span>

#include "rule_bytes.hpp"
#include "subpixel/formats/patch.hpp"

namespace subpixel::cheats {
inline constexpr std::size_t genesis_checksum_at = 0x18E;

/// What is known of the file that a patch is for: all of it if the user gave one, and otherwise what the game's
/// Cartridge says of it.
class Rom {
public:
    /// Throws Error if `file` is no ROM for the game's console. It must outlive this.
    Rom(const GameInfo& game, const std::optional<RomFile>& file);
    Rom(const Rom&) = delete;
    Rom& operator=(const Rom&) = delete;

    /// The file, or for an .smd its plain form. Empty if there is none.
    [[nodiscard]] std::string_view bytes() const { return bytes_; }
    [[nodiscard]] std::size_t offset_of(std::uint32_t address) const {
        return offset_in(game_.cartridge->bank, address);
    }

    /// Throws Error unless the file is the game's cartridge, or a hack of it, with the stock value in each place that
    /// is to change.
    void check(std::span<const RuleByte> bytes) const;
    /// Throws Error for a file whose offsets no patch should be written for.
    void check_patchable() const;
    /// The other NES banks in which the code's compare byte matches too.
    [[nodiscard]] std::vector<int> other_banks_hit(const Code& code) const;

    [[nodiscard]] std::uint16_t genesis_checksum() const;
    /// Of the whole file. These throw Error if they cannot be known.
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::uint32_t crc() const;

private:
    void open_ines();
    void open_genesis();
    /// Each of these says what is wrong with the file, or nothing.
    [[nodiscard]] std::string first_conflict(std::span<const RuleByte> bytes) const;
    [[nodiscard]] std::string conflict_at(const RuleByte& byte) const;
    void need_whole_file() const;
    [[nodiscard]] std::size_t offset_in(int bank, std::uint32_t address) const;
    [[noreturn]] void fail(std::string_view message) const;

    const GameInfo& game_;
    const RomFile* file_;
    std::string_view bytes_;
    std::string deinterleaved_;
    std::size_t header_size_;
    int banks_ = 0;
};
}  // namespace subpixel::cheats
