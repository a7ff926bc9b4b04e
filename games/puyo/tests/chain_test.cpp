#include <set>

#include "fixtures.hpp"
#include "subpixel/puyo/resolver.hpp"
#include "subpixel/testing/support.hpp"
#include "timing.hpp"

namespace subpixel::puyo {
namespace {
using testing::contains;
using testing::error_of;

// The rules of a chain again, cell by cell, as a witness against the bit planes.
using Spots = std::vector<std::pair<int, int>>;

Spots visible_neighbours(int x, int y) {
    Spots spots{{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}};
    std::erase_if(spots,
                  [](auto spot) { return spot.first < 0 || spot.first > 5 || spot.second < 2 || spot.second > 13; });
    return spots;
}

/// Empties the group at (x, y) and lists it.
Spots take_group(Board& board, int x, int y) {
    const Cell colour = board.at(x, y);
    Spots group{{x, y}};
    board.set(x, y, Cell::empty);
    for (std::size_t i = 0; i < group.size(); ++i) {
        for (const auto& [other_x, other_y] : visible_neighbours(group[i].first, group[i].second)) {
            if (board.at(other_x, other_y) != colour) continue;
            board.set(other_x, other_y, Cell::empty);
            group.emplace_back(other_x, other_y);
        }
    }
    return group;
}

void drop_slowly(Board& board) {
    for (int x = 0; x < board_width; ++x) {
        for (int y = bottom_row, to = bottom_row; y >= hidden_row; --y) {
            const Cell cell = board.at(x, y);
            board.set(x, y, Cell::empty);
            if (cell != Cell::empty) board.set(x, to--, cell);
        }
    }
}

void erase_with_garbage(Board& board, const Spots& group) {
    for (const auto& [x, y] : group) {
        board.set(x, y, Cell::empty);
        for (const auto& [near_x, near_y] : visible_neighbours(x, y)) {
            if (board.at(near_x, near_y) == Cell::garbage) board.set(near_x, near_y, Cell::empty);
        }
    }
}

Chain resolve_slowly(Board& board) {
    for (Chain chain;; ++chain.links) {
        Board unseen = board;
        std::set<Cell> colours;
        int puyos = 0, bonus = 0;
        for (int cell = 2 * board_width; cell < board_width * board_height; ++cell) {
            const Cell colour = unseen.at(cell % board_width, cell / board_width);
            if (!is_coloured(colour)) continue;
            const Spots group = take_group(unseen, cell % board_width, cell / board_width);
            const int size = static_cast<int>(group.size());
            if (size < 4) continue;
            colours.insert(colour);
            puyos += size;
            bonus += size == 4 ? 0 : size <= 10 ? size - 3 : 10;
            erase_with_garbage(board, group);
        }
        if (puyos == 0) return chain;
        const int power = chain.links < 3 ? 8 * chain.links : 32 * (chain.links - 2);
        chain.score += 10 * puyos * std::clamp(power + bonus + std::array{0, 0, 3, 6, 12, 24}[colours.size()], 1, 999);
        drop_slowly(board);
    }
}

struct Cases {
    std::vector<Board> before, after;
    std::vector<Chain> chains;
};

void expect_every_resolver_gives(const Cases& cases) {
    for (const Resolver& resolver : resolvers()) {
        SCOPED_TRACE(resolver.name);
        std::vector<Board> batch = cases.before;
        std::vector<Chain> chains(batch.size(), {-1, -1});
        resolver.resolve_batch(batch, chains);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            Board board = cases.before[i];
            ASSERT_EQ(resolver.resolve(board), cases.chains[i]) << to_string(cases.before[i]);
            ASSERT_EQ(board, cases.after[i]);
            ASSERT_EQ(chains[i], cases.chains[i]) << to_string(cases.before[i]);
            ASSERT_EQ(batch[i], cases.after[i]);
        }
    }
}

TEST(Chains, MatchTheTableOnEveryInstructionSet) {
    Cases cases;
    for (const auto& row : rows_of("puyo-chains.csv")) {
        cases.before.push_back(parse_board(row[0]));
        cases.chains.push_back({std::stoi(row[1]), std::stoi(row[2])});
        cases.after.push_back(parse_board(row[3]));
    }
    ASSERT_EQ(cases.before.size(), 2000);
    expect_every_resolver_gives(cases);
}

TEST(Chains, MatchAFloodFillOnEveryInstructionSetAndSizeOfBatch) {
    std::mt19937 random(1);
    for (const int size : {0, 1, 7, 8, 9, 16, 31, 32, 33, 65, 1500}) {
        Cases cases;
        for (int i = 0; i < size; ++i) {
            cases.before.push_back(random_board(random, i % 13));
            cases.chains.push_back(resolve_slowly(cases.after.emplace_back(cases.before.back())));
        }
        expect_every_resolver_gives(cases);
    }
}

TEST(Chains, ABatchMayHaveMoreBoardsThanALaneCanCount) {
    constexpr std::size_t kinds = 101, size = 66'000;
    std::mt19937 random(3);
    std::vector<Board> boards;
    std::vector<Chain> expected, chains(size);
    for (std::size_t i = 0; i < kinds; ++i) {
        Board board = boards.emplace_back(random_board(random, static_cast<int>(i % 13)));
        expected.push_back(resolve_slowly(board));
    }
    while (boards.size() < size) boards.push_back(boards[boards.size() % kinds]);
    resolve(boards, chains);
    for (std::size_t i = 0; i < size; ++i) ASSERT_EQ(chains[i], expected[i % kinds]) << i;
}

TEST(Chains, TakeTheFramesOfTheTable) {
    const auto rows = rows_of("puyo-chain-frames.csv");
    ASSERT_EQ(rows.size(), 300);
    for (const auto& row : rows) {
        Board board = parse_board(row[0]);
        int links = 0, score = 0, frames = 0;
        for (const Link& link : resolve_links(board)) {
            ++links;
            score += link.pop.points;
            frames += link.frames;
        }
        ASSERT_EQ(
            (std::vector{std::to_string(links), std::to_string(score), std::to_string(frames), to_string(board, 13)}),
            std::vector(row.begin() + 1, row.end()));
    }
}

TEST(Chains, ABatchNeedsAChainForEachBoard) {
    std::vector<Board> boards(2);
    std::vector<Chain> chains(1);
    EXPECT_TRUE(contains(error_of([&] { resolve(boards, chains); }), "as many chains as boards"));
}

TEST(Boards, SettleAndSpellAlikeOnEveryInstructionSet) {
    std::mt19937 random(2);
    for (int i = 0; i < 200; ++i) {
        std::string text(board_width * board_height, '.');
        for (char& letter : text) letter = random() % 2 == 0 ? '.' : cell_letters[random() % cell_letters.size()];
        Board expected = parse_board(text);
        drop_slowly(expected);
        for (const Resolver& resolver : resolvers()) {
            Board board = parse_board(text);
            Letters letters{};
            resolver.spell(board, letters);
            ASSERT_EQ(std::string(letters.begin(), letters.begin() + text.size()), text) << resolver.name;
            resolver.settle(board);
            ASSERT_EQ(board, expected) << resolver.name;
        }
    }
}

TEST(Boards, AreReadAsPeopleTypeThem) {
    const Board board = parse_board("R.....GBYPO.");
    EXPECT_EQ(board.at(0, 12), Cell::red);
    EXPECT_EQ(board.at(4, 13), Cell::garbage);
    for (const char* text : {"r.....gbypo.", " R.....\r\nGBYPO.\r\n", "....../R...../GBYPO.", "R....., GBYPO."}) {
        EXPECT_EQ(parse_board(text), board) << text;
    }
    EXPECT_TRUE(contains(error_of([] { parse_board("RRRR"); }), "4 cells"));
    EXPECT_TRUE(contains(error_of([] { parse_board("RRR.. RRR...."); }), "5 cells"));
    EXPECT_TRUE(contains(error_of([] { parse_board(std::string(90, '.')); }), "90 cells"));
    EXPECT_TRUE(contains(error_of([] { parse_board(""); }), "0 cells"));
    EXPECT_TRUE(contains(error_of([] { parse_board("......RRXR.."); }), "'X' in cell 9"));
    EXPECT_TRUE(contains(error_of([] { parse_pair("RO"); }), "not a pair"));
}

TEST(Falls, TakeTheFramesOfTheTable) {
    const auto rows = rows_of("puyo-fall-frames.csv");
    ASSERT_EQ(rows.size(), 13);
    for (const auto& row : rows) {
        const int fallen = std::stoi(row[0]);
        // A supported puyo does not fall at all.
        EXPECT_EQ(fallen == 0 ? 0 : split_frames[fallen], std::stoi(row[1]));
        for (int x = 0; x < board_width; ++x) EXPECT_EQ(garbage_frames[x][fallen], std::stoi(row[2 + x]));
    }
}

TEST(Pools, MatchTheTable) {
    const auto rows = rows_of("puyo-pair-sequences.csv");
    ASSERT_EQ(rows.size(), 32);
    for (const auto& row : rows) {
        const Pools pools(std::stoul(row[0], nullptr, 16));
        EXPECT_EQ(pools.seed_after(), std::stoul(row[1], nullptr, 16));
        for (int colours = 3; colours <= 5; ++colours) {
            std::string dealt;
            for (std::uint32_t turn = 0; turn < 256; ++turn) dealt += to_string(pools.pair(colours, turn));
            EXPECT_EQ(dealt, row[2] + row[colours].substr(6) + row[colours]);
        }
    }
}
}  // namespace
}  // namespace subpixel::puyo
