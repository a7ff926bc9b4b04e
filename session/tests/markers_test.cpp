// Markers, and the clips between them.
#include <algorithm>

#include "subpixel/core/keys.hpp"
#include "subpixel/session/clip.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
using namespace testing;

TEST(Markers, AreSavedWithTheRunWhateverTheirNames) {
    Scratch scratch;
    Session session(load_scenario("examples/tmnt/gap.toml"), parse_keys("R*30"));
    Markers markers;
    markers.set(20, "Lands: \"x\" # é\ngame = 'none'");
    markers.set(5, "");
    session.set_markers(markers);
    EXPECT_TRUE(session.unsaved());
    session.save(scratch / "run.toml");
    const Session saved = open_session(load_scenario(scratch / "run.toml"));
    EXPECT_TRUE(saved.markers() == markers);
    EXPECT_FALSE(saved.unsaved());
    EXPECT_EQ(
        Markers::from_comments("# marker at frame -1\n# marker at frame x\n# marker at frame 3: a\r\n").as_comments(),
        "# marker at frame 3: a\n");

    for (const auto& [frame, first, last] : {std::array<std::size_t, 3>{0, 0, 5}, {5, 5, 20}, {30, 20, 30}}) {
        session.seek(frame);
        EXPECT_EQ(stretch_at_playhead(session, 1).first, first);
        EXPECT_EQ(stretch_at_playhead(session, 1).last, last);
    }
}

TEST(Clips, KeepTheGamesPaceAndTheirLimit) {
    for (const char* scenario : {"examples/tmnt/gap.toml", "examples/sonic/flat.toml"}) {
        const Session session(load_scenario(scenario), parse_keys(".*20000"));
        for (const double speed : {0.05, 0.5, 1.0, 4.0}) {
            const ClipFrames stretch = stretch_at_playhead(session, speed);
            std::vector<Still> stills = stills_of(session, stretch, speed);
            EXPECT_EQ(stills.back().frame, stretch.last);
            stills.pop_back();
            int hundredths = 0;
            for (const Still still : stills) hundredths += still.hundredths;
            EXPECT_NEAR(hundredths, 100 * clip_seconds(session, stretch, speed), 4);
            EXPECT_TRUE(std::all_of(stills.begin(), stills.end(), [](Still one) { return one.hundredths >= 2; }));
            EXPECT_THROW(stills_of(session, {0, stretch.last + 1}, speed), Error);
        }
    }
}
}  // namespace
}  // namespace subpixel
