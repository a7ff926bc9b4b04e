// solve in an act.
#include "subpixel/core/keys.hpp"
#include "subpixel/jobs/solve.hpp"
#include "subpixel/sonic/act.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel::sonic {
namespace {
SearchResult solved(const Scenario& scenario, SearchRequest request) {
    request.max_states = request.max_states.value_or(200'000);
    request.memory = std::size_t{4} << 20;  // A narrow beam is quick.
    return start_search(scenario, request)->run({});
}

TEST(ActSearch, FindsTheSignpostFromAFlagAlone) {
    const SearchResult result =
        solved(load_scenario("reference/sonic-objects/signpost_run.toml"), {{{"finished == 1"}}});
    EXPECT_EQ(result.inputs.size(), 59U);  // A full spindash, at once.
}

TEST(ActSearch, GoesOnFromAnOpeningWithItsLag) {
    const Scenario scenario = load_scenario("reference/sonic-objects/signpost_run.toml");
    const SearchResult result = solved(scenario, {.objective = {{"vint >= 10"}}, .inputs = parse_keys("R R~5 R")});
    EXPECT_TRUE(result.optimal);
    EXPECT_EQ(to_keys(result.inputs), "R R~5 R .*2");
}

TEST(ActSearch, FindsItsWayToABossAndHitsIt) {
    const Scenario scenario = load_scenario("reference/sonic-bosses/hill_boss.toml");
    EXPECT_TRUE(solved(scenario, {.objective = {{"boss_hits >= 1"}}, .max_states = 1'000'000}).found);
}

TEST(ActSearch, KeepsClearOfWhatIsLeftOutUnlessAllowed) {
    constexpr int bumper = 0x44;
    const Scenario flat = load_scenario("reference/sonic-objects/signpost_run.toml");
    const act::Plan plan{.world = World(static_cast<const World*>(flat.engine->world())->terrain),
                         .objects = {{.x = 900, .y = 492, .id = bumper}}};
    const auto engine = act::make_engine(flat.engine->rules(), plan, act::blank_start());
    const std::array<std::pair<const Field*, Value>, 2> start{
        {{&engine->game().field("x"), 800}, {&engine->game().field("y"), 492}}};
    Scenario scenario;
    scenario.engine = engine->with_start(start);

    SearchRequest request{.objective = {{"x >= 1000"}}, .buttons = "R", .max_frames = 120};
    const SearchResult barred = solved(scenario, request);
    EXPECT_FALSE(barred.found);
    EXPECT_TRUE(testing::contains(verdict(barred), "never near_left_out"));
    request.allow = {"near_left_out"};
    EXPECT_TRUE(solved(scenario, request).found);
}
}  // namespace
}  // namespace subpixel::sonic
