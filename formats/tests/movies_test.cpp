#include <zlib.h>

#include <random>

#include "movies/archive.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/formats/inputs.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
using namespace std::string_literals;
using movies::Archive;
using testing::contains;
using testing::error_of;

const std::string genesis_key = "LogKey:#Power|Reset|#P1 Up|P1 Down|P1 Left|P1 Right|P1 A|P1 B|P1 C|P1 Start|\n";
const std::string gmv_header = "Gens Movie TESTA\0\0\0\0"s + "63" + std::string(42, '\0');

std::string bk2(const std::string& log, const std::string& header = "Platform GEN\n", const std::string& lag_log = "") {
    Archive archive("", "test");
    archive.write("Header.txt", header);
    archive.write("Input Log.txt", log);
    archive.write("Core.bin", "a saved state");
    if (!lag_log.empty()) archive.write("LagLog", lag_log);
    return archive.finish();
}

std::string keys_in(std::string_view bytes, const Path& name) { return to_keys(parse_movie(bytes, name).rows); }
std::string refusal(std::string_view bytes, const Path& name) {
    return error_of([&] { parse_movie(bytes, name); });
}

TEST(Bk2, ColumnsAreFoundByNameAndNotByLetterOrPlace) {
    EXPECT_EQ(keys_in(bk2("LogKey:#Reset|#P2 A|P2 Up|#P1 Mode|P1 Right|P1 Z|\r\n|.|x.|.??|\r\n|.|.U|M..|"), "a.bk2"),
              "RZ|A M|U");
    EXPECT_EQ(keys_in(bk2("P1 B|P1 Up|P2 B|P2 Up|P2 A|\n|...|B.|.U.|\n", "MovieVersion Retro"), "a.BK2"), "B|U");
    EXPECT_EQ(keys_in(bk2("LogKey:#Power|#P1 Left|P1 A|#P2 Mouse X|P2 Mouse Y|P2 B|\n|.|.A|  -12,    0,B|\n"), "a.bk2"),
              "A|B");
}

TEST(Bk2, AKeyThatIsEmptyOrListsOtherPlayersFallsBackOnTheUsualOrder) {
    EXPECT_EQ(keys_in(bk2("LogKey:\n|..|U....s.A|....S...|\n", "Platform NES"), "a.bk2"), "UAE|S");
    EXPECT_EQ(keys_in(bk2("LogKey:\n|..|....A...X..M|......C.|\n"), "a.bk2"), "AXM|C");
    EXPECT_EQ(keys_in(bk2(genesis_key + "|..|...R....|..L.....|\n"), "a.bk2"), "R|L");
    EXPECT_EQ(keys_in(bk2("LogKey:#Power|#P1 A|#P2 A|\n|.|A|\n"), "a.bk2"), "A");
    EXPECT_EQ(
        parse_movie(bk2(genesis_key + "|..|........|\n|..|........|........|U.......|\n"), "a.bk2").first_foreign_row,
        1);
}

TEST(Bk2, DamageIsReportedWithItsLine) {
    EXPECT_TRUE(contains(refusal(bk2(genesis_key + "|..|........|\n|..|...R"), "a.bk2"),
                         "a.bk2: Input Log.txt:3: the row is cut short"));
    EXPECT_TRUE(contains(refusal(bk2(genesis_key + "|..|...R.|\n"), "a.bk2"), "match no group"));
    const std::string whole = bk2(genesis_key + "|..|........|\n");
    constexpr std::size_t dispensable = 4;  // Zeros that end the last record.
    for (std::size_t size = 0; size < whole.size() - dispensable; ++size)
        EXPECT_NE(refusal(whole.substr(0, size), "a.bk2"), "no error");
}

TEST(Bk2, AMemberIsUnpackedNoFurtherThanItsStatedSizeOrTheLimit) {
    const std::string movie = bk2(std::string(1'000'000, '\n'));
    const auto claiming = [&](const std::string& size) {
        constexpr std::size_t size_before_name = 22;
        return std::string(movie).replace(movie.rfind("Input Log") - size_before_name, 4, size);
    };
    EXPECT_TRUE(contains(refusal(claiming("\1\0\0\x10"s), "a.bk2"), "256 MiB"));
    EXPECT_TRUE(contains(refusal(claiming("\x10\0\0\0"s), "a.bk2"), "damaged"));
}

TEST(Fm2, TextRowsHaveUpToFourPadsOrAZapper) {
    EXPECT_EQ(
        keys_in("\xEF\xBB\xBFversion 3\r\nport1 1\r\n|0|R......A|    TS  ||\r\n\r\n|0|........|........||", "a.fm2"),
        "RA|SE .");
    EXPECT_EQ(keys_in("version 3\nport1 2\n|0|.L....B.|128 096 1 0 0||\n", "a.fm2"), "LB");
    EXPECT_EQ(keys_in("version 3\nfourscore 1\n|0|...U....|..D.....|R.......|........||\n", "a.fm2"), "U|D");
    EXPECT_EQ(keys_in("version 3\nlength 1\n|0|R.......|||\n|editor data", "a.fm3"), "R");
    EXPECT_EQ(parse_movie("version 3\n|0|........|||\n|2|........|||\n", "a.fm2").restarts,
              (std::vector<Movie::Restart>{{1, false, true}}));
}

TEST(Fm2, BinaryRowsSkipAZappersBytes) {
    EXPECT_EQ(keys_in("version 3\nbinary 1\nport1 1\nlength 2\n|\0\x81\x0A\0\x0D\0more"s, "a.fm3"), "RA|BS ASE");
    EXPECT_EQ(keys_in("version 3\nbinary 1\nport0 2\nport1 1\n|\0zapper bytes\x10"s, "a.fm2"), ".|U");
}

TEST(Fm2, DamageIsReported) {
    EXPECT_TRUE(contains(refusal("version 3\n|0|........|||\n|0|....", "a.fm2"), "a.fm2:3: the row is cut short"));
    EXPECT_TRUE(contains(refusal("version 3\n|0|...|||\n", "a.fm2"), "eight columns"));
    EXPECT_TRUE(contains(refusal("version 3\nlength 2\n|0|........|||\n", "a.fm2"), "1 of its 2 rows"));
    EXPECT_TRUE(contains(refusal("R*30", "a.fm2"), "not an FCEUX movie"));
}

TEST(Gmv, AClearBitIsHeld) {
    EXPECT_EQ(keys_in(gmv_header + "\xF7\xFF\xFF\xBE\x7F\xF6", "a.gmv"), "R UCXM|S");
    std::string three_players = gmv_header + "\xFF\xFF\xFE";
    three_players[0x16] = '\xA0';
    EXPECT_EQ(keys_in(three_players, "a.gmv"), ".");
    EXPECT_TRUE(parse_movie(three_players, "a.gmv").pal);
    EXPECT_TRUE(contains(refusal(gmv_header.substr(0, 20), "a.gmv"), "cut short"));
}

TEST(Movies, SpareBytesAfterABinaryLogAreIgnored) {
    EXPECT_EQ(keys_in("version 3\nbinary 1\n|\0\x80\0"s, "a.fm2"), "R");
    EXPECT_EQ(keys_in(gmv_header + "\xF7\xFF\xFF\x01", "a.gmv"), "R");
    EXPECT_EQ(splice_movie(gmv_header + "\xF7\xFF\xFF\x01\x01", "a.gmv", parse_keys("U"), 1),
              gmv_header + "\xF7\xFF\xFF\xFE\xFF\xFF");
}

TEST(Bk2, TheSyncSettingsDecideTheRegion) {
    const auto read = [](const std::string& header, const std::string& settings) {
        const std::string plain = bk2("", header);
        Archive archive(plain, "test");
        archive.write("SyncSettings.json", R"({"o":{"Controls":{"Region":2},)" + settings + "}}\r\n");
        return parse_movie(archive.finish(), "a.bk2");
    };
    EXPECT_TRUE(read("Platform GEN", R"("Region":2)").pal);
    EXPECT_FALSE(read("Platform GEN\nPAL 1", R"("Region":1)").pal);
    EXPECT_TRUE(read("Platform GEN\nPAL 1", R"("Region":0)").pal);
    EXPECT_EQ(read("Platform GEN", R"("Region":3)").region, Movie::Region::japan);
    EXPECT_TRUE(read("Platform GEN", R"("UseSixButton":true)").six_buttons);
    EXPECT_TRUE(read("Platform NES", R"("RegionOverride":2)").pal);
    EXPECT_FALSE(read("Platform NES", R"("RegionOverride":0)").pal);

    const std::string written = movie_bytes(read("Platform GEN", R"("Region":4)"), "a.bk2");
    EXPECT_TRUE(contains(*Archive(written, "test").read("SyncSettings"), R"("Region":4)"));
    EXPECT_TRUE(contains(*Archive(written, "test").read("Header"), "\nPAL 1\r"));
}

TEST(Bk2, AMemberMayBePackedWithZstd) {
    // One frame with one raw block of ten bytes.
    const std::string packed = "\x28\xB5\x2F\xFD\x20\x0A\x51\0\0"s + R"({"2":true})";
    const std::string log = genesis_key + "|..|........|\n|..|........|\n";
    EXPECT_EQ(parse_movie(bk2(log, "Platform GEN", packed), "a.tasproj").lag_rows, std::vector<std::size_t>{1});
    EXPECT_TRUE(contains(refusal(bk2(log, "Platform GEN", packed.substr(0, 12)), "a.tasproj"), "LagLog is damaged"));
}

TEST(Fm2, AProjectMarksLagInItsEditorsData) {
    const auto number = [](std::size_t value) { return static_cast<char>(value) + "\0\0\0"s; };
    const std::array<Bytef, 5> flags{1, 0, 1, 2, 1};
    std::string packed(64, '\0');
    uLongf size = packed.size();
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, flags.data(), flags.size());
    const std::string rows = "version 3\nlength 4\n|0|........|||\n|0|........|||\n|0|........|||\n|0|........|||\n";
    const std::string project = rows + number(3) + number(8) + number(6) + number(0) + number(0) +
                                number(rows.size() + 24) + "GREENZONE\0"s + number(5) + number(size) + packed;
    EXPECT_EQ(parse_movie(project, "a.fm3").lag_rows, (std::vector<std::size_t>{0, 2}));
}

TEST(Movies, WhatIsWrittenReadsBack) {
    std::mt19937 random(3);
    for (const auto& [name, console] :
         {std::pair{"a.bk2", Console::genesis}, {"a.bk2", Console::nes}, {"a.fm2", Console::nes}}) {
        Movie movie;
        movie.console = console;
        movie.rom_name = "A Game (USA)";
        movie.pal = true;
        movie.restarts = {{0, false, true}, {9, true, false}};
        const auto any_pad = [&] { return Pad{static_cast<std::uint16_t>(random())} & pad_buttons(*movie.console); };
        while (movie.rows.size() < 500) movie.rows.insert(movie.rows.end(), 1 + random() % 3, {any_pad(), any_pad()});
        const Movie read = parse_movie(movie_bytes(movie, name), name);
        EXPECT_TRUE(read.rows == movie.rows && read.restarts == movie.restarts && read.pal) << name;
        EXPECT_EQ(read.console, console);
        EXPECT_EQ(read.rom_name, movie.rom_name);
    }
}

TEST(Splice, EveryOtherByteOfAnFm2Stays) {
    const std::string header = "version 3\r\nport1 1\r\ncomment author A\r\n";
    const std::string movie = header + "length 2\r\n|0|xx      |........||\r\n|1|R.......|.......A||\r\n";
    EXPECT_EQ(splice_movie(movie, "a.fm2", parse_keys("L B"), 1),
              header + "|0|xx      |........||\r\n|1|.L......|.......A||\r\n|0|......B.|........||\r\n");
    EXPECT_EQ(splice_movie(movie, "a.fm2", parse_keys(".|U"), 0),
              header + "|0|........|...U....||\r\n|1|R.......|.......A||\r\n");
}

TEST(Splice, ABk2KeepsItsOtherMembersAndAProjectLosesItsStaleOnes) {
    const std::string movie = bk2(genesis_key + "|P.|U.......|\n[/Input]\n", "Platform GEN\nAuthor A\n", "{}");
    const std::string spliced = splice_movie(movie, "a.tasproj", parse_keys("RC*2"), 0);
    const Archive archive(spliced, "spliced");
    EXPECT_EQ(archive.read("Input Log"), genesis_key + "|P.|...R..C.|\n|..|...R..C.|\n[/Input]\n");
    EXPECT_EQ(archive.read("Header"), "Platform GEN\nAuthor A\n");
    EXPECT_EQ(archive.read("Core"), "a saved state");
    EXPECT_FALSE(archive.read("LagLog"));
}

TEST(Splice, BinaryRowsAreChangedInPlace) {
    EXPECT_EQ(splice_movie(gmv_header + "\xFE\xFD\xFF", "a.gmv", parse_keys("R X"), 0),
              gmv_header + "\xF7\xFD\xFF\xFF\xFF\xFE");
    EXPECT_EQ(splice_movie("version 3\nbinary 1\nlength 1\n|\1\2editor"s, "a.fm3", parse_keys("A R"), 0),
              "version 3\nbinary 1\n|\1\1\0\x80"s);
}

TEST(Splice, ADamagedMovieIsRefusedOrSplicedWhole) {
    const std::string log = genesis_key + "|..|U.......|\n|..|.D......|\n";
    const std::string project = "version 3\nlength 9\nbinary 1\nlength 2\n|\0\1\0\2\3\0\0\0GREENZONE"s;
    std::mt19937 random(7);
    int spliced = 0;
    for (const auto& [name, whole] : {std::pair{"a.tasproj", bk2(log, "Platform GEN", "{}")}, {"a.fm3", project}}) {
        for (int round = 0; round < 300; ++round) {
            std::string bytes = whole;
            bytes[random() % bytes.size()] ^= static_cast<char>(1 << random() % 4);
            std::string copy;
            if (error_of([&, path = name] { copy = splice_movie(bytes, path, parse_keys("R*3"), 1); }) != "no error")
                continue;
            EXPECT_EQ(parse_movie(copy, name).rows.at(3).pads[0], button::right) << name << round;
            ++spliced;
        }
    }
    EXPECT_GT(spliced, 100);
}

TEST(Splice, WhatTheMovieCannotHoldIsRefused) {
    const std::string movie = bk2(genesis_key + "|..|........|\n");
    const auto splicing = [&](const char* keys, std::size_t at) {
        return error_of([&] { splice_movie(movie, "a.bk2", parse_keys(keys), at); });
    };
    EXPECT_TRUE(contains(splicing("X", 0), "player 1 holds X"));
    EXPECT_TRUE(contains(splicing("R|L", 1), "no pad for player 2"));
    EXPECT_TRUE(contains(splicing("R", 2), "it has 1 rows"));
    EXPECT_TRUE(
        contains(error_of([] { splice_movie("version 3\nbinary 1", "a.fm2", parse_keys("R"), 0); }), "no rows"));
}

class Inputs : public ::testing::Test {
protected:
    std::string read(std::string_view name, std::string_view bytes, InputOptions options = {}) {
        notes.clear();
        return to_keys(read_inputs(folder.write(name, bytes), options, notes));
    }

    static std::string fm2(std::string_view keys) {
        Movie movie;
        movie.rows = parse_keys(keys);
        return movie_bytes(movie, "a.fm2");
    }

    const GameInfo genesis_game{.name = "fast"};
    const GameInfo half_rate_game{.name = "slow", .console = Console::nes, .frames_per_step = 2};
    testing::Scratch folder;
    std::vector<std::string> notes;
};

TEST_F(Inputs, KeyFilesAreReadAsEditorsSaveThem) {
    EXPECT_EQ(read("a.TXT", "\xEF\xBB\xBF# A title\r\n\r\nr*2, ra\rL|R # both\n"), "R*2 RA L|R");
    EXPECT_EQ(read("a.keys", "R*2 L", {.from = 1}), "R L");
    EXPECT_EQ(read("a.csv", "frame,input\n1,R\n2,A\n", {.from = 1}), "A");
    EXPECT_TRUE(contains(error_of([&] { read("a.keys", "R\r\n\r\nRC*2\r\n", {&half_rate_game}); }),
                         "a.keys:3: unknown button 'C'"));
    EXPECT_TRUE(contains(error_of([&] { read("a.keys", "R*9999999\nR*2"); }), "10 million"));
    EXPECT_TRUE(contains(error_of([&] { read("a.keys", "R", {.from = 1}); }), "cannot begin at row 1"));
    EXPECT_TRUE(contains(error_of([&] { read("a.fm2", "version 3\nport"); }), "holds no input"));
    EXPECT_TRUE(contains(error_of([&] { read("a.mp4", ""); }), "an input is a trace"));
}

TEST_F(Inputs, AHalfRateGameHoldsWhatTheSecondRowHolds) {
    EXPECT_EQ(read("a.fm2", fm2(". R R RA RA ."), {&half_rate_game}), "R RA .");
    EXPECT_EQ(read("a.fm2", fm2(". R R RA RA . ."), {&half_rate_game, 1}), "R RA .");
    EXPECT_EQ(read("a.fm2", fm2("L R")), "L R");
    EXPECT_TRUE(notes.empty());
}

TEST_F(Inputs, ATapOnTheFirstRowCountsOnlyIfSomethingIsHeldOnTheSecond) {
    EXPECT_EQ(read("a.fm2", fm2("A . LA R"), {&half_rate_game}), ". RA");
    EXPECT_EQ(read("a.fm2", fm2(". A . A"), {&half_rate_game}), "A*2");
    EXPECT_TRUE(contains(notes.at(0), "first on step 2"));
}

TEST_F(Inputs, AGameSkipsTheRowsThatAProjectMarksAsLag) {
    const std::string log = genesis_key + "|..|U.......|\n|..|.D......|\n|..|..L.....|\n|..|...R....|\n";
    const std::string project =
        bk2(log, "Platform GEN", "{\"1\":true,\"2\":false,\"3\":true,\"9\":true}\r\n{\"4\":true}\r\n");
    EXPECT_EQ(read("a.tasproj", project), "U D L R");
    EXPECT_EQ(read("a.tasproj", project, {&genesis_game, 1}), "D R");
    EXPECT_TRUE(contains(notes.at(0), "lag"));
    EXPECT_EQ(read("a.tasproj", bk2(log, "Platform GEN", "\1\0\0\0\1"s), {&genesis_game}), "U D L R");
}

TEST_F(Inputs, WhatTheModelWillNotFollowIsNoted) {
    const std::string movie =
        bk2(genesis_key + "|..|.......S|\n|..|...R....|U.......|\n|.r|.......S|\n", "Platform GEN\nPAL True");
    EXPECT_EQ(read("a.bk2", movie, {&genesis_game, 1}), "R S");
    ASSERT_EQ(notes.size(), 4);
    EXPECT_TRUE(contains(notes[0], "PAL"));
    EXPECT_TRUE(contains(notes[1], "restarts the console at row 2"));
    EXPECT_TRUE(contains(notes[2], "Start at row 2"));
    EXPECT_TRUE(contains(notes[3], "second pad"));
    EXPECT_TRUE(contains(error_of([&] { read("a.bk2", movie, {&half_rate_game}); }), "a movie for the Genesis"));
}
}  // namespace
}  // namespace subpixel
