// CSV files and traces.
#include <random>

#include "subpixel/core/keys.hpp"
#include "subpixel/formats/trace.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
using testing::contains;
using testing::error_of;

constexpr std::array<std::string_view, 1> landmark{"input"};

std::string keys_in(std::string_view csv) { return to_keys(TraceReader("t.csv", csv, button::every).read_inputs()); }

TEST(Csv, EveryWayOfSavingATraceGivesTheSameInput) {
    for (const char* csv : {
             "frame,input\n1,R\n2,RA\n3,.\n",
             "frame,input\r\n1,R\r\n2,RA\r\n3,.",
             "frame,input\r1,R\r2,RA\r3,.\r",
             "\xEF\xBB\xBF\"Frame\";\"INPUT\"\n1;r\n2;ar\n3;\n",
             "frame\tinput\t\n1\tR\t\n2\tRA\n3\t.\t\t\n",
             "My run, take 2\n\n,,\n frame , input \n\n1.0, R\n,\n2.0, RA\n3.0, .\n\n",
             "sep=;\ninput;frame\nR;11\nRA;12\n.;13\n",
             "input\nR\nRA\n.\n",
             "On a 3.5\" disk\nnote;input\n\"a,b;\nc\";R\n5\" tall; \" RA \" \n\"\";\".\"",
         }) {
        EXPECT_EQ(keys_in(csv), "R RA .") << csv;
    }
}

TEST(Csv, FaultsAreNamedWithTheirLine) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"frame,input\r\n\r\n1,R\r\n2,Q\r\n", "t.csv:4: unknown button 'Q'"},
        {"frame,input\n1,R\n3,R\n", "t.csv:3: frame 3 follows frame 1"},
        {"frame,input\n1,R,7\n", "t.csv:2: this row has 3 cells"},
        {"frame,input\n1,R\n2,\"R\n3,R\n", "t.csv:3: a quote opens here"},
        {"note,input\n\"a\r\nb\",R\r\r\nc,Q\n", "t.csv:4: unknown button 'Q'"},
        {"input\nR\n\"" + std::string(17 << 20, '\n'), "t.csv:2: the row after this one is over the limit"},
        {"frame,input\n\"1,000\",R\n", "t.csv:2: frame is '1,000'"},
        {"frame,input,Input\n", "t.csv:1: two columns are named 'input'"},
        {"frame,buttons\n1,R\n", "needs a column named 'input'"},
        {"input" + std::string(20'000, ','), "limit of 16384 columns"},
        {"", "needs a column named 'input'"},
        {"\xFF\xFE", "UTF-16"},
    };
    for (const auto& fault : faults) EXPECT_TRUE(contains(error_of([&] { keys_in(fault.first); }), fault.second));
}

TEST(Csv, RandomCellsSurviveAcrossManyChunks) {
    std::mt19937 random(1);
    constexpr std::string_view letters = "ab,\";\n";
    std::vector<std::string> cells;
    std::string csv = "input,note\n";
    while (csv.size() < 300'000) {
        std::string& cell = cells.emplace_back("[");
        for (std::size_t size = random() % 30; size > 0; --size) cell += letters[random() % letters.size()];
        csv += "R,\"";
        for (const char letter : cell += ']') csv.append(letter == '"' ? 2 : 1, letter);
        csv += "\"\r\n";
    }
    CsvReader reader("t.csv", csv, landmark);
    for (const std::string& cell : cells) {
        ASSERT_TRUE(reader.next_row());
        ASSERT_EQ(reader.cells()[1], cell);
    }
    EXPECT_FALSE(reader.next_row());
}

TEST(Csv, PlainRowsKeepTheirCellsAndLinesAcrossManyChunks) {
    std::mt19937 random(1);
    for (const std::string_view end : {"\n", "\r\n", "\r", "\r\r\n"}) {
        std::vector<std::array<std::string, 3>> rows;
        std::string csv = std::string("input,a,b").append(end);
        while (csv.size() < 200'000) {
            auto& row = rows.emplace_back();
            row = {"R", std::string(random() % 140, 'a'), std::string(random() % 3, 'b')};
            csv.append("R,").append(row[1]).append(random() % 2, ' ').append(",").append(row[2]).append(end);
        }
        CsvReader reader("t.csv", csv, landmark);
        for (const auto& row : rows) {
            ASSERT_TRUE(reader.next_row());
            ASSERT_TRUE(std::equal(row.begin(), row.end(), reader.cells().begin(), reader.cells().end()));
        }
        EXPECT_EQ(reader.place(), "t.csv:" + std::to_string(rows.size() + 1));
        EXPECT_FALSE(reader.next_row());
    }
}

TEST(Csv, PlainNumbersAreThoseThatTheStandardLibraryReads) {
    std::mt19937 random(1);
    constexpr std::string_view letters = "-00123456789999/:.\xB5";
    std::string csv = "input,n\n";
    for (int row = 0; row < 20'000; ++row) {
        csv += random() % 4 == 0 ? "R,-" : "R,";
        for (std::size_t size = random() % 10; size > 0; --size) csv += letters[random() % letters.size()];
        csv += '\n';
    }
    for (CsvReader reader("t.csv", csv, landmark); reader.next_row();) {
        const std::string_view cell = reader.cells()[1];
        std::int64_t number = 0;
        const bool is_plain = cell.size() <= 8 && parse_plain_integer(cell, number);
        ASSERT_EQ(reader.plain_numbers()[1], is_plain ? number : CsvReader::not_plain) << cell;
    }
}

TEST(Trace, WithoutFrameNumbersOrAStateABlankRowIsAnIdleStep) {
    EXPECT_EQ(keys_in("input\r\nR\r\n\"\"\r\n\"\"\r\nA\r\n"), "R .*2 A");
    EXPECT_EQ(keys_in("Title\n\ninput\n\nR\n\n\nA\n\n\n"), ". R .*2 A");
    EXPECT_EQ(keys_in("input,input2\nR,\n,\n,L\n,\n\n"), "R . .|L .");
    EXPECT_EQ(keys_in("input\r\r\nR\r\r\nA\r\r\n"), "R A");
    EXPECT_EQ(keys_in("input\rR\r\rA\r"), "R . A");
    EXPECT_EQ(keys_in("input,x\nR,1\n\n,\n,2\nA,3\n"), "R . A");
}

TEST(Trace, LagIsPartOfTheInput) {
    EXPECT_EQ(keys_in("frame,input,x,LAG\n1,R,5,0\n2,R,6,3\n3,R,7,\n"), "R R~3 R");
    EXPECT_EQ(inputs_csv(parse_keys("R A~2")), "frame,input,lag\n1,R,0\n2,A,2\n");
    EXPECT_TRUE(contains(error_of([] { keys_in("input,lag\nR,-1\n"); }), "t.csv:2: lag = -1 is out of range"));
}

TEST(Trace, InputsOfTwoPlayersRoundTrip) { EXPECT_EQ(keys_in(inputs_csv(parse_keys("R*2 .|LB A"))), "R*2 .|LB A"); }
}  // namespace
}  // namespace subpixel
