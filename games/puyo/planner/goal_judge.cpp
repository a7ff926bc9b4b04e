#include "goal_judge.hpp"

#include "timing.hpp"

namespace subpixel::puyo {
namespace {
constexpr std::array goal_colours{Cell::red, Cell::green, Cell::blue, Cell::yellow, Cell::purple};

/// Cells as two words, of four columns and of two.
struct CellWords {
    std::uint64_t left = 0, right = 0;

    static CellWords of(const Cells& cells) {
        const auto& c = cells.columns;
        using Word = std::uint64_t;
        return {c[0] | Word{c[1]} << 16 | Word{c[2]} << 32 | Word{c[3]} << 48, c[4] | Word{c[5]} << 16};
    }

    friend CellWords operator&(CellWords a, CellWords b) { return {a.left & b.left, a.right & b.right}; }
    friend CellWords operator|(CellWords a, CellWords b) { return {a.left | b.left, a.right | b.right}; }
    friend CellWords operator~(CellWords a) { return {~a.left, ~a.right}; }
    friend bool operator==(CellWords, CellWords) = default;

    [[nodiscard]] bool any() const { return (left | right) != 0; }
    [[nodiscard]] int count() const { return std::popcount(left) + std::popcount(right); }
    [[nodiscard]] ColumnCounts by_column() const {
        // Sums of 2, 4, 8 and then 16 bits, side by side.
        const auto sums = [](std::uint64_t bits) {
            bits -= bits >> 1 & 0x5555'5555'5555'5555;
            bits = (bits & 0x3333'3333'3333'3333) + (bits >> 2 & 0x3333'3333'3333'3333);
            bits = (bits + (bits >> 4)) & 0x0F0F'0F0F'0F0F'0F0F;
            return bits + (bits >> 8);
        };
        const auto byte = [](std::uint64_t bits) { return static_cast<std::uint8_t>(bits); };
        const std::uint64_t a = sums(left), b = sums(right);
        return {byte(a), byte(a >> 16), byte(a >> 32), byte(a >> 48), byte(b), byte(b >> 16)};
    }
    [[nodiscard]] CellWords first() const {
        return left != 0 ? CellWords{left & (0 - left), 0} : CellWords{0, right & (0 - right)};
    }
    /// With their neighbours, some of which are off the board.
    [[nodiscard]] CellWords grown() const {
        return {left | left << 1 | left >> 1 | left << 16 | left >> 16 | right << 48,
                right | right << 1 | right >> 1 | right << 16 | right >> 16 | left >> 48};
    }
};

constexpr std::uint64_t top_of_each_column = 0x0001'0001'0001'0001;
constexpr CellWords under_ghost_row{~top_of_each_column, ~top_of_each_column};

CellWords cells_holding(const Board& board, Cell cell) {
    const auto plane = [&](int bit) {
        const CellWords words = CellWords::of(board.planes[bit]);
        return (static_cast<unsigned>(cell) >> bit & 1U) != 0 ? words : ~words;
    };
    return plane(0) & plane(1) & plane(2);
}

CellWords cells_among(const Board& board, Kinds kinds) {
    const CellWords coloured = CellWords::of(board.planes[1]) | CellWords::of(board.planes[2]);
    if (kinds == every_puyo) return coloured | CellWords::of(board.planes[0]);
    if (kinds == every_colour) return coloured;
    return kinds == 0 ? CellWords{} : cells_holding(board, static_cast<Cell>(std::countr_zero(kinds)));
}

bool is_among(Cell cell, Kinds kinds) { return (kind_of(cell) & kinds) != 0; }

int puyos_removed(Kinds kinds, const Board& before, Pair pair, const Board& after) {
    return cells_among(before, kinds).count() + int{is_among(pair.axis, kinds)} + int{is_among(pair.child, kinds)} -
           cells_among(after, kinds).count();
}

/// Takes one whole group out of `cells`, and gives its size.
int take_group(CellWords& cells) {
    CellWords group = cells.first();
    for (CellWords smaller; smaller != group;) {
        smaller = group;
        group = group.grown() & cells;
    }
    cells = cells & ~group;
    return group.count();
}
}  // namespace

GoalJudge::Tally GoalJudge::tally_after(Tally tally, const Board& before, Pair pair, const Outcome& outcome) const {
    if (goal_.measure == Measure::total_puyos) return tally + puyos_removed(goal_.subject, before, pair, outcome.board);
    if (goal_.measure != Measure::total_colours) return tally;
    for (const Cell colour : goal_colours) {
        if (!is_among(colour, tally) && puyos_removed(kind_of(colour), before, pair, outcome.board) >= puyos_to_pop)
            tally |= kind_of(colour);
    }
    return tally;
}

bool GoalJudge::is_met_by_chain(Tally tally, const Board& before, Pair pair, const Outcome& outcome) const {
    switch (goal_.measure) {
        case Measure::links:
            return is_right(outcome.chain.links) && !(cells_among(outcome.board, goal_.clears) & under_ghost_row).any();
        case Measure::total_colours:
            return is_right(std::popcount(tally_after(tally, before, pair, outcome)));
        case Measure::total_puyos:
            return is_right(tally_after(tally, before, pair, outcome));
        default:
            return is_met_by_a_link(before, pair, outcome);
    }
}

bool GoalJudge::is_met_by_a_link(const Board& before, Pair pair, const Outcome& outcome) const {
    // Few chains remove enough puyos to be worth playing again, a link at a time.
    const bool counts_fours = goal_.measure == Measure::colours || goal_.measure == Measure::groups;
    const int needed = goal_.number * (counts_fours ? puyos_to_pop : 1) + (outcome.chain.links - 1) * puyos_to_pop;
    if (puyos_removed(every_puyo, before, pair, outcome.board) < needed) return false;

    Board board = before;
    place(board, pair, outcome.placement);
    for (int link = 1; link <= outcome.chain.links; ++link) {
        const Pop pop = resolver_.find_pop(board, link);
        if (is_met_by_pop(board, pop)) return true;
        remove(board, pop.cells);
        resolver_.settle(board);
    }
    return false;
}

bool GoalJudge::is_met_by_pop(const Board& board, const Pop& pop) const {
    const CellWords popped = CellWords::of(pop.cells) & cells_among(board, goal_.subject);
    if (goal_.measure == Measure::puyos) return is_right(popped.count());
    int found = 0;
    for (const Cell colour : goal_colours) {
        CellWords cells = popped & cells_holding(board, colour);
        if (goal_.measure == Measure::colours) {
            found += int{cells.any()};
            continue;
        }
        for (; cells.any(); ++found) {
            if (is_right(take_group(cells)) && goal_.measure == Measure::group_size) return true;
        }
    }
    return goal_.measure != Measure::group_size && is_right(found);
}

bool GoalJudge::could_measure_up(Tally tally, const Census& supply) const {
    Kinds colours = 0;
    int fours = 0, largest = 0;
    int puyos = is_among(Cell::garbage, goal_.subject) ? supply[static_cast<std::size_t>(Cell::garbage)] : 0;
    for (const Cell colour : goal_colours) {
        const int count = supply[static_cast<std::size_t>(colour)];
        if (count < puyos_to_pop) continue;
        colours |= kind_of(colour);
        if (!is_among(colour, goal_.subject)) continue;
        fours += count / puyos_to_pop;
        puyos += count;
        largest = std::max(largest, count);
    }
    const auto spans = [this](int least, int most) {
        return most >= goal_.number && (!goal_.exactly || least <= goal_.number);
    };
    if (colours == 0) return false;
    switch (goal_.measure) {
        case Measure::links:
            return spans(1, fours);
        case Measure::colours:
            return spans(1, std::popcount(colours));
        case Measure::puyos:
            return spans(0, puyos);
        case Measure::groups:
            return spans(0, fours);
        case Measure::group_size:
            return spans(puyos_to_pop, largest);
        case Measure::total_colours:
            return spans(std::popcount(tally), std::popcount(tally | colours));
        case Measure::total_puyos:
            break;
    }
    return spans(tally, tally + puyos);
}

std::size_t GoalJudge::horizon(Tally tally, const Board& board, std::span<const Move> moves) {
    std::array<ColumnCounts, cell_letters.size()> columns{};
    Census on_board{}, to_come{};
    for (std::size_t cell = 1; cell < columns.size(); ++cell) {
        const CellWords cells = cells_holding(board, static_cast<Cell>(cell)) & under_ghost_row;
        if (!cells.any()) continue;
        columns[cell] = cells.by_column();
        for (const int count : columns[cell]) on_board[cell] += count;
    }
    const auto count_pair = [&to_come](const Move& move, int sign) {
        to_come[static_cast<std::size_t>(move.pair.axis)] += sign;
        to_come[static_cast<std::size_t>(move.pair.child)] += sign;
    };
    const int free_rows = std::countr_zero((board.filled_rows() | 1U << board_height) >> hidden_row);
    const bool counts_fours = goal_.measure == Measure::links || goal_.measure == Measure::groups;
    const auto could_end_after = [&](std::size_t played) {
        // Once a column can reach the ghost row, a new puyo can be left there instead of being cleared.
        const bool can_discard = 2 * static_cast<int>(played) > free_rows;
        Census supply = on_board;
        for (const Cell colour : goal_colours) {
            const auto i = static_cast<std::size_t>(colour);
            supply[i] += to_come[i];
            if (supply[i] == 0) continue;
            if (is_among(colour, goal_.clears) && (on_board[i] > 0 || !can_discard) &&
                (supply[i] < puyos_to_pop || unpopped_.fewest(columns[i], to_come[i]) > 0)) {
                return false;
            }
            if (goal_.number > 0)
                supply[i] -= (counts_fours ? beyond_fours_ : unpopped_).fewest(columns[i], to_come[i]);
        }
        return could_measure_up(tally, supply);
    };

    for (const Move& move : moves) count_pair(move, 1);
    std::size_t played = moves.size();
    while (played > 0 && !could_end_after(played)) count_pair(moves[--played], -1);
    return played;
}
}  // namespace subpixel::puyo
