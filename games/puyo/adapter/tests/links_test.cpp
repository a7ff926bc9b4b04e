#include "subpixel/puyo/links.hpp"

#include <random>

#include "subpixel/testing/support.hpp"

namespace subpixel::puyo {
namespace {
using testing::contains;
using testing::error_of;

TEST(Links, ReadIshikawaPuyo) {
    const Board board = parse_board("....R. ....PR ..R.PP ..R.YY ..P.YP");
    const Position puzzle = parse_position("https://ishikawapuyo.net/simu/pn.html?800F08J08A0EB_8161__270");
    EXPECT_EQ(puzzle.board, board);
    EXPECT_EQ(puzzle.moves, (std::vector<Move>{{parse_pair("PR")}, {parse_pair("YR")}}));
    EXPECT_EQ(puzzle.goal, Goal{.clears = every_colour});

    const Position played = parse_position("http://ips.karou.jp/simu/ps.html?~00001.000051001055001044005045_8g");
    EXPECT_EQ(played.board, board);
    EXPECT_EQ(played.moves, (std::vector<Move>{{parse_pair("PR"), Placement{2, Rotation::right}}}));
    EXPECT_FALSE(played.goal);
}

TEST(Links, ReadAndWriteEveryKindOfGoal) {
    const std::vector<std::pair<std::string, std::string>> goals{
        {"260", "clear garbage"},
        {"u03", "chain exactly 3"},
        {"v0a", "chain at least 10"},
        {"w12", "chain exactly 2 and clear red"},
        {"x02", "chain at least 2 and clear all"},
        {"E02", "colours exactly 2"},
        {"F03", "colours at least 3"},
        {"G66", "puyos exactly 6 of garbage"},
        {"H0c", "puyos at least 12"},
        {"I22", "groups exactly 2 of green"},
        {"J73", "groups at least 3 of colours"},
        {"Q37", "group size exactly 7 of blue"},
        {"R45", "group size at least 5 of yellow"},
        {"a03", "total colours exactly 3"},
        {"b05", "total colours at least 5"},
        {"c58", "total puyos exactly 8 of purple"},
        {"d0-", "total puyos at least 63"},
    };
    for (const auto& [code, words] : goals) {
        const std::string link = "https://ishikawapuyo.net/simu/pn.html?8_8g01__" + code;
        const Position puzzle = parse_position(link);
        EXPECT_EQ(to_string(puzzle.goal.value()), words);
        EXPECT_EQ(puzzle.goal, parse_goal(words));
        EXPECT_EQ(ishikawa_link(puzzle), link);
    }
}

TEST(Links, ReadPuyoNexus) {
    const Board board = parse_board("....RG BYPO..");
    for (const char* link : {"https://puyonexus.com/chainsim/?w=6&h=12&hr=1&chain=47568100",
                             "https://puyonexus.com/chainsim/??47568100", "puyonexus.com/chainsim/?\?(6,12)47568100",
                             "http://puyonexus.net/chainsim/??%286%2C12%2C1%2947568100&from=forum",
                             "puyonexus.com/chainsim/chainimage.php?chain=(6,12)47568100",
                             " PuyoNexus.com/chainsim/?chain=000047568100#top\r\n"}) {
        EXPECT_EQ(parse_position(link).board, board) << link;
    }
}

TEST(Links, ReadPuyop) {
    // Green over red in column 3 is 1 + 128 * 12, which is the digits 1 and 24.
    const Position position = parse_position("http://www.puyop.com/s/asK_1o");
    EXPECT_EQ(position.board, parse_board("RGBYPO"));
    EXPECT_EQ(position.moves, (std::vector<Move>{{parse_pair("RG"), Placement{2, Rotation::up}}}));
    EXPECT_EQ(parse_position("www.puyop.com/s/%61sK").board, position.board);
}

TEST(Links, SurviveARoundTrip) {
    std::mt19937 random(1);
    for (std::size_t cells = 0; cells <= 78; ++cells) {
        std::string text(78, '.');
        for (std::size_t i = 78 - cells; i < 78; ++i) text[i] = cell_letters[random() % cell_letters.size()];
        Position position{parse_board(text)};
        for (std::size_t i = 0; i < cells % 4; ++i) {
            position.moves.push_back({parse_pair(std::string{"RGBYP"[random() % 5], "RGBYP"[random() % 5]}),
                                      all_placements[random() % placement_count]});
        }
        EXPECT_EQ(parse_position(nexus_link(position.board)).board, position.board);
        for (const std::string& link : {puyop_link(position), ishikawa_link(position)}) {
            const Position back = parse_position(link);
            EXPECT_EQ(back.board, position.board);
            EXPECT_EQ(back.moves, position.moves);
        }
    }
}

TEST(Links, NameWhatIsNotModelled) {
    const std::vector<std::pair<std::string, std::string>> causes{
        {"https://puyonexus.com/chainsim/?chain=44B4", "point puyos"},
        {"https://puyonexus.com/chainsim/?chain=44A4", "hard garbage"},
        {"https://puyonexus.com/chainsim/?w=8&chain=44", "size"},
        {"https://puyonexus.com/chainsim/?chain=" + std::string(79, '4'), "79 cells"},
        {"https://puyonexus.com/chainsim/?\?(6,13)44", "size"},
        {"https://puyonexus.com/chainsim/?\?(6,12,2)44", "size"},
        {"https://puyonexus.com/chainsim/?\?(6,12", "copy all"},
        {"https://puyonexus.com/chainsim/?chain=4x", "'x'"},
        {"https://puyonexus.com/chainsim/chain/abcde", "database"},
        {"https://puyonexus.com/chainsim/", "no board"},
        {"https://www.puyop.com/s/7", "special cell"},
        {"https://www.puyop.com/s/9_1", "middle of a move"},
        {"https://www.puyop.com/s/9_1e", "outside the board"},
        {"https://ishikawapuyo.net/simu/ps.html?~9", "hard garbage"},
        {"https://ishikawapuyo.net/simu/pn.html?9_a1", "not a pair"},
        {"https://ishikawapuyo.net/simu/pn.html?9_01__Z02", "17 kinds"},
        {"https://ishikawapuyo.net/simu/pn.html?9_01__I62", "garbage forms no groups"},
        {"https://example.com/?RRRR", "is not a link to"},
    };
    for (const auto& entry : causes) {
        EXPECT_TRUE(contains(error_of([&] { parse_position(entry.first); }), entry.second)) << entry.first;
    }
}
}  // namespace
}  // namespace subpixel::puyo
