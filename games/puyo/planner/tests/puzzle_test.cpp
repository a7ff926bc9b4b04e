#include "subpixel/puyo/puzzle.hpp"

#include <set>

#include "subpixel/testing/support.hpp"
#include "tests/fixtures.hpp"

namespace subpixel::puyo {
namespace {
using Line = std::vector<Placement>;

Position puzzle_of(std::string_view board, std::string_view pairs, std::string_view goal) {
    Position position{parse_board(board), {}, parse_goal(goal)};
    for (const std::string& pair : split_keys(pairs)) position.moves.push_back({parse_pair(pair)});
    return position;
}

/// One link, as flood fills see it.
struct PlainLink {
    std::vector<std::pair<Cell, int>> groups;
    int garbage = 0;
};

/// Every sequence of placements, with no bounds, no memory and no resolver.
class BruteForce {
public:
    explicit BruteForce(const Position& position) : moves_(position.moves) { play(position.board, {}, {}); }

    /// In the order that `Solutions::listed` promises.
    [[nodiscard]] std::vector<Line> solutions(const Goal& goal) const {
        std::vector<Line> found;
        for (const Ending& ending : endings_) {
            const bool is_over = !found.empty() && found.back().size() < ending.line.size() &&
                                 std::equal(found.back().begin(), found.back().end(), ending.line.begin());
            if (!is_over && meets(goal, ending)) found.push_back(ending.line);
        }
        std::stable_sort(found.begin(), found.end(), [](const Line& a, const Line& b) { return a.size() < b.size(); });
        return found;
    }

    /// A goal that one of the sequences meets, or nearly.
    [[nodiscard]] Goal some_goal(Measure measure, bool exactly, std::mt19937& random) const {
        Goal goal{measure, 1, exactly};
        const bool needs_colour = measure == Measure::groups || measure == Measure::group_size;
        if (has_subject(measure)) goal.subject = goal_subjects[random() % goal_subjects.size()];
        if (needs_colour && goal.subject == kind_of(Cell::garbage)) goal.subject = every_puyo;
        // The largest of a few samples is near the bounds, which is where they could be wrong.
        for (unsigned samples = endings_.empty() ? 0 : 1 + random() % 30; samples > 0; --samples) {
            for (const int amount : amounts(goal, endings_[random() % endings_.size()]))
                goal.number = std::clamp(amount, goal.number, largest_goal_number);
        }
        return goal;
    }

private:
    /// A sequence whose last move pops.
    struct Ending {
        Line line;
        std::vector<PlainLink> chain, history;
        Kinds left = 0;
    };
    using Grid = std::array<std::array<Cell, board_height>, board_width>;
    using Spot = std::pair<int, int>;

    static std::array<Spot, 4> around(Spot at) {
        const auto [x, y] = at;
        return {{{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}};
    }
    static bool take(Grid& grid, Spot at, Cell cell) {
        const auto [x, y] = at;
        if (x < 0 || x >= board_width || y < top_visible_row || y > bottom_row || grid[x][y] != cell) return false;
        grid[x][y] = Cell::empty;
        return true;
    }

    static PlainLink pop(Grid& grid) {
        PlainLink link;
        Grid unseen = grid;
        std::vector<Spot> group;
        for (int i = 0; i < board_width * board_height; ++i) {
            const Spot start{i % board_width, i / board_width};
            const Cell colour = unseen[start.first][start.second];
            if (!is_coloured(colour) || !take(unseen, start, colour)) continue;
            group.assign(1, start);
            for (std::size_t next = 0; next < group.size(); ++next) {
                for (const Spot& spot : around(group[next])) {
                    if (take(unseen, spot, colour)) group.push_back(spot);
                }
            }
            if (group.size() < 4) continue;
            link.groups.emplace_back(colour, static_cast<int>(group.size()));
            for (const Spot& member : group) {
                take(grid, member, colour);
                for (const Spot& spot : around(member)) link.garbage += int{take(grid, spot, Cell::garbage)};
            }
        }
        return link;
    }

    static Ending resolve_plainly(Board& board) {
        Grid grid{};
        for (int i = 0; i < board_width * board_height; ++i)
            grid[i % board_width][i / board_width] = board.at(i % board_width, i / board_width);
        Ending ending;
        for (PlainLink link = pop(grid); !link.groups.empty(); link = pop(grid)) {
            ending.chain.push_back(link);
            for (auto& column : grid) {
                const auto under_ghost = column.rend() - hidden_row;
                std::fill(std::remove(column.rbegin(), under_ghost, Cell::empty), under_ghost, Cell::empty);
            }
        }
        for (int i = board_width; i < board_width * board_height && !ending.chain.empty(); ++i) {
            board.set(i % board_width, i / board_width, grid[i % board_width][i / board_width]);
            ending.left |= kind_of(grid[i % board_width][i / board_width]);
        }
        return ending;
    }

    void play(const Board& board, const Line& before, const std::vector<PlainLink>& history) {
        const Pair pair = moves_[before.size()].pair;
        const std::vector<Placement> reachable = list_placements(board);
        for (const Placement placement : reachable) {
            const Placement twin{static_cast<std::int8_t>(placement.x + child_dx(placement.rotation)),
                                 turned(placement.rotation, 2)};
            if (pair.axis == pair.child && placement.rotation >= Rotation::down &&
                std::find(reachable.begin(), reachable.end(), twin) != reachable.end()) {
                continue;
            }
            Board after = board;
            place(after, pair, placement);
            Ending ending = resolve_plainly(after);
            ending.line = before;
            ending.line.push_back(placement);
            ending.history = history;
            ending.history.insert(ending.history.end(), ending.chain.begin(), ending.chain.end());
            if (!ending.chain.empty()) endings_.push_back(ending);
            if (ending.line.size() < moves_.size() && after.at(spawn_x, spawn_y) == Cell::empty)
                play(after, ending.line, ending.history);
        }
    }

    static std::vector<int> amounts_in(const Goal& goal, std::span<const PlainLink> links) {
        std::set<Cell> colours;
        std::vector<int> sizes;
        int puyos = 0;
        for (const PlainLink& link : links) {
            if ((goal.subject & kind_of(Cell::garbage)) != 0) puyos += link.garbage;
            for (const auto& [colour, size] : link.groups) {
                if ((goal.subject & kind_of(colour)) == 0) continue;
                colours.insert(colour);
                sizes.push_back(size);
                puyos += size;
            }
        }
        if (goal.measure == Measure::group_size) return sizes;
        if (goal.measure == Measure::groups) return {static_cast<int>(sizes.size())};
        return {has_subject(goal.measure) ? puyos : static_cast<int>(colours.size())};
    }

    /// The goal is met if any of these is right.
    static std::vector<int> amounts(const Goal& goal, const Ending& ending) {
        if (goal.measure == Measure::links) return {static_cast<int>(ending.chain.size())};
        if (goal.measure >= Measure::total_colours) return amounts_in(goal, ending.history);
        std::vector<int> all;
        for (const PlainLink& link : ending.chain) {
            for (const int amount : amounts_in(goal, {&link, 1})) all.push_back(amount);
        }
        return all;
    }

    static bool meets(const Goal& goal, const Ending& ending) {
        if ((ending.left & goal.clears) != 0) return false;
        const std::vector<int> all = amounts(goal, ending);
        return std::any_of(all.begin(), all.end(),
                           [&](int amount) { return goal.exactly ? amount == goal.number : amount >= goal.number; });
    }

    std::vector<Move> moves_;
    std::vector<Ending> endings_;  ///< In depth-first order.
};

/// Low boards get three pairs. Those that reach the top, where moves are blocked and puyos are lost, get two.
Position random_puzzle(std::mt19937& random, int round) {
    const bool is_tall = round % 4 != 0;
    const unsigned colours = 2 + random() % 3, first = random() % 5;
    const auto colour = [&] {
        return static_cast<Cell>(static_cast<unsigned>(Cell::red) + (first + random() % colours) % 5);
    };
    Position position;
    for (int x = 0; x < board_width; ++x) {
        const int base = round % 4 == 1 ? 9 : 0;
        const int height = std::min<int>(base + random() % (is_tall ? 5 : 3), x == spawn_x ? 11 : 13);
        for (int level = 0; level < height; ++level)
            position.board.set(x, bottom_row - level, level < base || random() % 8 == 0 ? Cell::garbage : colour());
    }
    resolve(position.board);
    for (int turn = 0; turn < (is_tall ? 2 : 3); ++turn) position.moves.push_back({{colour(), colour()}});
    return position;
}

/// One of each of the 17 kinds.
std::vector<Goal> random_goals(const BruteForce& brute_force, std::mt19937& random) {
    const auto subject = [&] { return goal_subjects[random() % goal_subjects.size()]; };
    std::vector<Goal> goals{{.clears = subject()}};
    for (const bool exactly : {false, true}) {
        goals.push_back({Measure::links, static_cast<int>(1 + random() % 2), exactly, every_puyo, subject()});
        for (int measure = 0; measure <= static_cast<int>(Measure::total_puyos); ++measure)
            goals.push_back(brute_force.some_goal(static_cast<Measure>(measure), exactly, random));
    }
    return goals;
}

void expect_solutions(const Position& position, const std::vector<Line>& expected, const Resolver& resolver) {
    SCOPED_TRACE(to_string(position.board) + ' ' + to_string(*position.goal) + ' ' + std::string(resolver.name));
    const Solutions all = find_solutions(position, {.most_listed = 20'000, .resolver = &resolver});
    EXPECT_EQ(all.count, expected.size());
    EXPECT_TRUE(all.listed == expected);
    // Without a list, boards that have solutions are skipped too.
    EXPECT_EQ(find_solutions(position, {.most_listed = 0, .resolver = &resolver}).count, expected.size());
    const Solutions shortest = shortest_solution(position);
    ASSERT_EQ(shortest.listed.empty(), expected.empty());
    if (expected.empty()) return;
    EXPECT_EQ(shortest.listed[0].size(), expected[0].size());
    Position played = position;
    for (std::size_t turn = 0; turn < shortest.listed[0].size(); ++turn) {
        EXPECT_FALSE(is_solved(played));
        played.moves[turn].placement = shortest.listed[0][turn];
    }
    EXPECT_TRUE(is_solved(played));
}

TEST(Puzzles, AgreeWithBruteForceOnEveryKindOfGoalAndEveryResolver) {
    std::mt19937 random(19);
    std::array<int, 17> solvable{};
    for (int round = 0; round < 16; ++round) {
        Position position = random_puzzle(random, round);
        const BruteForce brute_force(position);
        const std::vector<Goal> goals = random_goals(brute_force, random);
        for (std::size_t kind = 0; kind < goals.size(); ++kind) {
            position.goal = goals[kind];
            const std::vector<Line> expected = brute_force.solutions(goals[kind]);
            solvable.at(kind) += int{!expected.empty()};
            expect_solutions(position, expected, resolvers()[(round / 4 + kind) % resolvers().size()]);
        }
    }
    for (const int count : solvable) EXPECT_GE(count, 3);
}

TEST(Puzzles, APuyoLeftInTheTopRowNeedNotBeCleared) {
    // The only blue can never pop, but it can be left on top of the fourth column.
    Position position{towers({9, 9, 11, 12, 9, 9}), {{parse_pair("GB")}, {parse_pair("RR")}}, parse_goal("clear blue")};
    for (const int y : {5, 6}) position.board.set(1, y, Cell::red);
    const std::vector<Line> expected = BruteForce(position).solutions(*position.goal);
    ASSERT_FALSE(expected.empty());
    expect_solutions(position, expected, best_resolver());
}

TEST(Puzzles, ACountThatIsStoppedDoesNotClaimUniqueness) {
    const std::atomic<bool> cancel = true;
    const Position hard = puzzle_of("......", "RG BY RG BY RG BY RG BY", "chain at least 4");
    for (const Solutions& stopped :
         {find_solutions(hard, {}, {.cancel = &cancel}), find_solutions(hard, {.seconds = 0})}) {
        EXPECT_FALSE(stopped.exhaustive);
        EXPECT_EQ(stopped.is_unique(), std::nullopt);
    }
}

TEST(Puzzles, TooFewPuyosAreSeenWithoutASearch) {
    const Solutions none = find_solutions(puzzle_of("P.....", "RG BY RG BY RG BY RG BY", "clear all"), {.seconds = 0});
    EXPECT_TRUE(none.exhaustive);
    EXPECT_EQ(none.is_unique(), false);
}

TEST(Puzzles, ThePlanLeavesOutWhatNoInputReachesButTheCountDoesNot) {
    Position position{towers({8, 12, 10, 11, 10, 10}), {{parse_pair("GB")}, {parse_pair("RR")}}, Goal{.number = 1}};
    for (const int y : {4, 5}) position.board.set(0, y, Cell::red);
    const PuzzleAnswer answer = solve_puzzle(position, rules_with({"crossing_limit=1", "has_quick_turn=false"}));
    EXPECT_FALSE(answer.plan.found);
    EXPECT_GT(answer.solutions->count, 0);
    EXPECT_EQ(answer.solutions->count, find_solutions(position).count);
}

TEST(Goals, AreReadAsPeopleTypeThemAndDescribed) {
    EXPECT_EQ(parse_goal("  Total  COLORS\tat least 3\r\n"), (Goal{Measure::total_colours, 3}));
    EXPECT_EQ(describe(parse_goal("puyos at least 6 of green")), "Pop at least 6 green puyos at once");
    EXPECT_EQ(describe(parse_goal("chain exactly 1 and clear colours")),
              "Set off a chain of exactly 1 link that clears every coloured puyo");
    const std::vector<std::pair<std::string, std::string>> causes{{"", "one of chain"},
                                                                  {"chain 4", "at least, exactly"},
                                                                  {"chain exactly 64", "0 to 63"},
                                                                  {"clear pink", "'pink'"},
                                                                  {"clear all now", "nothing more"},
                                                                  {"chain exactly 2 of red", "subject"},
                                                                  {"puyos exactly 4 and clear all", "only a chain"}};
    for (const auto& cause : causes)
        EXPECT_TRUE(testing::contains(testing::error_of([&] { parse_goal(cause.first); }), cause.second));
}
}  // namespace
}  // namespace subpixel::puyo
