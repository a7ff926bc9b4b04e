// The take-offs that the manual gives for the sewer's two gaps.
#include <numeric>

#include "subpixel/core/keys.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/jobs/scenario.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
/// The places, from the near edge, at which a running jump with A down for `steps` ends on the far ledge.
std::vector<int> crossings(const Path& example, int steps) {
    constexpr int near_edge = 96, last_foothold = 8, standing_y = 124;
    const auto engine = load_scenario(example).engine;
    const auto field = [&](std::string_view name) { return &engine->game().field(name); };
    std::vector<int> places;
    for (int place = -20; place <= last_foothold; ++place) {
        // The first step moves him 2.25 px before he takes off.
        const std::vector<std::pair<const Field*, Value>> start{
            {field("x"), near_edge + place - 3}, {field("x_sub"), 192}, {field("x_vel"), 576}};
        const Snapshot last =
            final_state(*engine->with_start(start), parse_keys("RA*" + std::to_string(steps) + " R*60"));
        if (field("x")->access.get(last.data()) >= 150 && field("y")->access.get(last.data()) == standing_y)
            places.push_back(place);
    }
    return places;
}

std::vector<int> from_to(int first, int last) {
    std::vector<int> places(static_cast<std::size_t>(last - first + 1));
    std::iota(places.begin(), places.end(), first);
    return places;
}

TEST(Sewer, OnlyAShortJumpCrossesTheFirstGap) {
    EXPECT_EQ(crossings("examples/tmnt/sewer-first.toml", 2), from_to(-12, 8));
    for (const int steps : {6, 12}) EXPECT_TRUE(crossings("examples/tmnt/sewer-first.toml", steps).empty());
}

TEST(Sewer, ALongerPressCrossesTheSecondOnlyFromItsVeryEdge) {
    EXPECT_EQ(crossings("examples/tmnt/sewer-second.toml", 2), from_to(-8, 8));
    for (const int steps : {6, 12}) EXPECT_EQ(crossings("examples/tmnt/sewer-second.toml", steps), from_to(8, 8));
}
}  // namespace
}  // namespace subpixel
