// Boards as letters. A search for a board, or a table of boards, would otherwise spend most of its time here.
#if defined(SUBPIXEL_PUYO_LETTERS) == defined(HWY_TARGET_TOGGLE)
#ifdef SUBPIXEL_PUYO_LETTERS
#undef SUBPIXEL_PUYO_LETTERS
#else
#define SUBPIXEL_PUYO_LETTERS
#endif

#include "resolver/layouts-inl.hpp"
#include "subpixel/puyo/resolver.hpp"

HWY_BEFORE_NAMESPACE();
namespace subpixel::puyo::HWY_NAMESPACE {
using Bytes = hn::Full128<std::uint8_t>;
inline constexpr std::size_t chunk = 16;

/// Where a plane keeps each letter's cell, on a little-endian machine. Letters past the last cell have no bit.
struct CellPlaces {
    std::array<std::uint8_t, sizeof(Letters)> byte{}, bit{};

    constexpr CellPlaces() {
        for (int cell = 0; cell < board_width * board_height; ++cell) {
            const int x = cell % board_width, y = cell / board_width;
            byte[cell] = static_cast<std::uint8_t>(2 * x + y / 8);
            bit[cell] = static_cast<std::uint8_t>(1 << y % 8);
        }
    }
};
static_assert(std::endian::native == std::endian::little);

inline void spell_board(const Board& board, Letters& letters) {
    static constexpr CellPlaces places;
    static constexpr Table alphabet = [] {
        Table table{};
        std::copy(cell_letters.begin(), cell_letters.end(), table.begin());
        return table;
    }();
    const Bytes tag;
    for (std::size_t at = 0; at < letters.size(); at += chunk) {
        const auto byte = hn::LoadU(tag, &places.byte[at]), bit = hn::LoadU(tag, &places.bit[at]);
        auto cells = hn::Zero(tag);
        HWY_UNROLL(3)
        for (int plane = 2; plane >= 0; --plane) {
            const auto bytes = hn::BitCast(tag, OneBoard::load(board.planes[plane]).part[0]);
            cells = cells + cells + hn::Min(hn::TableLookupBytes(bytes, byte) & bit, hn::Set(tag, 1));
        }
        hn::StoreU(hn::TableLookupBytes(hn::LoadU(tag, alphabet.data()), cells), tag, &letters[at]);
    }
}
}  // namespace subpixel::puyo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
