#include "subpixel/puyo/builder_solo.hpp"
#include "subpixel/puyo/resolver.hpp"
#include "subpixel/testing/support.hpp"
#include "tests/fixtures.hpp"

namespace subpixel::puyo {
namespace {
constexpr BuildSettings brief_search{.width = 4, .depth = 4, .guesses = 2};

std::vector<Pair> pairs_in_sight(std::string_view present, std::string_view next) {
    return {parse_pair(present), parse_pair(next)};
}

Board board_at_rest(std::mt19937& random) {
    Board board = random_board(random);
    resolve(board);
    return board;
}

/// The points of the best trigger, found by dropping every colour in every column.
int plain_best_trigger(const Board& board) {
    int best = 0;
    for (int x = 0; x < board_width; ++x) {
        bool is_open = true;
        for (int between = std::min(x, spawn_x) + 1; between < std::max(x, spawn_x); ++between) {
            is_open = is_open && board.at(between, top_visible_row) == Cell::empty;
        }
        for (const Cell colour : {Cell::red, Cell::green, Cell::blue, Cell::yellow, Cell::purple}) {
            Board tried = board;
            const int lowest = board.landing_row(x, ghost_row);
            for (int y = lowest; is_open && y > lowest - 2 && y >= top_visible_row; --y) {
                tried.set(x, y, colour);
                const int score = resolve(tried).score;
                best = std::max(best, score);
                if (score > 0) break;
            }
        }
    }
    return best;
}

TEST(Builder, FindsTheTriggerThatTryingEveryDropFinds) {
    std::mt19937 random(1);
    for (int round = 0; round < 1000; ++round) {
        const Board board = board_at_rest(random);
        ASSERT_EQ(best_trigger(board).value_or(Trigger{}).chain.score, plain_best_trigger(board)) << to_string(board);
    }
}

TEST(Builder, UnseenPairsDoNotChangeAMove) {
    const std::vector<Pair> pairs = solo_pairs(1);
    const SoloGame game = play_solo(pairs, brief_search);
    for (const std::size_t kept : {2, 9, 20}) {
        std::vector<Pair> changed = solo_pairs(2);
        std::copy_n(pairs.begin(), kept, changed.begin());
        const SoloGame other = play_solo(changed, brief_search);
        // The first changed pair comes into sight a move before it is played.
        EXPECT_TRUE(std::equal(game.moves.begin(), game.moves.begin() + kept - 1, other.moves.begin()));
        EXPECT_FALSE(other == game);
    }
}

TEST(Builder, EveryInstructionSetGivesTheSameAdvice) {
    std::mt19937 random(2);
    const std::vector<Pair> pairs = pairs_in_sight("PY", "BB");
    for (int round = 0; round < 20; ++round) {
        const Board board = board_at_rest(random);
        BuildSettings settings = brief_search;
        const Advice advice = advise(board, pairs, settings);
        for (const Resolver& resolver : resolvers()) {
            settings.resolver = &resolver;
            EXPECT_TRUE(advise(board, pairs, settings) == advice) << resolver.name << ' ' << to_string(board);
        }
    }
}

TEST(Builder, CandidatesAreReachableAndSayWhatTheyFire) {
    std::mt19937 random(3);
    const std::vector<Pair> pairs = pairs_in_sight("PY", "BP");
    for (int round = 0; round < 60; ++round) {
        const Board board = board_at_rest(random);
        const auto [candidates, fire_now] = advise(board, pairs, brief_search);
        EXPECT_EQ(candidates.empty(), reachable_mask(board) == 0);
        int most = 0;
        for (const Candidate& candidate : candidates) {
            EXPECT_TRUE(reachable_mask(board) >> index_of(candidate.placement) & 1U);
            Board after = board;
            ASSERT_TRUE(place(after, pairs.front(), candidate.placement));
            EXPECT_EQ(resolve(after), candidate.fired);
            EXPECT_EQ(after.at(spawn_x, spawn_y) == Cell::empty, candidate.survives);
            EXPECT_GE(candidates.front().survives, candidate.survives);
            if (candidate.survives) most = std::max(most, candidate.fired.score);
        }
        EXPECT_EQ(fire_now.value_or(Candidate{}).fired.score, most);
    }
}

TEST(Builder, AskingBetweenSlicesChangesNothing) {
    const Board board = parse_board("G..... RG..O. RG..OB");
    const std::vector<Pair> pairs = pairs_in_sight("RG", "BY");
    Builder builder(board, pairs, brief_search);
    int steps = 0;
    do {
        EXPECT_EQ(builder.advice().candidates.size(), placement_count);
        ++steps;
    } while (builder.step());
    EXPECT_LE(steps, brief_search.depth * brief_search.guesses);
    EXPECT_FALSE(builder.step());
    EXPECT_TRUE(builder.advice() == advise(board, pairs, brief_search));
}

TEST(Builder, KeepsASmallChainUntilTheLastMove) {
    const Board board = parse_board("R..... RRG...");
    const std::vector<Pair> pairs = pairs_in_sight("RB", "YB");
    BuildSettings settings{.width = 10, .depth = 8, .guesses = 2};
    EXPECT_EQ(advise(board, pairs, settings).candidates.front().fired.links, 0);
    settings.moves_left = 1;
    EXPECT_EQ(why(advise(board, pairs, settings).candidates.front()), "It fires a 1-chain for 40 points.");
}

TEST(Builder, BuildsALongChain) {
    EXPECT_GE(play_solo(solo_pairs(1), {.width = 10, .depth = 8, .guesses = 3}).best.links, 10);
}

TEST(Builder, RefusesNoPairsAndBadSettings) {
    const std::vector<Pair> pairs = pairs_in_sight("RG", "BY");
    EXPECT_TRUE(testing::contains(testing::error_of([] { advise({}, {}); }), "needs a pair"));
    EXPECT_TRUE(testing::contains(testing::error_of([&] { advise({}, pairs, {.width = 0}); }), "width"));
}
}  // namespace
}  // namespace subpixel::puyo
