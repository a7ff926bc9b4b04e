#pragma once
#include <array>
#include <cstdint>

#include "rows.hpp"

namespace subpixel::movies {
/// What each bit of one byte of a binary row stands for, lowest first.
class PadByte {
public:
    constexpr PadByte() = default;
    constexpr explicit PadByte(const std::array<Held, 8>& bits) : bits_(bits) {}
    constexpr PadByte(int player, const std::array<Pad, 8>& buttons) {
        for (std::size_t bit = 0; bit < bits_.size(); ++bit) bits_[bit] = held_by(player, buttons[bit]);
    }

    [[nodiscard]] constexpr Held read(std::uint8_t byte) const {
        Held held = 0;
        for (std::size_t bit = 0; bit < bits_.size(); ++bit) held |= (byte >> bit & 1) != 0 ? bits_[bit] : 0;
        return held;
    }

    [[nodiscard]] constexpr std::uint8_t write(Held held) const {
        std::uint8_t byte = 0;
        for (std::size_t bit = 0; bit < bits_.size(); ++bit) byte |= (held & bits_[bit]) != 0 ? 1U << bit : 0;
        return byte;
    }

private:
    std::array<Held, 8> bits_{};
};

/// Rows of a fixed number of bytes, with nothing between them.
struct BinaryLog {
    std::vector<PadByte> bytes;
    std::uint8_t idle = 0;  ///< A byte with nothing held.

    /// Gens and FCEUX both ignore spare bytes after the last whole row.
    [[nodiscard]] std::string_view whole_rows(std::string_view log) const {
        return log.substr(0, log.size() - log.size() % bytes.size());
    }
    /// Adds every row of `log` to the movie.
    void read(std::string_view log, Movie& movie) const;
    [[nodiscard]] std::string spliced(std::string_view log, const Splice& splice) const;
};
}  // namespace subpixel::movies
