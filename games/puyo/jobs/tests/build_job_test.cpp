#include "subpixel/puyo/build_job.hpp"

#include "subpixel/puyo/links.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel::puyo {
namespace {
constexpr BuildEffort little_effort{.width = 3, .depth = 3, .guesses = 1};

TEST(BuildJob, AdvisesWithRunnersUpAndReasons) {
    Position position = parse_position("G..... RG.... RG.... RG....");
    set_pairs(position, "RY,BB");
    const std::string text = to_text(what_to_build(position, {.width = 8, .depth = 6, .guesses = 2}));
    EXPECT_TRUE(testing::contains(text, "Play RY at column"));
    EXPECT_TRUE(testing::contains(text, "may lead to"));
}

TEST(BuildJob, RefusesWhatItCannotBuildOn) {
    Position position = parse_position("RRRR..");
    const auto error = [&](BuildEffort effort) { return testing::error_of([&] { what_to_build(position, effort); }); };
    EXPECT_TRUE(testing::contains(error({}), "--pairs"));
    set_pairs(position, "RY");
    EXPECT_TRUE(testing::contains(error({}), "pops already"));
    position.board = {};
    EXPECT_TRUE(testing::contains(error({.width = std::int64_t{1} << 32 | 1}), "--width"));
}

TEST(BuildJob, SoloLinksReplayToTheirScoresOnAnyNumberOfThreads) {
    const SoloGames played = play_solo_games({.seed = 1, .games = 3, .threads = 2, .effort = little_effort});
    EXPECT_TRUE(play_solo_games({.seed = 1, .games = 3, .threads = 1, .effort = little_effort}).games == played.games);

    const std::string json = to_json(played).text();
    const std::size_t link = json.find("http");
    const Position position = parse_position(json.substr(link, json.find('"', link) - link));
    EXPECT_EQ(to_string(position.moves.front().pair), "YG");
    Board board;
    int best = 0;
    for (const Move& move : position.moves) {
        ASSERT_TRUE(place(board, move.pair, *move.placement));
        best = std::max(best, resolve(board).score);
    }
    EXPECT_GT(best, 0);
    EXPECT_EQ(best, played.games.front().best.score);
}
}  // namespace
}  // namespace subpixel::puyo
