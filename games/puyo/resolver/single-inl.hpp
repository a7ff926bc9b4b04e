// The resolver's calls for one board.
#if defined(SUBPIXEL_PUYO_SINGLE) == defined(HWY_TARGET_TOGGLE)
#ifdef SUBPIXEL_PUYO_SINGLE
#undef SUBPIXEL_PUYO_SINGLE
#else
#define SUBPIXEL_PUYO_SINGLE
#endif

#include "resolver/link-inl.hpp"
#include "subpixel/puyo/placement.hpp"

HWY_BEFORE_NAMESPACE();
namespace subpixel::puyo::HWY_NAMESPACE {
HWY_INLINE Planes<OneBoard> load(const Board& board) {
    return {OneBoard::load(board.planes[0]), OneBoard::load(board.planes[1]), OneBoard::load(board.planes[2])};
}

HWY_INLINE void store(const Planes<OneBoard>& planes, Board& board) {
    planes.low.store(board.planes[0]);
    planes.middle.store(board.planes[1]);
    planes.high.store(board.planes[2]);
}

HWY_INLINE OneBoard filled(const Planes<OneBoard>& planes) { return planes.low | planes.middle | planes.high; }

inline void settle_board(Board& board) {
    Planes<OneBoard> planes = load(board);
    collapse(planes, without(in_every_column<OneBoard>(falling_rows), filled(planes)));
    store(planes, board);
}

inline Pop find_board_pop(const Board& board, int number) {
    const Planes<OneBoard> planes = load(board);
    const Joins joins(planes);
    constexpr int last_stronger_link = 24;
    const auto found = popping(planes, joins, joins.cores(), std::clamp(number, 1, last_stronger_link));
    Pop pop{.cells = {}, .puyos = found.puyos, .points = points_per_puyo * found.tens};
    found.cells.store(pop.cells);
    return pop;
}

HWY_INLINE Chain resolve_planes(Planes<OneBoard>& planes) {
    int links = 0;
    int tens = 0;
    while (true) {
        const Joins joins(planes);
        const OneBoard cores = joins.cores();
        if (cores.is_empty()) return {links, points_per_puyo * tens};
        const auto pop = popping(planes, joins, cores, ++links);
        tens += pop.tens;
        collapse(planes, pop.cells);
    }
}

inline Chain resolve_board(Board& board) {
    Planes<OneBoard> planes = load(board);
    const Chain chain = resolve_planes(planes);
    store(planes, board);
    return chain;
}

/// A board with puyos of one colour in `cells`.
HWY_INLINE Planes<OneBoard> painted(const OneBoard& cells, Cell colour) {
    const auto bits = static_cast<unsigned>(colour);
    return {cells & in_every_column<OneBoard>(0 - (bits & 1)), cells & in_every_column<OneBoard>(0 - (bits >> 1 & 1)),
            cells & in_every_column<OneBoard>(0 - (bits >> 2))};
}

HWY_INLINE Planes<OneBoard> with_column(const Planes<OneBoard>& board, const Planes<OneBoard>& extra, int x) {
    static constexpr auto columns = [] {
        std::array<Cells, board_width> masks{};
        for (int i = 0; i < board_width; ++i) masks[i].columns[i] = 0xFFFF;
        return masks;
    }();
    const OneBoard column = OneBoard::load(columns[x]);
    return {board.low | (extra.low & column), board.middle | (extra.middle & column),
            board.high | (extra.high & column)};
}

inline std::span<Outcome> play_placements(const Board& board, Pair pair, std::span<Outcome, placement_count> outcomes) {
    const Planes<OneBoard> before = load(board);
    const OneBoard stacks =
        (filled(before) & in_every_column<OneBoard>(falling_rows)) | in_every_column<OneBoard>(1 << board_height);
    const OneBoard first_free = without(from_below(stacks), stacks);
    // Each puyo on top of every column, and one cell higher.
    const Planes<OneBoard> axes[] = {painted(first_free, pair.axis), painted(from_below(first_free), pair.axis)};
    const Planes<OneBoard> children[] = {painted(first_free, pair.child), painted(from_below(first_free), pair.child)};

    Outcome* outcome = outcomes.data();
    for (std::uint32_t mask = reachable_mask(board); mask != 0; mask &= mask - 1, ++outcome) {
        const Placement placement = all_placements[std::countr_zero(mask)];
        const Rotation rotation = placement.rotation;
        Planes<OneBoard> planes = with_column(before, axes[rotation == Rotation::down], placement.x);
        planes = with_column(planes, children[rotation == Rotation::up], placement.x + child_dx(rotation));
        outcome->chain = resolve_planes(planes);
        outcome->placement = placement;
        store(planes, outcome->board);
    }
    return {outcomes.data(), outcome};
}
}  // namespace subpixel::puyo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
