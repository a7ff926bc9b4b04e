#include <map>
#include <unordered_set>
#include <utility>

#include "piece.hpp"
#include "subpixel/puyo/plan.hpp"
#include "subpixel/testing/support.hpp"
#include "tests/fixtures.hpp"

namespace subpixel::puyo {
namespace {
using testing::contains;
using testing::error_of;

constexpr Pair red_green{Cell::red, Cell::green};

Match solo(const Turn& turn) { return {.first = {.board = turn.board, .speed = turn.speed, .pairs = {red_green}}}; }

TEST(Finesse, KeysDoWhatTheySay) {
    for (const Turn& turn :
         {Turn{towers({11, 10, 10, 11, 11, 12}), {}, 0x2500}, Turn{towers({10, 12, 9, 12, 11, 13}), {}, 0x4000},
          Turn{towers({8, 7, 8, 9, 8, 8}), {}, 0xA000}}) {
        for (const Finesse& row : finesse_table(turn)) {
            for (const auto& route : {row.fastest, row.with_bounce}) {
                if (!route) continue;
                Play play(solo(turn));
                const int frames = static_cast<int>(route->keys.size());
                play.press(to_keys(route->keys));
                EXPECT_EQ(frames + play.until(Phase::scan) - 1, route->frames);
                Board expected = turn.board;
                ASSERT_TRUE(place(expected, red_green, row.placement));
                EXPECT_EQ(play.player().board, expected);
            }
        }
    }
}

/// The frames to each placement by any input that locks within `depth` frames, with no bounds and no shortcuts.
std::map<std::size_t, int> fastest_slowly(const Turn& turn, int depth) {
    std::map<std::size_t, int> fastest;
    std::vector<std::pair<Piece, PadMemory>> layer(1);
    for (int frame = 1; frame <= depth; ++frame) {
        std::unordered_set<std::string> seen;
        for (const auto& before : std::exchange(layer, {})) {
            for (unsigned choice = 0; choice < 16; ++choice) {
                const Pad pad = std::array{Pad{}, button::down, button::left, button::right}[choice % 4] |
                                std::array{Pad{}, button::a, button::b, button::c}[choice / 4];
                auto after = before;
                auto& [piece, memory] = after;
                bool released =
                    step_piece(piece, read_pad(memory, pad, turn.rules), turn.speed, turn.board, turn.rules).released;
                if (piece.locked == 0) {
                    if (seen.emplace(reinterpret_cast<const char*>(&after), sizeof after).second)
                        layer.push_back(after);
                    continue;
                }
                int frames = frame;
                for (; !released; ++frames)
                    released = step_piece(piece, {}, turn.speed, turn.board, turn.rules).released;
                const auto [axis, child] = release(piece, turn.board);
                frames += std::max(axis.frames_left, child.frames_left);
                int& best = fastest.emplace(index_of({piece.x, piece.rotation}), frames).first->second;
                best = std::min(best, frames);
            }
        }
    }
    return fastest;
}

TEST(Finesse, NoShortInputIsFaster) {
    constexpr int depth = 5;
    for (const Turn& turn : {Turn{towers({11, 11, 10, 11, 12, 9})}, Turn{towers({11, 12, 10, 12, 11, 11}), {}, 0x4000},
                             Turn{towers({10, 9, 10, 11, 9, 9}), {.crossing_limit = 2}, 0xC000}}) {
        const std::vector<Finesse> table = finesse_table(turn);
        const auto witnessed = fastest_slowly(turn, depth);
        ASSERT_FALSE(witnessed.empty());
        for (const auto& [index, frames] : witnessed) {
            ASSERT_TRUE(table[index].fastest) << to_string(turn.board) << index;
            const Route& route = *table[index].fastest;
            EXPECT_LE(route.frames, frames);
            EXPECT_TRUE(route.keys.size() > depth || route.frames == frames);
        }
    }
}

TEST(Finesse, FindsMotionCancel) {
    const Route route = fastest_route({towers({0, 0, 0, 4, 0, 0})}, {3, Rotation::up}).value();
    EXPECT_EQ(to_keys(route.keys), "D*15 R D*2");
    EXPECT_EQ(route.frames, 20);
    EXPECT_TRUE(route.cancels && route.proved);
    EXPECT_FALSE(fastest_route({towers({0, 13, 0, 0, 0, 0})}, {0, Rotation::up}));
}

int best_score_slowly(const Board& board, std::span<const Move> moves) {
    if (board.at(spawn_x, spawn_y) != Cell::empty) return -1'000'000;
    int best = moves.empty() ? 0 : -1'000'000;
    for (const Placement placement : moves.empty() ? std::vector<Placement>{} : list_placements(board)) {
        Board after = board;
        place(after, moves[0].pair, placement);
        const int score = resolve(after).score;
        best = std::max(best, score + best_score_slowly(after, moves.subspan(1)));
    }
    return best;
}

TEST(Plans, ScoreAsMuchAsBruteForceAndTheirKeysReplay) {
    std::mt19937 random(5);
    for (int played = 0; played < 3;) {
        Position position{random_board(random, 6)};
        resolve(position.board);
        for (std::uint32_t turn = 0; turn < 2; ++turn) {
            position.moves.push_back({{Cell::purple, random() % 2 == 0 ? Cell::purple : Cell::yellow}});
        }
        const int best = best_score_slowly(position.board, position.moves);
        if (best <= 40) continue;
        ++played;
        const Plan plan = find_plan(position, rules_with({"drop_speed_0=0x4000"}));
        EXPECT_EQ(plan.total.score, best) << to_string(position.board);
        EXPECT_TRUE(plan.found && plan.exhaustive && plan.survives);
        Play play(
            {.first = {
                 .board = position.board, .speed = 0x4000, .pairs = {position.moves[0].pair, position.moves[1].pair}}});
        play.press(to_keys(plan.keys));
        EXPECT_EQ(play.player().board, plan.moves.back().after);
        EXPECT_EQ(play.player().turns, 3);
    }
}

TEST(Plans, SolvePuzzlesInTheFewestMoves) {
    Position position{parse_board("G..... R..... RGG..."),
                      {{{Cell::red, Cell::red}}, {{Cell::green, Cell::green}}, {}}};
    const auto moves_for = [&](Goal goal) {
        position.goal = goal;
        return find_plan(position, rules_with({"drop_speed_0=0x8000"})).moves.size();
    };
    EXPECT_EQ(moves_for({.number = 1}), 1);
    EXPECT_EQ(moves_for({.clears = kind_of(Cell::red)}), 1);
    EXPECT_EQ(moves_for({.clears = every_puyo}), 2);
    EXPECT_EQ(moves_for({.number = 3}), 0);
}

TEST(Plans, LeaveOutWhatOnlyGeometryCanReach) {
    // The reds are behind a wall that takes a push back to climb, and the first touch locks the pair.
    Position position{towers({8, 12, 10, 11, 10, 10}), {{{Cell::red, Cell::red}}}};
    position.board.set(0, 4, Cell::red);
    position.board.set(0, 5, Cell::red);
    const RuleSet strict = rules_with({"crossing_limit=1", "has_quick_turn=false"});
    EXPECT_EQ(find_plan(position, rules_with({})).total.links, 1);
    EXPECT_EQ(find_plan(position, strict).total.links, 0);
    position.moves[0].placement = Placement{0, Rotation::up};
    EXPECT_TRUE(contains(error_of([&] { find_plan(position, strict); }), "move 1"));
}

TEST(Plans, GiveTheBestSoFarWhenStopped) {
    const Position position{towers({9, 9, 0, 0, 0, 0}), std::vector<Move>(5)};
    const std::atomic<bool> cancel = true;
    const Plan cancelled = find_plan(position, rules_with({}), {.cancel = &cancel});
    for (const Plan& plan : {cancelled, find_plan(position, rules_with({"drop_speed_0=0x8000"}), {}, 0.0)}) {
        EXPECT_TRUE(plan.found);
        EXPECT_FALSE(plan.exhaustive);
        EXPECT_EQ(plan.moves.size(), 5);
    }
    EXPECT_FALSE(cancelled.moves[0].route.proved);
}
}  // namespace
}  // namespace subpixel::puyo
