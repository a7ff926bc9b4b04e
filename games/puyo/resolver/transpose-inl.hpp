// Boards into lanes and back.
#if defined(SUBPIXEL_PUYO_TRANSPOSE) == defined(HWY_TARGET_TOGGLE)
#ifdef SUBPIXEL_PUYO_TRANSPOSE
#undef SUBPIXEL_PUYO_TRANSPOSE
#else
#define SUBPIXEL_PUYO_TRANSPOSE
#endif

#include "resolver/layouts-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace subpixel::puyo::HWY_NAMESPACE {
using Vector = ManyBoards::Vector;
inline constexpr std::size_t lanes = ManyBoards::lanes;
/// Shuffles work within blocks of 128 bits, which hold eight boards' columns or one board's plane.
inline constexpr std::size_t block_lanes = 8;

/// The plane of every eighth board from `boards[0]`, one in each block.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_blocks(Tag tag, const Board* const* boards, int plane) {
    if constexpr (hn::MaxLanes(Tag{}) == block_lanes) {
        return hn::LoadU(tag, boards[0]->planes[plane].columns.data());
    } else {
        const hn::Half<Tag> half;
        return hn::Combine(tag, load_blocks(half, boards + hn::MaxLanes(half), plane),
                           load_blocks(half, boards, plane));
    }
}

template <class Tag>
HWY_INLINE void store_blocks(Tag tag, hn::Vec<Tag> blocks, Board* const* boards, int plane) {
    if constexpr (hn::MaxLanes(Tag{}) == block_lanes) {
        hn::StoreU(blocks, tag, boards[0]->planes[plane].columns.data());
    } else {
        const hn::Half<Tag> half;
        store_blocks(half, hn::LowerHalf(half, blocks), boards, plane);
        store_blocks(half, hn::UpperHalf(half, blocks), boards + hn::MaxLanes(half), plane);
    }
}

/// Transposes the 8 by 8 numbers of each block, by three perfect shuffles.
HWY_INLINE void transpose(Vector (&rows)[block_lanes]) {
    const ManyBoards::Tag tag;
    HWY_UNROLL(3)
    for (int round = 0; round < 3; ++round) {
        Vector mixed[block_lanes];
        HWY_UNROLL(4)
        for (std::size_t i = 0; i < block_lanes / 2; ++i) {
            mixed[2 * i] = hn::InterleaveLower(tag, rows[i], rows[i + block_lanes / 2]);
            mixed[2 * i + 1] = hn::InterleaveUpper(tag, rows[i], rows[i + block_lanes / 2]);
        }
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < block_lanes; ++i) rows[i] = mixed[i];
    }
}

HWY_INLINE ManyBoards gather(const Board* const* boards, int plane) {
    Vector rows[block_lanes];
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < block_lanes; ++i) rows[i] = load_blocks(ManyBoards::Tag{}, boards + i, plane);
    transpose(rows);
    return {rows[0], rows[1], rows[2], rows[3], rows[4], rows[5]};
}

HWY_INLINE void scatter(const ManyBoards& cells, Board* const* boards, int plane) {
    const Vector zero = hn::Zero(ManyBoards::Tag{});
    const auto& part = cells.part;
    Vector rows[block_lanes] = {part[0], part[1], part[2], part[3], part[4], part[5], zero, zero};
    transpose(rows);
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < block_lanes; ++i) store_blocks(ManyBoards::Tag{}, rows[i], boards + i, plane);
}
}  // namespace subpixel::puyo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
