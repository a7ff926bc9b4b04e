#include "subpixel/puyo/computer.hpp"

#include "tests/fixtures.hpp"

namespace subpixel::puyo {
namespace {
/// Lets a computer be player 1 until `is_done`, and returns what it held.
template <class IsDone>
std::string play_until(Play& play, Computer& computer, IsDone is_done) {
    std::vector<Input> held;
    while (!is_done() && held.size() < 5000)
        play.engine->step(&play.state, held.emplace_back(computer.play(play.state, {})));
    return to_keys(held);
}

std::string play_a_pair(Play& play, Strength strength = Strength::normal) {
    Computer computer(strength, 0);
    return play_until(play, computer, [&] { return play.player().phase == Phase::scan; });
}

bool pops(Board board) { return resolve(board).links > 0; }

/// A red in the first column sets off four links, which send 32 garbage puyos.
Side with_chain() {
    return {.board = parse_board(".GBY.. .RGBY. .RGBY. .RGBY."),
            .pairs = {{Cell::red, Cell::purple}, {Cell::green, Cell::blue}, {Cell::red, Cell::yellow}}};
}

TEST(Computer, BeatsTheGreedyOne) {
    Play play({.seed = 1, .second = Side{}});
    Computer first(Strength::greedy, 0), second(Strength::normal, 1);
    while (play.player(0).phase != Phase::dead && play.state.clock < 10'000) {
        ASSERT_NE(play.player(1).phase, Phase::dead);
        play.engine->step(&play.state, {first.play(play.state, {}), second.play(play.state, {})});
    }
    EXPECT_EQ(play.player(0).phase, Phase::dead);
    EXPECT_GT(play.player(1).score, play.player(0).score);
}

TEST(Computer, KeepsAChainUntilItMustAnswerOrCanWin) {
    const auto fires = [](Side own, Side rival) {
        Play play({.first = std::move(own), .second = std::move(rival)});
        play_a_pair(play, Strength::hard);
        return pops(play.player().board);
    };
    EXPECT_FALSE(fires(with_chain(), {}));
    EXPECT_TRUE(fires(with_chain(), {.board = towers({9, 9, 9, 9, 9, 9})}));
    Side threatened = with_chain();
    threatened.ready = 24;
    EXPECT_TRUE(fires(threatened, {}));
}

TEST(Computer, AnswersAChainThatIsStillRunning) {
    Side attacker = with_chain();
    attacker.board.set(0, bottom_row, Cell::red);
    Side defender = with_chain();
    defender.pairs.resize(12, {Cell::red, Cell::purple});
    Play play({.first = defender, .second = attacker});
    play.until([&] { return play.player(1).chain > 0; }, {{}, button::down});
    Computer computer(Strength::hard, 0);
    play_until(play, computer, [&] { return play.player().chain >= 4 || play.player().garbage_falls > 0; });
    EXPECT_EQ(play.player().garbage_falls, 0);
}

TEST(Computer, DoesNotSeePairsThatAreNotOnShow) {
    Play one({.seed = 1, .first = with_chain(), .second = with_chain()});
    Play other({.seed = 2, .first = with_chain(), .second = with_chain()});
    EXPECT_EQ(play_a_pair(one), play_a_pair(other));
}

TEST(Computer, PlaysTheSameAfterARewindAndTakesOverAnywhere) {
    Play play({.second = Side{}});
    const State start = play.state;
    Computer computer(Strength::easy, 0);
    const auto three_pairs = [&] { return play_until(play, computer, [&] { return play.player().turns == 4; }); };
    const std::string first_time = three_pairs();
    play.state = start;
    EXPECT_EQ(three_pairs(), first_time);

    for (const char* keys : {"L*12 D*9", "R B D*23", "D*4 RA"}) {
        play.state = start;
        computer.play(play.state, {});
        play.press(keys);
        const std::uint32_t clock = play.state.clock;
        play_until(play, computer, [&] { return play.player().phase == Phase::scan; });
        EXPECT_LT(play.state.clock - clock, 60) << keys;
    }
}
}  // namespace
}  // namespace subpixel::puyo
