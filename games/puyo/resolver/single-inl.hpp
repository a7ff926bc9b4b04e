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

HWY_INLINE int points_of(const Planes<OneBoard>& board, const Joins<OneBoard>& joins, const OneBoard& groups,
                         int link) {
    const int puyos = groups.count();
    const int bonus =
        HWY_LIKELY(puyos <= surely_one_group) ? group_bonus<OneBoard>(puyos) : full_bonus(board, joins, groups, puyos);
    return points_per_puyo * tens_of<OneBoard>(link, puyos, bonus);
}

inline Pop find_board_pop(const Board& board, int number) {
    constexpr int last_stronger_link = 24;
    const Planes<OneBoard> planes = load(board);
    const Joins joins(planes);
    const OneBoard groups = joins.groups();
    Pop pop{{}, groups.count(), points_of(planes, joins, groups, std::clamp(number, 1, last_stronger_link))};
    with_garbage(planes, groups).store(pop.cells);
    return pop;
}

HWY_INLINE Chain resolve_planes(Planes<OneBoard>& planes) {
    Chain chain;
    while (true) {
        const Planes<OneBoard> before = planes;
        const Joins joins(before);
        if (joins.cores().is_empty()) return chain;
        const OneBoard groups = joins.groups();
        // The fall comes first, so that the processor can get on with it while scoring's branches are in doubt.
        collapse(planes, with_garbage(before, groups));
        chain.score += points_of(before, joins, groups, ++chain.links);
    }
}

HWY_NOINLINE inline Chain resolve_board(Board& board) {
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

/// Fills in the outcomes of `all_placements`, which must be offered in order.
class OutcomeWriter {
public:
    HWY_INLINE OutcomeWriter(Outcome* first, std::uint32_t reachable) : next_(first), reachable_(reachable) {}

    HWY_INLINE void offer(int x, Rotation rotation, const Planes<OneBoard>& placed) {
        const bool is_reachable = (reachable_ & 1U) != 0;
        reachable_ >>= 1;
        if (HWY_UNLIKELY(!is_reachable)) return;
        store(placed, next_->board);
        next_->placement = {static_cast<std::int8_t>(x), rotation};
        // Most placements pop nothing.
        next_->chain = HWY_LIKELY(Joins(placed).cores().is_empty()) ? Chain{} : resolve_board(next_->board);
        ++next_;
    }

    [[nodiscard]] Outcome* end() const { return next_; }

private:
    Outcome* next_;
    std::uint32_t reachable_;
};

inline std::span<Outcome> play_placements(const Board& board, Pair pair, std::span<Outcome, placement_count> outcomes) {
    OutcomeWriter writer(outcomes.data(), reachable_mask(board));
    const Planes<OneBoard> before = load(board);
    const OneBoard stacks =
        (filled(before) & in_every_column<OneBoard>(falling_rows)) | in_every_column<OneBoard>(1 << board_height);
    const OneBoard first_free = without(from_below(stacks), stacks);
    // Each puyo on top of every column, and one cell higher.
    const auto axis = painted(first_free, pair.axis), high_axis = painted(from_below(first_free), pair.axis);
    const auto child = painted(first_free, pair.child), high_child = painted(from_below(first_free), pair.child);
    for (int x = 0; x < board_width; ++x) {
        const Planes<OneBoard> with_axis = with_column(before, axis, x);
        writer.offer(x, Rotation::up, with_column(with_axis, high_child, x));
        if (x + 1 < board_width) writer.offer(x, Rotation::right, with_column(with_axis, child, x + 1));
        writer.offer(x, Rotation::down, with_column(with_column(before, child, x), high_axis, x));
        if (x > 0) writer.offer(x, Rotation::left, with_column(with_axis, child, x - 1));
    }
    return {outcomes.data(), writer.end()};
}
}  // namespace subpixel::puyo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
