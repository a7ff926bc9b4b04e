// The real program: on its own X server, with key and mouse events from xdotool, and with no display at all.
#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <optional>
#include <thread>

#include "subpixel/core/text.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel::testing {
namespace {
namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Arguments = std::vector<std::string>;

Arguments operator+(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// The limit is only for a failure; a slow machine just takes longer.
bool eventually(const std::function<bool()>& condition) {
    for (const auto limit = std::chrono::steady_clock::now() + 120s; std::chrono::steady_clock::now() < limit;) {
        if (condition()) return true;
        std::this_thread::sleep_for(30ms);
    }
    return false;
}

/// A program that runs until it ends or this goes. Standard output and error go to `log`.out and `log`.err.
class Background {
public:
    Background(Arguments arguments, const std::string& log) {
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (log + ".out").c_str(), O_WRONLY | O_CREAT, 0600);
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (log + ".err").c_str(), O_WRONLY | O_CREAT, 0600);
        std::vector<char*> pointers(arguments.size() + 1);
        for (std::size_t i = 0; i < arguments.size(); ++i) pointers[i] = arguments[i].data();
        const int failure = posix_spawnp(&child_, pointers[0], &actions, nullptr, pointers.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        if (failure != 0) throw std::runtime_error("cannot start " + arguments[0]);
        signal_ = arguments[0] == "Xvfb" ? SIGTERM : SIGKILL;  // The lab would answer SIGTERM by asking to save.
    }
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background() {
        if (has_ended()) return;
        kill(child_, signal_);
        waitpid(child_, nullptr, 0);
    }

    bool has_ended() {
        if (int status = 0; !status_ && waitpid(child_, &status, WNOHANG) == child_) status_ = status;
        return status_.has_value();
    }
    bool has_succeeded() { return has_ended() && status_ == 0; }

private:
    pid_t child_ = 0;
    int signal_ = 0;
    std::optional<int> status_;
};

class LabWindow : public ::testing::Test {
protected:
    void SetUp() override {
        server.emplace(
            Arguments{"Xvfb", "-displayfd", "1", "-screen", "0", "960x540x24", "-nolisten", "tcp", "-noreset"},
            scratch / "server");
        ASSERT_TRUE(eventually([&] { return contents_of(scratch / "server.out").ends_with('\n'); }));
        display = "DISPLAY=:" + std::string(trim(contents_of(scratch / "server.out")));
    }

    /// There is no sound device, and the present folder is the scratch one.
    void start(const Arguments& arguments) {
        lab.emplace(Arguments{"env", "-C", scratch / "", display, "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=none",
                              LAB_PROGRAM, "--size", "960x540"} +
                        arguments,
                    scratch / "lab");
        // No window manager is running to hand it the keyboard.
        ASSERT_TRUE(eventually([&] {
            window = trim(xdotool({"search", "--onlyvisible", "--name", "Subpixel lab"}));
            if (window.empty()) return false;
            xdotool({"windowfocus", window});
            return trim(xdotool({"getwindowfocus"})) == window;
        })) << errors();
    }

    std::string xdotool(const Arguments& arguments) {
        return run_program(Arguments{"env", display, "xdotool"} + arguments).out;
    }
    void press(const Arguments& keys) { xdotool(Arguments{"key"} + keys); }
    void enter(const std::string& text) {
        xdotool({"type", "--", text});
        press({"Return"});
    }
    void click(int x, int y) { xdotool({"mousemove", std::to_string(x), std::to_string(y), "click", "1"}); }

    std::string title() { return xdotool({"getwindowname", window}); }
    std::string errors() { return contents_of(scratch / "lab.err"); }
    ::testing::AssertionResult shows(std::string_view part) {
        eventually([&] { return title().find(part) != std::string::npos || lab->has_ended(); });
        return contains(title(), part) << errors();
    }

    /// From a title that says "frame 3 of 40".
    std::pair<int, int> place() {
        const std::string text = title();
        return {std::stoi(text.substr(text.find("frame ") + 6)), std::stoi(text.substr(text.find(" of ") + 4))};
    }

    static std::string example(const char* name) { return fs::absolute(fs::path("examples") / name).string(); }

    Scratch scratch;
    std::string display;
    std::string window;
    std::optional<Background> server;
    std::optional<Background> lab;
};

TEST_F(LabWindow, PlaysRewindsRetunesAndSavesARunThatVerifies) {
    ASSERT_NO_FATAL_FAILURE(start({}));
    press({"Left", "Down", "Down", "Down", "Return"});  // The fourth game of free play.
    ASSERT_TRUE(shows("sewer-second.toml - frame 0 of"));

    xdotool({"keydown", "Left"});
    ASSERT_TRUE(shows("sewer-second.toml* - at "));
    xdotool({"key", "--delay", "0", "z"});  // Far shorter than a step.
    ASSERT_TRUE(eventually([&] { return title().find("at 0 s") == std::string::npos; }));
    xdotool({"keyup", "Left", "key", "space"});
    ASSERT_TRUE(shows("frame "));
    const auto [paused_at, length] = place();
    EXPECT_EQ(paused_at, length);

    xdotool({"keydown", "BackSpace"});
    ASSERT_TRUE(shows("at 0 s"));
    xdotool({"keyup", "BackSpace"});
    ASSERT_TRUE(shows("frame "));
    EXPECT_LT(place().first, paused_at);
    press({"Home", "period", "period", "period", "comma"});
    ASSERT_TRUE(shows(fmt::format("frame 2 of {} ", length)));

    press({"ctrl+f"});
    enter("gravity=0x60");
    ASSERT_TRUE(shows("retuned"));
    press({"ctrl+s"});
    enter("my run");
    ASSERT_TRUE(shows("my run.toml - "));
    press({"ctrl+q"});
    ASSERT_TRUE(eventually([&] { return lab->has_ended(); }));
    EXPECT_TRUE(lab->has_succeeded()) << errors();

    EXPECT_TRUE(contains(contents_of(scratch / "my run.toml"), "gravity = 96"));
    EXPECT_TRUE(contains(contents_of(scratch / "my run.csv"), ",LA,"));
    const Outcome verdict = run_subpixel({"verify", scratch / "my run.toml", "--json"});
    EXPECT_EQ(verdict.status, 0) << verdict.out << verdict.err;
    EXPECT_TRUE(contains(verdict.out, std::to_string(length)));
}

TEST_F(LabWindow, KeepsTheRunThroughABadFileAndAsksBeforeQuitting) {
    scratch.write("bad.toml", "game = \"tmtn\"\n");
    ASSERT_NO_FATAL_FAILURE(start({example("tmnt/gap.toml"), "--keys", "R*5", "--frame", "5"}));
    ASSERT_TRUE(shows("gap.toml - frame 5 of 5"));
    press({"ctrl+c", "ctrl+v"});
    ASSERT_TRUE(shows("gap.toml* - frame 5 of 10"));

    press({"ctrl+o"});
    enter("bad.toml");
    ASSERT_TRUE(eventually([&] { return errors().find("tmtn") != std::string::npos; }));
    press({"Escape", "ctrl+q", "Escape", "End"});
    ASSERT_TRUE(shows("gap.toml* - frame 10 of 10"));

    press({"ctrl+q", "Return", "Return"});  // Save, under the name that is offered.
    ASSERT_TRUE(eventually([&] { return lab->has_ended(); }));
    EXPECT_EQ(run_subpixel({"verify", scratch / "gap-1.toml"}).status, 0);
}

TEST_F(LabWindow, PaintsInThePianoRollAndFindsAWayToAClickedSpot) {
    ASSERT_NO_FATAL_FAILURE(start({example("tmnt/gap.toml"), "--keys", ".", "--roll", "--panel", "search"}));
    ASSERT_TRUE(shows("frame 1 of 1"));
    click(940, 238);  // The longest time limit, so that no machine is too slow for the search.
    press({"Home"});
    ASSERT_TRUE(shows("frame 0 of 1"));
    press({"End"});
    ASSERT_TRUE(shows("frame 1 of 1"));
    click(300, 435);
    ASSERT_TRUE(shows("gap.toml* - frame 1 of "));
    EXPECT_GT(place().second, 20);
    press({"ctrl+z"});
    ASSERT_TRUE(shows("gap.toml - frame 1 of 1 "));

    click(310, 190);  // Over the gap.
    ASSERT_TRUE(shows("gap.toml*"));
    ASSERT_TRUE(shows("frame "));
    press({"ctrl+s", "Return"});
    ASSERT_TRUE(shows("gap-1.toml - "));
    EXPECT_TRUE(contains(contents_of(scratch / "gap-1.csv"), "\n20,R,"));
}

TEST_F(LabWindow, EscClosesAListBeforeItLeavesTheRun) {
    ASSERT_NO_FATAL_FAILURE(start({example("tmnt/gap.toml"), "--keys", "R*5", "--frame", "5"}));
    ASSERT_TRUE(shows("frame 5 of 5"));
    click(800, 520);  // The speeds.
    press({"Escape", "Home"});
    ASSERT_TRUE(shows("frame 0 of 5"));
    press({"Escape"});
    EXPECT_TRUE(eventually([&] { return title() == "Subpixel lab\n"; }));
}

Outcome run_without_display(const Arguments& arguments) {
    return run_program(
        Arguments{"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER=x11,offscreen", LAB_PROGRAM} +
        arguments);
}

TEST(LabWithoutDisplay, SaysSo) {
    const Outcome outcome = run_without_display({});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(contains(outcome.err, "no display"));
}

TEST(LabWithoutDisplay, DrawsTheFrameThatIsAskedFor) {
    const Scratch scratch;
    const auto picture = [&](const char* frame) {
        const Outcome outcome =
            run_without_display({"examples/tmnt/gap.toml", "--input", "examples/tmnt/gap.keys", "--frame", frame,
                                 "--panel", "none", "--size", "960x540", "--screenshot", scratch / "shot.png"});
        return outcome.status == 0 ? contents_of(scratch / "shot.png") : outcome.err;
    };
    const std::string jumping = picture("15");
    EXPECT_TRUE(jumping.starts_with("\x89PNG")) << jumping;
    EXPECT_TRUE(jumping == picture("15"));
    EXPECT_FALSE(jumping == picture("16"));
    EXPECT_TRUE(contains(picture("9999"), "the input ends at frame"));
}
}  // namespace
}  // namespace subpixel::testing
