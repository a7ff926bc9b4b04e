// The resolver's call for many boards, one in each lane.
#if defined(SUBPIXEL_PUYO_BATCH) == defined(HWY_TARGET_TOGGLE)
#ifdef SUBPIXEL_PUYO_BATCH
#undef SUBPIXEL_PUYO_BATCH
#else
#define SUBPIXEL_PUYO_BATCH
#endif

#include "resolver/link-inl.hpp"
#include "subpixel/puyo/chain.hpp"

HWY_BEFORE_NAMESPACE();
namespace subpixel::puyo::HWY_NAMESPACE {
using Vector = ManyBoards::Vector;
inline constexpr std::size_t lanes = ManyBoards::lanes;
/// Shuffles work within blocks of 128 bits, which hold eight boards' columns or one board's plane.
inline constexpr std::size_t block_lanes = 8;

/// The plane of every eighth board from `boards[0]`, one in each block.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_blocks(Tag tag, Board* const* boards, int plane) {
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

HWY_INLINE ManyBoards gather(Board* const* boards, int plane) {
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

/// The boards that are being resolved, one in each lane, and their chains so far.
struct Crew {
    alignas(HWY_MAX_BYTES) std::uint16_t links[lanes]{};
    alignas(HWY_MAX_BYTES) std::uint16_t tens[lanes]{};
    Board* boards[lanes]{};
};

/// Plays links until no more than `enough` lanes are still popping. Returns a bit for each lane that has finished.
inline std::uint64_t play_links(Crew& crew, std::size_t enough) {
    const ManyBoards::Tag tag;
    Planes<ManyBoards> planes{gather(crew.boards, 0), gather(crew.boards, 1), gather(crew.boards, 2)};
    Vector links = hn::Load(tag, crew.links);
    Vector tens = hn::Load(tag, crew.tens);
    std::uint8_t finished[8]{};
    while (true) {
        const Joins joins(planes);
        const ManyBoards cores = joins.cores();
        const Vector pops = cores.one_if_any();
        links = links + pops;
        const auto pop = popping(planes, joins, cores, links);
        tens = tens + pop.tens;
        collapse(planes, pop.cells);
        const auto is_finished = pops == hn::Zero(tag);
        if (lanes - hn::CountTrue(tag, is_finished) > enough) continue;
        hn::StoreMaskBits(tag, is_finished, finished);
        break;
    }
    hn::Store(links, tag, crew.links);
    hn::Store(tens, tag, crew.tens);
    scatter(planes.low, crew.boards, 0);
    scatter(planes.middle, crew.boards, 1);
    scatter(planes.high, crew.boards, 2);
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < lanes / 8; ++i) bits |= std::uint64_t{finished[i]} << 8 * i;
    return bits;
}

/// Chains differ in length, so lanes that have finished take new boards while the others go on.
inline void resolve_boards(std::span<Board> boards, std::span<Chain> chains) {
    Board idle;
    Crew crew;
    std::size_t next = 0;
    std::size_t unfinished = boards.size();
    for (std::size_t lane = 0; lane < lanes; ++lane) crew.boards[lane] = next < boards.size() ? &boards[next++] : &idle;
    while (unfinished > 0) {
        const std::size_t enough = next < boards.size() ? lanes * 5 / 8 : 0;
        for (std::uint64_t done = play_links(crew, enough); done != 0; done &= done - 1) {
            const int lane = std::countr_zero(done);
            if (crew.boards[lane] == &idle) continue;
            chains[crew.boards[lane] - boards.data()] = {crew.links[lane], points_per_puyo * crew.tens[lane]};
            --unfinished;
            crew.links[lane] = crew.tens[lane] = 0;
            crew.boards[lane] = next < boards.size() ? &boards[next++] : &idle;
        }
    }
}
}  // namespace subpixel::puyo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
