#include "subpixel/session/coaching.hpp"

#include "subpixel/core/keys.hpp"
#include "subpixel/jobs/verify.hpp"
#include "subpixel/session/transport.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
using testing::contains;

/// Three reds in the first column's foot, the pairs GG and RB, and the goal of leaving no red.
constexpr std::string_view puzzle_scenario = R"(game = "puyo-tsu"
goal = "clear red"
[p1]
pairs = ["GG", "RB"]
board = "R...../R...../R....."
)";
constexpr std::size_t red_brush = 0, eraser = 6;

std::string text_of(const std::vector<Remark>& remarks) {
    std::string text;
    for (const Remark& remark : remarks) text += remark.text + '\n';
    return text;
}

class Coached : public ::testing::Test {
protected:
    void open(std::string_view toml) { session = Session(make_scenario(Node::parse(toml, "test"), "test.toml")); }
    Coach& coach() { return keeper.at(session); }

    /// Plays keys from the playhead, and waits for the next pair.
    void move(std::string_view keys) {
        std::vector<Input> inputs = parse_keys(keys);
        inputs.resize(1000);
        session.begin_edit();
        session.splice(session.frame(), session.length(), inputs);
        session.seek(next_move_frame(session));
        session.splice(session.frame(), session.length(), {});
    }

    std::string hint() {
        coach().ask_for_hint();
        while (coach().thinking()) coach().think(0);
        return text_of(coach().hint());
    }

    void follow_hint() {
        const std::string text = hint();
        const std::size_t from = text.find("top: ");
        ASSERT_NE(from, std::string::npos) << text;
        move(text.substr(from + 5, text.find('\n', from) - from - 5));
    }

    /// The first cell that can be painted, from the bottom left.
    draw::Point corner() {
        const draw::Box stage = session.scenario().stage->extent();
        for (int x = 0; x < stage.width; ++x) {
            for (int y = static_cast<int>(stage.height); y > 0; --y) {
                if (coach().cell_at({1.0 * x, 1.0 * y})) return {1.0 * x, 1.0 * y};
            }
        }
        throw Error("no cell");
    }

    std::string link_for(std::string_view site) {
        for (const SiteLink& link : coach().links()) {
            if (link.site == site) return link.address;
        }
        throw Error("no such site");
    }
    std::string cells() { return link_for("Puyo Nexus").substr(link_for("Puyo Nexus").find('=') + 1); }

    Session session{load_scenario("examples/puyo/motion-cancel.toml")};
    CoachKeeper keeper;
};

TEST_F(Coached, SaysWhatEachPlacementLostAndHowItsCancelWent) {
    EXPECT_TRUE(coach().review().empty());
    const std::string demonstration = to_keys(open_session(session.scenario()).inputs());
    move(demonstration);
    EXPECT_TRUE(contains(coach().review().at(0).text, "The motion cancel landed."));

    // The same move, but with an edit in place of a rewind.
    session.seek(0);
    move("R D*32");
    EXPECT_TRUE(contains(coach().review().at(0).text, "13 frames lost."));

    for (const auto& [wait, verdict] : {std::pair{13, "early"}, {17, "late"}}) {
        session.seek(0);
        move("D*" + std::to_string(wait) + " R D*40");
        EXPECT_TRUE(contains(coach().review().at(0).text, verdict)) << text_of(coach().review());
    }
}

TEST_F(Coached, GoesBackAndOnByWholeMoves) {
    move("D*40");
    const std::size_t second = session.frame();
    move("L D*40");
    const std::size_t third = session.frame();
    EXPECT_EQ(coach().last_move_frame(), second);
    session.seek(third - 1);
    EXPECT_EQ(coach().last_move_frame(), second);
    session.seek(second + 3);
    EXPECT_EQ(coach().last_move_frame(), 0U);
    EXPECT_EQ(next_move_frame(session), third);
    session.seek(third);
    EXPECT_EQ(next_move_frame(session), third);
}

TEST_F(Coached, HintsSolveAPuzzleAndKnowADeadEnd) {
    open(puzzle_scenario);
    EXPECT_TRUE(contains(text_of(coach().task()), "2 pairs left: GG RB"));
    follow_hint();
    EXPECT_TRUE(coach().hint().empty());
    EXPECT_TRUE(contains(hint(), "That solves it."));
    follow_hint();
    EXPECT_TRUE(contains(text_of(coach().task()), "You did it."));

    session.seek(0);
    move("D*40");
    move("R D*40");
    EXPECT_TRUE(contains(text_of(coach().task()), "run out"));

    open("game = 'puyo-tsu'\ngoal = 'chain at least 3'\n[p1]\npairs = ['RG', 'BY']");
    EXPECT_TRUE(contains(hint(), "no solution"));
}

TEST_F(Coached, AHintWithoutAGoalHasRunnersUpAndWaitsForAPair) {
    move("D*40");
    session.seek(session.frame() - 1);
    EXPECT_TRUE(contains(hint(), "next pair"));
    session.seek(session.length());
    ASSERT_TRUE(coach().thinking());
    EXPECT_TRUE(contains(hint(), "\nOr column"));
    draw::Picture marks;
    coach().draw_hint(marks);
    EXPECT_FALSE(marks.empty());
}

TEST_F(Coached, ACopiedLinkOpensWithItsMovesAndItsGoal) {
    open(puzzle_scenario);
    move("R . R D*40");
    const std::string board = cells(), task = text_of(coach().task()), link = coach().links().at(0).address;
    const std::string puyop = link_for("puyop");

    session = open_link(" " + link + "\r\n").value();
    EXPECT_FALSE(session.unsaved());
    session.seek(session.length());
    EXPECT_EQ(cells(), board);
    EXPECT_EQ(text_of(coach().task()), task);
    EXPECT_EQ(coach().links().at(0).address, link);

    session = open_link(puyop).value();
    session.seek(session.length());
    EXPECT_EQ(cells(), board);

    EXPECT_FALSE(open_link("R*3 D*20"));
    EXPECT_FALSE(open_link("#https://www.puyop.com/s/\nR*3"));
    EXPECT_THROW(open_link("https://www.puyop.com/s/_0"), Error);
}

TEST_F(Coached, ALinkAfterGarbageStartsFromTheBoardThatItLeft) {
    open("game = 'puyo-tsu'\n[p1]\nready = 4");
    move("D*40");
    move("L D*40");
    const std::string board = cells();
    session = open_link(link_for("puyop")).value();
    session.seek(session.length());
    EXPECT_EQ(cells(), board);
}

TEST_F(Coached, PaintingKeepsTheInputOrCanBeUndoneAndIsSaved) {
    open(puzzle_scenario);
    move("R . R D*40");
    const std::string keys = to_keys(session.inputs()), played = cells();
    session.seek(0);
    EXPECT_FALSE(coach().painted(corner(), red_brush));
    session.begin_edit();
    EXPECT_FALSE(paint_cell(session, coach(), corner(), eraser));
    EXPECT_FALSE(paint_cell(session, coach(), corner(), eraser));
    EXPECT_EQ(cells(), "400000");
    EXPECT_EQ(to_keys(session.inputs()), keys);
    EXPECT_FALSE(session.follows_files());
    session.undo();
    EXPECT_TRUE(session.follows_files());

    session.seek(session.length());
    EXPECT_TRUE(paint_cell(session, coach(), corner(), eraser));
    EXPECT_EQ(cells(), "400070400070");
    EXPECT_EQ(session.length(), 0U);
    EXPECT_TRUE(contains(text_of(coach().task()), "1 pair left: RB"));
    session.undo();
    EXPECT_EQ(to_keys(session.inputs()), keys);
    EXPECT_EQ(cells(), played);
    session.redo();

    const testing::Scratch scratch;
    session.save(scratch / "painted.toml");
    session = Session(load_scenario(scratch / "painted.toml"));
    EXPECT_EQ(cells(), "400070400070");
    EXPECT_TRUE(contains(text_of(coach().task()), "1 pair left: RB"));
}

TEST_F(Coached, TheComputersPlayIsInputThatRewindsAndVerifies) {
    seat_second_player(session);
    Transport transport;
    transport.computer.emplace(*coaching_of(session), 1);
    EXPECT_EQ(transport.people(session), 1);
    const auto record = [&](std::size_t frames) {
        transport.buttons.hold({button::up});
        for (const std::size_t end = session.frame() + frames; session.frame() < end;) {
            transport.advance(session, 0.01);
            transport.buttons.hold({});
        }
        transport.wait_for_player();
    };
    record(200);
    session.seek(75);
    record(300);
    transport.step(session);
    EXPECT_EQ(session.length(), 376U);
    const Excerpt end = session.between(376, 376).played;
    EXPECT_GE(session.game().field("turns2").access.get(end.state(376)), 4);

    const testing::Scratch scratch;
    session.save(scratch / "match.toml");
    EXPECT_EQ(to_keys(open_session(load_scenario(scratch / "match.toml")).inputs()), to_keys(session.inputs()));
    const VerifyResult verified = verify({{scratch / "match.toml"}});
    EXPECT_TRUE(verified.passed());
    EXPECT_EQ(verified.exact_frames, 376U);
}

TEST_F(Coached, RecordingCanWaitBeforeEachMove) {
    Transport transport;
    transport.waits_for_moves = true;
    transport.buttons.hold({button::down});
    for (int turn = 0; turn < 100; ++turn) transport.advance(session, 0.05);
    EXPECT_EQ(transport.mode(), Transport::Mode::ready);
    session.seek(0);
    EXPECT_EQ(next_move_frame(session), session.length());
    EXPECT_GT(session.length(), 30U);
}
}  // namespace
}  // namespace subpixel
