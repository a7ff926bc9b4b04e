// Two ways to hold a set of cells in vector registers. Both offer the same operations, so that the rules of popping
// are written once for both. Highway includes this file once for each instruction set, hence the unusual guard.
#if defined(SUBPIXEL_PUYO_LAYOUTS) == defined(HWY_TARGET_TOGGLE)
#ifdef SUBPIXEL_PUYO_LAYOUTS
#undef SUBPIXEL_PUYO_LAYOUTS
#else
#define SUBPIXEL_PUYO_LAYOUTS
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>

#include "subpixel/puyo/board.hpp"

HWY_BEFORE_NAMESPACE();
namespace subpixel::puyo::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// A function of the numbers 0 to 15. Larger numbers read the last entry.
using Table = std::array<std::uint8_t, 16>;

/// One board's cells in one register, a column in each lane. It has the shortest path through one chain.
struct OneBoard {
    using Tag = hn::Full128<std::uint16_t>;
    using Vector = hn::Vec<Tag>;
    using Number = int;
    static constexpr int parts = 1;

    Vector part[parts];

    static HWY_INLINE OneBoard load(const Cells& cells) { return {hn::LoadU(Tag{}, cells.columns.data())}; }
    HWY_INLINE void store(Cells& cells) const { hn::StoreU(part[0], Tag{}, cells.columns.data()); }

    /// Each cell takes the value of the cell on its left, or on its right.
    [[nodiscard]] HWY_INLINE OneBoard from_left() const { return {hn::ShiftLeftLanes<1>(Tag{}, part[0])}; }
    [[nodiscard]] HWY_INLINE OneBoard from_right() const { return {hn::ShiftRightLanes<1>(Tag{}, part[0])}; }

    [[nodiscard]] HWY_INLINE bool is_empty() const {
        const hn::Full128<std::uint8_t> bytes;  // Before AVX-512, wider lanes take one more instruction to test.
        return hn::AllTrue(bytes, hn::BitCast(bytes, part[0]) == hn::Zero(bytes));
    }
    [[nodiscard]] HWY_INLINE Number one_if_any() const { return is_empty() ? 0 : 1; }

    [[nodiscard]] HWY_INLINE Number count() const {
        const auto words = hn::BitCast(Words{}, part[0]);
        return static_cast<int>(hwy::PopCount(hn::GetLane(words)) + hwy::PopCount(hn::ExtractLane(words, 1)));
    }

    /// The top cell of the leftmost column that has any.
    [[nodiscard]] HWY_INLINE OneBoard first_cell() const {
        const auto words = hn::BitCast(Words{}, part[0]);
        const auto zero = hn::Zero(Words{});
        const auto is_first = hn::ShiftLeftLanes<1>(Words{}, words) == zero;
        return {hn::BitCast(Tag{}, hn::IfThenElseZero(is_first, words & (zero - words)))};
    }

    static HWY_INLINE Number number(int value) { return value; }
    static HWY_INLINE bool any_above(Number value, int limit) { return value > limit; }
    static HWY_INLINE Number at_least(Number value, int least) { return std::max(value, least); }
    static HWY_INLINE Number smaller(Number a, Number b) { return std::min(a, b); }
    static HWY_INLINE Number look_up(const Table& table, Number index) { return table[std::min(index, 15)]; }

private:
    using Words = hn::Full128<std::uint64_t>;
};

/// The cells of as many boards as a register has lanes, with a register for each column. Sideways neighbours are free.
struct ManyBoards {
    using Tag = hn::ScalableTag<std::uint16_t>;
    using Vector = hn::Vec<Tag>;
    using Number = Vector;
    static constexpr int parts = board_width;
    static constexpr std::size_t lanes = hn::MaxLanes(Tag{});

    Vector part[parts];

    [[nodiscard]] HWY_INLINE ManyBoards from_left() const {
        return {hn::Zero(Tag{}), part[0], part[1], part[2], part[3], part[4]};
    }
    [[nodiscard]] HWY_INLINE ManyBoards from_right() const {
        return {part[1], part[2], part[3], part[4], part[5], hn::Zero(Tag{})};
    }

    [[nodiscard]] HWY_INLINE Vector rows() const {
        return hn::Or3(hn::Or3(part[0], part[1], part[2]), part[3], part[4]) | part[5];
    }
    [[nodiscard]] HWY_INLINE bool is_empty() const { return hn::AllTrue(Tag{}, rows() == hn::Zero(Tag{})); }
    [[nodiscard]] HWY_INLINE Number one_if_any() const { return hn::Min(rows(), number(1)); }

    [[nodiscard]] HWY_INLINE Number count() const {
        // Two full adders leave four vectors to count instead of six.
        const auto ones = hn::PopulationCount(hn::Xor3(part[0], part[1], part[2])) +
                          hn::PopulationCount(hn::Xor3(part[3], part[4], part[5]));
        const auto twos = hn::PopulationCount(hn::OrAnd(part[0] & part[1], part[0] ^ part[1], part[2])) +
                          hn::PopulationCount(hn::OrAnd(part[3] & part[4], part[3] ^ part[4], part[5]));
        return ones + twos + twos;
    }

    [[nodiscard]] HWY_INLINE ManyBoards first_cell() const {
        const Vector zero = hn::Zero(Tag{});
        ManyBoards first;
        Vector earlier = zero;
        HWY_UNROLL(6)
        for (int x = 0; x < parts; ++x) {
            first.part[x] = hn::IfThenElseZero(earlier == zero, part[x] & (zero - part[x]));
            earlier = earlier | part[x];
        }
        return first;
    }

    static HWY_INLINE Number number(int value) { return hn::Set(Tag{}, static_cast<std::uint16_t>(value)); }
    static HWY_INLINE bool any_above(Number value, int limit) {
        return !hn::AllTrue(Tag{}, hn::SaturatedSub(value, number(limit)) == hn::Zero(Tag{}));
    }
    static HWY_INLINE Number at_least(Number value, int least) { return hn::Max(value, number(least)); }
    static HWY_INLINE Number smaller(Number a, Number b) { return hn::Min(a, b); }
    /// The table's first entry must be 0, because each lane's high byte looks it up.
    static HWY_INLINE Number look_up(const Table& table, Number index) {
        const hn::Repartition<std::uint8_t, Tag> bytes;
        const auto indices = hn::BitCast(bytes, hn::Min(index, number(15)));
        return hn::BitCast(Tag{}, hn::TableLookupBytes(hn::LoadDup128(bytes, table.data()), indices));
    }
};

template <class Set>
concept Layout = std::is_same_v<Set, OneBoard> || std::is_same_v<Set, ManyBoards>;

// Defines an operation that treats each register of a set alike.
#define SUBPIXEL_EACH_PART(signature, expression)                         \
    template <Layout Set>                                                 \
    HWY_INLINE Set signature {                                            \
        Set result;                                                       \
        HWY_UNROLL(6)                                                     \
        for (int i = 0; i < Set::parts; ++i) result.part[i] = expression; \
        return result;                                                    \
    }

SUBPIXEL_EACH_PART(operator&(const Set& a, const Set& b), a.part[i] & b.part[i])
SUBPIXEL_EACH_PART(operator|(const Set& a, const Set& b), a.part[i] | b.part[i])
SUBPIXEL_EACH_PART(operator^(const Set& a, const Set& b), a.part[i] ^ b.part[i])
SUBPIXEL_EACH_PART(operator+(const Set& a, const Set& b), a.part[i] + b.part[i])
SUBPIXEL_EACH_PART(without(const Set& a, const Set& b), hn::AndNot(b.part[i], a.part[i]))
SUBPIXEL_EACH_PART(from_above(const Set& a), a.part[i] + a.part[i])
SUBPIXEL_EACH_PART(from_below(const Set& a), hn::ShiftRight<1>(a.part[i]))
SUBPIXEL_EACH_PART(in_every_column(std::uint16_t rows), hn::Set(typename Set::Tag{}, rows))
#undef SUBPIXEL_EACH_PART
}  // namespace subpixel::puyo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
