#include <stb_image_write.h>

#include "lab_fixture.hpp"

namespace subpixel::lab {
namespace {
using testing::contains;

class LabEvents : public LabFixture {};

TEST_F(LabEvents, EveryLessonAndFreePlayOpensAndDraws) {
    ASSERT_FALSE(lab.shelf.list.topics.empty()) << lab.notice.text;
    draw();
    for (const LessonList::Topic& topic : lab.shelf.list.topics) {
        for (const LessonList::Entry& entry : topic.lessons) {
            lab.open_lesson(entry.path);
            ASSERT_EQ(lab.desk->lesson.value().name(), entry.name());
            draw();
            lab.desk->lesson->demonstrate(lab.desk->session, lab.desk->transport);
            lab.desk->go_to(lab.desk->session.length());
            pass_steps(1);
            draw();
        }
    }
    EXPECT_TRUE(lab.shelf.done.empty());
    for (const LessonList::Entry& entry : lab.shelf.list.free_play) {
        lab.open_free_play(entry.path);
        lab.desk->go_to(lab.desk->session.length() / 2);
        lab.desk->framing.overlays = ~0U;
        for (const Tab tab : {Tab::rules, Tab::start, Tab::state, Tab::view, Tab::search}) {
            lab.tab = tab;
            draw();
        }
    }
    EXPECT_FALSE(lab.notice.error) << lab.notice.text;
}

TEST_F(LabEvents, ALessonIsTickedOffAndTheNextOpensWithoutAQuestion) {
    const Path path = lab.shelf.list.find("puyo-soft-drop").path;
    lab.open_lesson(path);
    lab.desk->transport.buttons.hold({button::down});
    pass_steps(300);
    EXPECT_TRUE(lab.shelf.done.contains(path));
    EXPECT_TRUE(contains(testing::error_of([&] { lab.teach("nes-sewer"); }), "is for another game"));
    lab.shelf.wanted = lab.shelf.list.after(path)->path;
    pass_steps(1);
    EXPECT_EQ(lab.desk->lesson.value().name(), "puyo-grace");
}

TEST_F(LabEvents, DrawsTheSameAfterAResizeHasReplacedTheFonts) {
    drop("examples/tmnt/gap.toml");
    const std::string before = picture();
    ASSERT_TRUE(fit_theme({1920, 1080}));
    EXPECT_TRUE(picture() == before);
}

TEST_F(LabEvents, DroppedFilesOpenOrExplainThemselves) {
    const std::string input = scratch.write("walk.keys", "R*7");
    drop(input);
    EXPECT_TRUE(contains(lab.notice.text, "open a scenario"));
    drop("examples/tmnt/gap.toml");
    drop(input);
    EXPECT_EQ(keys(), "R*7");
    EXPECT_FALSE(lab.desk->session.unsaved());

    drop(scratch.write("bad.keys", "R*x"));
    EXPECT_TRUE(lab.notice.error);
    drop(scratch.write("bad.toml", "game = "));
    EXPECT_TRUE(contains(lab.notice.text, "bad.toml"));
    EXPECT_EQ(keys(), "R*7");

    lab.desk->session.splice(0, 1, {});
    drop("examples/puyo/match.toml");
    EXPECT_EQ(lab.dialog, Dialog::discard);
    EXPECT_EQ(keys(), "R*6");
}

TEST_F(LabEvents, SavingAnswersTheQuestionAndANewInputNeedsANewName) {
    drop("examples/puyo/match.toml");
    lab.save_as(scratch / "match.toml");
    lab.desk->session.splice(100, lab.desk->session.length(), {});
    const std::string edited = keys();
    drop("examples/tmnt/gap.toml");
    lab.save();
    EXPECT_EQ(lab.desk->session.game().name, "tmnt");
    EXPECT_EQ(to_keys(open_session(load_scenario(scratch / "match.toml")).inputs()), edited);

    lab.save_as(scratch / "gap.toml");
    drop(scratch.write("walk.keys", "R*7"));
    lab.save();
    EXPECT_EQ(lab.dialog, Dialog::save);
}

TEST_F(LabEvents, ASavedMapIsReloadedAndABrokenOneKeepsTheRun) {
    const std::string map = testing::contents_of("reference/levels/flat.tmj");
    for (const char* name : {"flat.png", "hills.png"}) {
        scratch.write(name, testing::contents_of(Path("reference/levels") / name));
    }
    scratch.write("map.tmj", map);
    scratch.write("level.keys", "R*9");
    drop(scratch.write("level.toml", "game = 'sonic2'\nlevel = 'map.tmj'\n[start]\nx = 100\ny = 100\n"));
    ASSERT_TRUE(lab.playing()) << lab.notice.text;
    const auto stage = lab.desk->session.scenario().stage;

    scratch.write("map.tmj", map.substr(0, 50));
    pass_steps(60);
    EXPECT_TRUE(lab.notice.error);
    EXPECT_EQ(lab.desk->session.scenario().stage, stage);

    scratch.write("map.tmj", testing::contents_of("reference/levels/hills.tmj"));
    pass_steps(60);
    EXPECT_FALSE(lab.notice.error) << lab.notice.text;
    EXPECT_NE(lab.desk->session.scenario().stage, stage);
    EXPECT_EQ(keys(), "R*9");
}

TEST_F(LabEvents, AMapThatIsRefusedForItsLayersOpensWithItsArtAndSavesTheTicks) {
    // Tile 1 is a full square, which the sky has everywhere.
    std::string sky = "1";
    std::string ground = "0";
    for (int cell = 1; cell < 100; ++cell) {
        sky += ",1";
        ground += cell < 80 ? ",0" : ",1";
    }
    const std::array<std::uint8_t, 4> green{0, 200, 0, 255};
    std::vector<std::uint8_t> pixels;
    for (int pixel = 0; pixel < 16 * 16; ++pixel) pixels.insert(pixels.end(), green.begin(), green.end());
    pixels[0] = 255;  // A picture of one colour would count as a mask, which has no art.
    stbi_write_png((scratch / "tile.png").c_str(), 16, 16, 4, pixels.data(), 16 * 4);
    const auto layer = [](const std::string& name, const std::string& cells) {
        return "<layer name='" + name + "' width='10' height='10'><data encoding='csv'>" + cells + "</data></layer>";
    };
    drop(scratch.write("map.tmx",
                       "<map orientation='orthogonal' width='10' height='10' tilewidth='16' tileheight='16'>"
                       "<tileset firstgid='1' tilewidth='16' tileheight='16' columns='1' tilecount='1'>"
                       "<image source='tile.png'/></tileset>" +
                           layer("One", sky) + layer("Two", ground) + layer("Three", ground) +
                           "<objectgroup><object name='player' x='80' y='60'/></objectgroup></map>"));
    ASSERT_TRUE(lab.playing()) << lab.notice.text;
    EXPECT_TRUE(contains(lab.notice.text, "guess"));
    EXPECT_EQ(lab.tab, Tab::view);
    const auto ticks = [](const Scenario& scenario) {
        std::string names;
        for (const LayerChoice& choice : scenario.stage->layers()) names += choice.solid ? choice.name : "-";
        return names;
    };
    EXPECT_EQ(ticks(lab.desk->session.scenario()), "-TwoThree");

    lab.panels_hidden = true;
    const std::string with_art = picture();
    lab.desk->framing.map_art = false;
    EXPECT_FALSE(picture() == with_art);

    lab.flip_layer(2);
    EXPECT_TRUE(lab.desk->session.unsaved());
    EXPECT_FALSE(lab.attempt([&] { lab.flip_layer(1); }));
    lab.save_as(scratch / "run.toml");
    EXPECT_EQ(ticks(load_scenario(scratch / "run.toml")), "-Two-");
}

TEST_F(LabEvents, ALinkOpensFromAnywhereAndCostsNothingThatWasPlayed) {
    const std::string link = "https://puyonexus.com/chainsim/?chain=444000";
    drop("examples/tmnt/gap.toml");
    lab.desk->splice_at_playhead(lab.desk->session.length(), {});
    lab.paste("R*7");
    EXPECT_FALSE(lab.attempt([&] { lab.paste(link + "?!"); }));
    EXPECT_EQ(lab.dialog, Dialog::none);
    lab.paste(link);
    ASSERT_EQ(lab.dialog, Dialog::discard);
    EXPECT_EQ(keys(), "R*7");

    lab.save_as(scratch / "kept.toml");
    EXPECT_EQ(lab.tab, Tab::coach);
    EXPECT_EQ(lab.desk->coach().links().back().address, link);
    lab.desk->coach().ask_for_hint();
    while (lab.desk->coach().thinking()) pass_steps(1);
    draw();
    EXPECT_FALSE(lab.notice.error) << lab.notice.text;
    drop("examples/tmnt/gap.toml");
    EXPECT_FALSE(lab.tab);
}

TEST_F(LabEvents, APaintedRunReplacesNeitherTheSavedOneNorItselfOnAReload) {
    const std::string scenario = "game = 'puyo-tsu'\n";
    scratch.write("board.keys", "D*70");
    drop(scratch.write("board.toml", scenario));
    lab.save_as(scratch / "saved.toml");
    lab.desk->go_to(70);
    lab.desk->brush = 0;
    lab.paint_cell({100, 100});
    const std::string painted = lab.desk->coach().links().back().address;
    scratch.write("board.toml", scenario + "seed = 1\n");
    pass_steps(60);
    EXPECT_EQ(lab.desk->coach().links().back().address, painted);
    lab.save();
    EXPECT_EQ(lab.dialog, Dialog::save);
    lab.desk->session.undo();
    EXPECT_EQ(keys(), "D*70");
}

TEST_F(LabEvents, GamepadsComeAndGoWhilePlaying) {
    if (SDL_NumJoysticks() > 0) GTEST_SKIP() << "a real gamepad would take player 1";
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    drop("examples/puyo/match.toml");
    const auto plug_in = [] {
        return SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                          SDL_CONTROLLER_BUTTON_MAX, 0));
    };
    SDL_Joystick* first = plug_in();
    SDL_Joystick* second = plug_in();
    pump();
    EXPECT_TRUE(contains(lab.notice.text, "Gamepad 2"));

    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    pump();
    pass_steps(3);
    SDL_JoystickDetachVirtual(0);
    pump();
    pass_steps(2);
    EXPECT_EQ(keys(), "A|L*3 .|L*2");
}
}  // namespace
}  // namespace subpixel::lab
