// One link of a chain: what pops, what it scores and how the rest falls. This is the only statement of those rules.
#if defined(SUBPIXEL_PUYO_LINK) == defined(HWY_TARGET_TOGGLE)
#ifdef SUBPIXEL_PUYO_LINK
#undef SUBPIXEL_PUYO_LINK
#else
#define SUBPIXEL_PUYO_LINK
#endif

#include "resolver/layouts-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace subpixel::puyo::HWY_NAMESPACE {
inline constexpr std::uint16_t falling_rows = (1 << board_height) - (1 << hidden_row);
inline constexpr std::uint16_t visible_rows = (1 << board_height) - (1 << top_visible_row);
inline constexpr int smallest_group = 4;
inline constexpr int surely_one_group = 2 * smallest_group - 1;
inline constexpr int points_per_puyo = 10;

/// The three bits of each Cell. Garbage is the low bit alone, so a cell with either of the others is coloured.
template <Layout Set>
struct Planes {
    Set low, middle, high;
};

/// Which visible puyos have a neighbour of their own colour on each side. One such set serves all five colours.
template <Layout Set>
struct Joins {
    Set down, right, up, left;

    HWY_INLINE Joins(const Set& to_down, const Set& to_right, const Set& to_up, const Set& to_left)
        : down(to_down), right(to_right), up(to_up), left(to_left) {}

    explicit HWY_INLINE Joins(const Planes<Set>& board) {
        const auto& [low, middle, high] = board;
        const Set coloured = (middle | high) & in_every_column<Set>(visible_rows);
        down = without(without(coloured, low ^ from_below(low)),
                       (middle ^ from_below(middle)) | (high ^ from_below(high)));
        right = without(without(coloured, low ^ low.from_right()),
                        (middle ^ middle.from_right()) | (high ^ high.from_right()));
        up = from_above(down);
        left = right.from_left();
    }

    /// The puyos that are joined to one of `cells`.
    [[nodiscard]] HWY_INLINE Set next_to(const Set& cells) const {
        return ((from_below(cells) & down) | (from_above(cells) & up)) |
               ((cells.from_right() & right) | (cells.from_left() & left));
    }

    /// Only the joins that lead to one of `cells`.
    [[nodiscard]] HWY_INLINE Joins towards(const Set& cells) const {
        return {from_below(cells) & down, cells.from_right() & right, from_above(cells) & up, cells.from_left() & left};
    }

    /// The puyos that have one join or more, two or more, and three or more.
    [[nodiscard]] HWY_INLINE Set any() const { return (down | up) | (right | left); }
    [[nodiscard]] HWY_INLINE Set two() const { return ((up & down) | (left & right)) | ((up | down) & (left | right)); }
    [[nodiscard]] HWY_INLINE Set three() const {
        return ((up & down) & (left | right)) | ((left & right) & (up | down));
    }

    /// A group has four puyos or more exactly if one of them has three joins, or two joined ones have two each. These
    /// are such puyos; every other puyo of their groups is next to one.
    [[nodiscard]] HWY_INLINE Set cores() const { return three() | (two() & next_to(two())); }

    /// The puyos that pop.
    [[nodiscard]] HWY_INLINE Set groups() const {
        if constexpr (std::is_same_v<Set, ManyBoards>) return cores() | next_to(cores());
        // The same without waiting for the cores: more instructions, but a lone chain takes as long as its longest line
        // of dependent ones.
        const Joins to_two = towards(two());
        const Joins to_pair = to_two.towards(to_two.any());
        const Set round_three = three() | next_to(three());
        return ((to_pair.down | round_three) | to_pair.up) | (to_pair.right | to_pair.left);
    }

    /// Euler's formula: puyos, less joins, plus squares. It is one too low for each ring round other cells.
    [[nodiscard]] HWY_INLINE typename Set::Number fewest_groups(const Set& groups, typename Set::Number puyos) const {
        const Set upright = down & groups, sideways = right & groups;
        const Set squares = (upright & upright.from_right()) & sideways;
        return puyos - upright.count() - without(sideways, squares).count();
    }

    /// The whole groups that `cells` belong to.
    [[nodiscard]] HWY_INLINE Set flood(Set cells) const {
        while (true) {
            // The carry of a sum runs down a whole stretch of joins at once.
            Set grown = cells | ((down + (cells & down)) ^ down);
            grown = grown | next_to(grown);
            cells = grown | next_to(grown);
            if ((cells ^ grown).is_empty()) return cells;
        }
    }
};

/// Some coloured puyos as red, green, blue and yellow. Purple, which few games have, goes with red.
template <Layout Set>
struct ByColour {
    Set of[4];

    HWY_INLINE ByColour(const Planes<Set>& board, const Set& cells)
        : of{without(cells, board.low) & board.middle, (cells & board.low) & board.middle,
             without(without(cells, board.low), board.middle), without(cells & board.low, board.middle)} {}
};

template <Layout Set>
HWY_INLINE typename Set::Number count_colours(const Planes<Set>& board, const Set& groups) {
    const auto [red_or_purple, green, blue, yellow] = ByColour(board, groups).of;
    return without(red_or_purple, board.high).one_if_any() + green.one_if_any() + blue.one_if_any() +
           yellow.one_if_any() + (red_or_purple & board.high).one_if_any();
}

template <Layout Set>
HWY_INLINE typename Set::Number group_bonus(typename Set::Number size) {
    alignas(16) static constexpr Table by_size{0, 0, 0, 0, 0, 2, 3, 4, 5, 6, 7, 10, 10, 10, 10, 10};
    return Set::look_up(by_size, size);
}

/// The colour bonus and the group bonuses of `groups`, which hold `puyos` puyos. For `surely_one_group` or fewer, which
/// most links pop, `group_bonus` alone gives the same far sooner.
template <Layout Set>
HWY_INLINE typename Set::Number full_bonus(const Planes<Set>& board, const Joins<Set>& joins, Set groups,
                                           typename Set::Number puyos) {
    alignas(16) static constexpr Table by_colours{0, 0, 3, 6, 12, 24};
    auto bonus = Set::look_up(by_colours, count_colours(board, groups));
    // Each flood finds a group of every colour, until the rest is one group, or is groups of four with at most one puyo
    // to spare.
    const auto four = Set::number(smallest_group);
    auto spare = puyos - joins.fewest_groups(groups, puyos) * four;
    while (Set::any_above(puyos, surely_one_group) && Set::any_above(spare, 1)) {
        const auto [red, green, blue, yellow] = ByColour(board, groups).of;
        const Set found =
            joins.flood((red.first_cell() | green.first_cell()) | (blue.first_cell() | yellow.first_cell()));
        HWY_UNROLL(4)
        for (const Set& group : ByColour(board, found).of) {
            const auto size = group.count();
            bonus = bonus + group_bonus<Set>(size);
            puyos = puyos - size;
            spare = spare + four - Set::at_least(size, smallest_group);
        }
        groups = groups ^ found;
    }
    return bonus + group_bonus<Set>(Set::smaller(puyos, spare + four));
}

/// A link's points, in tens. A board holds too few puyos to reach the game's limits on power and on the multiplier, and
/// a whole chain's tens fit 16 bits.
template <Layout Set>
HWY_INLINE typename Set::Number tens_of(typename Set::Number link, typename Set::Number puyos,
                                        typename Set::Number bonus) {
    // Power is 0, 8, 16, 32, and then 32 more each link.
    alignas(16) static constexpr Table early_power{0, 0, 8, 16, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32};
    const auto late_links = Set::at_least(link, 4) - Set::number(4);
    const auto power = Set::look_up(early_power, link) + late_links * Set::number(32);
    return puyos * Set::at_least(power + bonus, 1);
}

/// `groups` and the visible garbage that touches them.
template <Layout Set>
HWY_INLINE Set with_garbage(const Planes<Set>& board, const Set& groups) {
    const Set garbage = without(board.low & in_every_column<Set>(visible_rows), board.middle | board.high);
    if (std::is_same_v<Set, OneBoard> && garbage.is_empty()) return groups;  // It shortens a lone chain's path.
    const Set beside = (from_above(groups) | from_below(groups)) | (groups.from_left() | groups.from_right());
    return (groups | garbage) & beside;  // Every puyo of a group is beside another.
}

/// A batch's fall works on 24 vectors. With only 16 registers, a loop over the columns is much faster than spilling.
inline constexpr int unrolled_parts = HWY_ARCH_X86 && HWY_TARGET > HWY_AVX3 ? 1 : board_width;

/// Closes the top holes of every column. The planes must be empty in all of `holes`.
template <int Holes, Layout Set>
HWY_INLINE void close_top_holes(Planes<Set>& board, Set& holes) {
    const auto hidden = hn::Set(typename Set::Tag{}, 1 << hidden_row);
    HWY_UNROLL(unrolled_parts)
    for (int i = 0; i < Set::parts; ++i) {
        auto low = board.low.part[i], middle = board.middle.part[i], high = board.high.part[i], left = holes.part[i];
        HWY_UNROLL(4)
        for (int closed = 0; closed < Holes; ++closed) {
            // Subtracting sets the rows from the hidden one to just above the top hole, and leaves the other holes.
            // Adding a stretch of bits to itself moves it one row down.
            const auto above = hn::SaturatedSub(left, hidden);
            left = left & above;
            low = low + (low & above);
            middle = middle + (middle & above);
            high = high + (high & above);
        }
        board.low.part[i] = low;
        board.middle.part[i] = middle;
        board.high.part[i] = high;
        holes.part[i] = left;
    }
}

/// Empties `holes`, and lets what is above them fall.
template <Layout Set>
HWY_INLINE void collapse(Planes<Set>& board, Set holes) {
    board = {without(board.low, holes), without(board.middle, holes), without(board.high, holes)};
    // Most links take three puyos or fewer from a column, and a test costs more than a wasted round. A batch waits
    // for the worst of its boards.
    constexpr int extra = std::is_same_v<Set, ManyBoards> ? 1 : 0;
    close_top_holes<3 + extra>(board, holes);
    while (!holes.is_empty()) close_top_holes<1 + extra>(board, holes);
}
}  // namespace subpixel::puyo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
