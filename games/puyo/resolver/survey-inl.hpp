// Measures many boards, one in each lane.
#if defined(SUBPIXEL_PUYO_SURVEY) == defined(HWY_TARGET_TOGGLE)
#ifdef SUBPIXEL_PUYO_SURVEY
#undef SUBPIXEL_PUYO_SURVEY
#else
#define SUBPIXEL_PUYO_SURVEY
#endif

#include "resolver/link-inl.hpp"
#include "resolver/transpose-inl.hpp"
#include "subpixel/puyo/state.hpp"
#include "subpixel/puyo/survey.hpp"

HWY_BEFORE_NAMESPACE();
namespace subpixel::puyo::HWY_NAMESPACE {
/// Fills in a survey for one vector of boards.
class Surveyor {
public:
    HWY_INLINE Surveyor(const Board* const* boards, Survey& survey, std::size_t first)
        : board_{gather(boards, 0), gather(boards, 1), gather(boards, 2)}, survey_(survey), first_(first) {}

    HWY_NOINLINE void measure_colours() {
        const Joins joins(board_);
        const ManyBoards coloured = board_.middle | board_.high;
        const auto lower = raised(board_), lowest = raised(lower);
        put(Survey::stacked, joins.down.count());
        put(Survey::side_by_side, joins.right.count());
        put(Survey::diagonal, count_alike_beside(lower));
        put(Survey::one_between, count_alike(lowest));
        put(Survey::knights_move, count_alike_beside(lowest));
        put(Survey::triples, joins.two().count());
        put(Survey::loners, without(coloured & in_every_column<ManyBoards>(visible_rows), joins.any()).count());
        put(Survey::garbage, without(board_.low, coloured).count());
        put(Survey::puyos, filled().count());
    }

    HWY_NOINLINE void measure_outline() {
        const ManyBoards stacks = filled() & in_every_column<ManyBoards>(falling_rows);
        Vector height[board_width];
        Vector sum = number(0), squares = sum, steps = sum, cliffs = sum;
        for (int x = 0; x < board_width; ++x) {
            height[x] = hn::PopulationCount(stacks.part[x]);
            put(survey_.heights[x], height[x]);
            sum = sum + height[x];
            squares = squares + height[x] * height[x];
            if (x == 0) continue;
            const Vector step = hn::Max(height[x], height[x - 1]) - hn::Min(height[x], height[x - 1]);
            steps = steps + step;
            cliffs = cliffs + hn::SaturatedSub(step, number(2));
        }
        const ManyBoards lost = without(without(in_every_column<ManyBoards>(visible_rows), stacks), open_columns());
        put(Survey::outer_height, height[0] + height[5]);
        put(Survey::inner_height, height[1] + height[4]);
        put(Survey::left_height, height[0] + height[1] + height[2]);
        put(Survey::steps, steps);
        put(Survey::cliffs, cliffs);
        put(Survey::unevenness, hn::ShiftRight<3>(squares * number(board_width) - sum * sum));
        put(Survey::spawn_height, hn::SaturatedSub(height[spawn_x], number(9)));
        put(Survey::walled_off, lost.count());
        put(Survey::ghosts, (filled() ^ stacks).count());
    }

    HWY_NOINLINE void find_triggers() {
        const auto& [low, middle, high] = board_;
        const Joins joins(board_);
        const ManyBoards visible = in_every_column<ManyBoards>(visible_rows);
        const ManyBoards stacks = (filled() & visible) | in_every_column<ManyBoards>(1 << board_height);
        const ManyBoards landing = without(from_below(stacks), stacks) & visible & open_columns();
        const ManyBoards in_twos = joins.any(), in_threes = joins.two() | joins.next_to(joins.two());
        const ManyBoards odd = low & visible, even = without(visible, low);
        const ManyBoards colours[colour_count] = {without(even & middle, high), odd & middle,
                                                  without(even & high, middle), odd & high, even & middle & high};
        for (int colour = 0; colour < colour_count; ++colour) {
            const ManyBoards& own = colours[colour];
            put(survey_.triggers[colour], triggers_of(own, own & in_twos, own & in_threes, landing));
        }
    }

private:
    static HWY_INLINE Vector number(int value) { return ManyBoards::number(value); }
    static HWY_INLINE ManyBoards beside(const ManyBoards& cells) { return cells.from_left() | cells.from_right(); }

    static HWY_INLINE Planes<ManyBoards> raised(const Planes<ManyBoards>& board) {
        return {from_below(board.low), from_below(board.middle), from_below(board.high)};
    }

    /// A new puyo has at most three neighbours, and cannot touch a group of two twice. So it is enough to know which
    /// of them are in groups of one, of two or more, and of three.
    static HWY_INLINE Vector triggers_of(const ManyBoards& ones, const ManyBoards& twos, const ManyBoards& threes,
                                         const ManyBoards& landing) {
        const ManyBoards under = from_below(ones), one_side = beside(ones);
        const ManyBoards both_sides = ones.from_left() & ones.from_right();
        const ManyBoards touches_twice = both_sides | (one_side & under);
        const ManyBoards touches_a_two = beside(twos) | from_below(twos);
        const ManyBoards by_one =
            landing & (beside(threes) | from_below(threes) | (both_sides & under) | (touches_twice & touches_a_two));
        const ManyBoards with_upper =
            from_above(both_sides | beside(twos)) | (from_above(one_side) & (one_side | under));
        const ManyBoards by_two = without(landing, by_one | in_every_column<ManyBoards>(1 << top_visible_row)) &
                                  (touches_twice | touches_a_two | with_upper);
        Vector bits = number(0);
        HWY_UNROLL(6)
        for (int x = board_width - 1; x >= 0; --x) {
            bits = bits + bits + hn::Min(by_one.part[x], number(1)) +
                   hn::ShiftLeft<Survey::two_puyos>(hn::Min(by_two.part[x], number(1)));
        }
        return bits;
    }

    [[nodiscard]] HWY_INLINE ManyBoards filled() const { return board_.low | board_.middle | board_.high; }

    /// Every cell of the columns that a pair can get to without climbing over a full one.
    [[nodiscard]] HWY_INLINE ManyBoards open_columns() const {
        const ManyBoards tops = filled() & in_every_column<ManyBoards>(1 << top_visible_row);
        ManyBoards open = in_every_column<ManyBoards>(0xFFFF);
        open.part[0] = hn::IfThenElseZero(tops.part[1] == number(0), open.part[1]);
        open.part[4] = hn::IfThenElseZero(tops.part[3] == number(0), open.part[3]);
        open.part[5] = hn::IfThenElseZero(tops.part[4] == number(0), open.part[4]);
        return open;
    }

    /// The coloured puyos that `other` has in the same cell.
    [[nodiscard]] HWY_INLINE Vector count_alike(const Planes<ManyBoards>& other) const {
        const auto& [low, middle, high] = board_;
        return without(middle | high, (low ^ other.low) | (middle ^ other.middle) | (high ^ other.high)).count();
    }

    [[nodiscard]] HWY_INLINE Vector count_alike_beside(const Planes<ManyBoards>& other) const {
        return count_alike({other.low.from_left(), other.middle.from_left(), other.high.from_left()}) +
               count_alike({other.low.from_right(), other.middle.from_right(), other.high.from_right()});
    }

    HWY_INLINE void put(Survey::Row& row, Vector values) const { hn::StoreU(values, ManyBoards::Tag{}, &row[first_]); }
    HWY_INLINE void put(Survey::Measure measure, Vector values) const { put(survey_.measures[measure], values); }

    Planes<ManyBoards> board_;
    Survey& survey_;
    std::size_t first_;
};

inline void survey_boards(std::span<const Board* const, Survey::most_boards> boards, Survey& survey,
                          bool colours_only) {
    for (std::size_t first = 0; first < boards.size(); first += lanes) {
        Surveyor surveyor(&boards[first], survey, first);
        surveyor.measure_colours();
        if (colours_only) continue;
        surveyor.measure_outline();
        surveyor.find_triggers();
    }
}
}  // namespace subpixel::puyo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
