// The parts of a match that no recording reaches, and the rules that change it.
#include "fixtures.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel::puyo {
namespace {
using testing::contains;
using testing::error_of;

constexpr Pair red_pair{Cell::red, Cell::red};

/// Dropping the first pair straight down pops four reds, and does not empty the board.
Side about_to_pop() { return {.board = parse_board("RR...O"), .pairs = {red_pair}}; }

TEST(Match, TheTargetFallsWithMarginTime) {
    const Rules rules;
    const std::vector<std::pair<int, int>> by_second{{0, 70},   {127, 70}, {128, 52}, {159, 52}, {160, 35}, {192, 25},
                                                     {224, 17}, {256, 12}, {288, 8},  {320, 6},  {336, 4},  {384, 3},
                                                     {400, 2},  {447, 2},  {448, 1},  {99999, 1}};
    for (const auto& [second, target] : by_second) EXPECT_EQ(target_points(60 * second, rules), target) << second;
}

TEST(Match, AnAttackCancelsPendingThenReadyAndItsWatcherWaitsAccordingly) {
    struct Case {
        int pending, ready, second, pending_after, ready_after, sent, frames_to_ready;
    };
    // Ten garbage puyos are made. The chain ends 36 frames after the attack.
    for (const Case& each : {Case{0, 0, 0, 0, 0, 10, 43}, Case{3, 4, 0, 0, 0, 3, 67}, Case{6, 6, 0, 0, 2, 0, 36},
                             Case{3, 4, 300, 3, 4, 10, 43}}) {
        Play play({.clock = 60U * each.second, .first = about_to_pop(), .second = Side{}}, {"margin_seconds=9999"});
        play.until(Phase::burst, button::down);
        play.player().unspent = 705;
        play.player().pending = each.pending;
        play.player().ready = each.ready;
        EXPECT_TRUE(play.press(".").any(event::attacked));
        EXPECT_EQ(play.player().unspent, 5);
        EXPECT_EQ(play.player().pending, each.pending_after);
        EXPECT_EQ(play.player().ready, each.ready_after);
        EXPECT_EQ(play.player(1).pending, each.sent);
        play.player(1).pending += 1;
        EXPECT_EQ(play.until([&] { return play.player(1).ready > 0; }), each.frames_to_ready);
    }
}

TEST(Match, AHandicapFallsBeforeTheFirstPair) {
    Play play({.first = {.level = 1}, .second = Side{}});
    EXPECT_EQ(play.player().phase, Phase::garbage);
    EXPECT_EQ(play.player(1).phase, Phase::control);
    EXPECT_EQ(play.player().queue[1], play.player(1).queue[0]);
    // The slowest column falls for 57 frames from clock 1, and six columns shake for 34 more.
    play.until(Phase::control);
    EXPECT_EQ(play.state.clock, 57 + 34);
    EXPECT_EQ(play.player().board, towers({2, 2, 2, 2, 2, 2}));
    EXPECT_EQ(play.player().turns, 1);
}

TEST(Match, GarbageWithNoRoomIsLostInSixFrames) {
    Play play({.first = {.board = towers({13, 0, 0, 0, 0, 0}), .ready = 1, .garbage_orders = {{0, 1, 2, 3, 4, 5}}}});
    play.until(Phase::garbage, button::down);
    EXPECT_EQ(play.until(Phase::control), 6);
    EXPECT_EQ(play.player().ready, 0);
    EXPECT_EQ(play.player().board.at(0, ghost_row), Cell::empty);
}

TEST(Match, GarbageOrdersComeFromTheSeedWhenNoneAreGiven) {
    unsigned columns_hit = 0;
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        Play play({.seed = seed, .first = {.ready = 1}});
        play.until(Phase::garbage, button::down);
        for (int x = 0; x < board_width; ++x) columns_hit |= play.player().garbage[x].puyos << x;
    }
    EXPECT_EQ(columns_hit, 0b111111);
}

TEST(Match, SpeedStepsThroughTheLevelsTableAndStops) {
    for (const auto& [step, after] : {std::pair{0, 0x2500}, {5, 0x8000}, {6, 0x2000}}) {
        Side side = about_to_pop();
        side.level = 4;
        side.ready = 0;
        Play play({.first = side}, {"speed_up_puyos=4"});
        play.player().speed_step = step;
        play.until(Phase::pause, button::down);
        EXPECT_EQ(play.player().speed, after);
        EXPECT_EQ(play.player().popped_since_speed_up, 0);
    }
}

TEST(Match, PointsStopAtTheirCaps) {
    Play play({.first = about_to_pop()});
    play.player().score = 99'999'990;
    play.player().unspent = 65'530;
    play.until(Phase::burst, button::down);
    EXPECT_EQ(play.player().score, 99'999'999);
    EXPECT_EQ(play.player().unspent, 65'535);
}

TEST(Match, ALossStopsTheMatch) {
    Play play({.first = {.board = towers({0, 0, 12, 0, 0, 0})}, .second = Side{}});
    const State before = play.state;
    EXPECT_EQ(play.press("D|D*5"), player_lost);
    EXPECT_EQ(std::memcmp(&before, &play.state, sizeof before), 0);
}

TEST(Match, RefusesNonsense) {
    EXPECT_TRUE(contains(error_of([] { make_engine({.first = {.level = 5}}); }), "level"));
    EXPECT_TRUE(contains(error_of([] { make_engine({.first = {.pairs = {{Cell::garbage}}}}); }), "pair"));
    EXPECT_TRUE(contains(error_of([] { make_engine({.first = {.garbage_orders = {{0, 0, 1, 2, 3, 4}}}}); }), "once"));
}

TEST(Rules, DownSlowsAFastDropOnlyWhenSwitchedOn) {
    const Match fast{.first = {.speed = 0xC000}};
    Play stock(fast), believed(fast, {"down_slows_fast_drop=true"});
    stock.press("D*8");
    believed.press("D*8");
    EXPECT_EQ(stock.player().piece.y, spawn_y + 6);
    EXPECT_EQ(stock.player().score, 0);
    EXPECT_EQ(believed.player().piece.y, spawn_y + 4);
    EXPECT_EQ(believed.player().score, 4);
}

TEST(Rules, ChangeWhenAPairLocks) {
    const auto frames_to_release = [](std::initializer_list<std::string_view> settings) {
        return Play({}, settings).until(Phase::settle);
    };
    constexpr int first_rest = 12 * 16;
    EXPECT_EQ(frames_to_release({}), first_rest + 32);
    EXPECT_EQ(frames_to_release({"grace_period=5"}), first_rest + 5);
    EXPECT_EQ(frames_to_release({"crossing_limit=1"}), first_rest - 8);
    EXPECT_EQ(frames_to_release({"drop_speed_0=0x2000"}), first_rest / 2 + 32);
}

TEST(Rules, TheQuickTurnCanBeSwitchedOff) {
    const Match shaft{.first = {.board = towers({0, 12, 0, 12, 0, 0})}};
    Play with(shaft), without(shaft, {"has_quick_turn=false"});
    with.press("B C");
    without.press("B C");
    EXPECT_EQ(with.player().piece.rotation, Rotation::down);
    EXPECT_EQ(without.player().piece.rotation, Rotation::up);
}
}  // namespace
}  // namespace subpixel::puyo
