// sync through the mock core, which plays one of our recordings whatever is pressed.
#include "mock_genesis.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/formats/document.hpp"
#include "subpixel/formats/inputs.hpp"

namespace subpixel::testing {
namespace {
class Sync : public MockGenesis {
protected:
    /// The game stands at the start of the case on row 3, and then plays it.
    void stage(const std::string& name, int lag_every = 1'000'000, const std::string& more = "") {
        case_path = "reference/" + name;
        const Node start = Node::load(case_path + ".toml").at("start", "");
        State state;
        for (const Node& key : start.entries()) state[key.key()] = static_cast<int>(key.number());
        open_level("sonic2", layouts.at("sonic2").store(state) + more);
        play(case_path + ".csv", lag_every);
        add_row(tick());
    }

    Outcome sync(std::vector<std::string> more = {}) {
        run_subpixel({"convert", scratch.write("host.keys", "S*2 .*2 .|B*2"), host, "--force"});
        more.insert(more.begin(), {"sync", case_path + ".toml", movie, "--core", SUBPIXEL_MOCK_CORE, "--rom",
                                   scratch.write("game.bin", script), "--into", host, "--force"});
        return run_subpixel(more);
    }

    static std::vector<Input> inputs_of(const std::string& path) {
        std::vector<std::string> notes;
        return read_inputs(path, {}, notes);
    }

    std::string case_path;
    std::string host = scratch / "host.bk2";
    std::string movie = scratch / "new.bk2";
};

TEST_F(Sync, EachStepGoesToTheRowOnWhichTheGameTakesIt) {
    stage("sonic2/random_00_hills", 7);
    const std::vector<Input> route = inputs_of(case_path + ".csv");
    const json result = json::parse(sync({"--json"}).out);
    EXPECT_EQ(result["synced"], true);
    EXPECT_EQ(result["row"], 4);
    EXPECT_EQ(result["confirmed"], route.size());
    EXPECT_EQ(result["lag_rows"], route.size() / 7);

    const std::vector<Input> rows = inputs_of(movie);
    EXPECT_EQ(to_keys(std::span(rows).first(4)), "S*2 .*2");
    EXPECT_EQ(rows[5].pads[1], button::b) << "the other pad stays";
    for (std::size_t step = 0; step < route.size(); ++step)
        ASSERT_EQ(rows.at(4 + step + step / 7).pads[0], route[step].pads[0]) << step;
}

TEST_F(Sync, AGameThatLeavesTheModelGetsNoMovie) {
    stage("sonic2/random_00_hills");
    const Outcome outcome = sync({"--set", "gravity=57", "--json"});
    const json result = json::parse(outcome.out);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(result["desync"]["cause"], "model");
    EXPECT_EQ(result["desync"]["frame"], result["confirmed"].get<int>() + 1);
    EXPECT_FALSE(std::filesystem::exists(movie));
    EXPECT_TRUE(contents_of(result["trace"].get<std::string>()) == contents_of(case_path + ".csv"));
}

TEST_F(Sync, ARouteThatOutlastsPlaySaysSo) {
    stage("sonic2/loop");
    script.resize(script.rfind('\n', script.size() - 2) + 1);
    add_row(byte_at(0xF600, 0));
    const std::vector<Input> route = inputs_of(case_path + ".csv");
    EXPECT_TRUE(contains(sync({"--keys", to_keys(route) + " R*5"}).out,
                         "Play stops before frame " + std::to_string(route.size() + 1)));
}

/// A run among objects in which one row of lag moves a lost ring.
class SyncAct : public Sync {
protected:
    void stage_act(int counter_off_by = 0) {
        const Node document = Node::load("reference/" + name + ".toml");
        const int vint = static_cast<int>(document.at("engine", "").at("vint", "").number());
        stage(name, 1'000'000, byte_at(1, 1) + word_at(0xFE0E, vint + counter_off_by));
        route = inputs_of(case_path + ".csv");
    }

    std::string name = "sonic-objects/random_hill_1_4";
    std::vector<Input> route;
};

TEST_F(SyncAct, LagThatChangesTheOutcomeLeavesATraceToGoOnFrom) {
    stage_act();
    EXPECT_EQ(sync().status, 0) << "the recording states its own lag";
    std::filesystem::remove(movie);

    const auto first_lag = std::find_if(route.begin(), route.end(), [](Input input) { return input.lag > 0; });
    const auto lag_frame = first_lag - route.begin() + 1;
    for (Input& input : route) input.lag = 0;
    const json result = json::parse(sync({"--keys", to_keys(route), "--json"}).out);
    EXPECT_EQ(result["desync"]["cause"], "lag");
    EXPECT_EQ(result["desync"]["frame"], 319);
    EXPECT_EQ(result["desync"]["solve_at"], lag_frame);
    EXPECT_EQ(result["confirmed"], route.size());
    EXPECT_FALSE(std::filesystem::exists(movie));
    EXPECT_EQ(sync({"--input", result["trace"]}).status, 0);
    EXPECT_TRUE(contains(sync({"--keys", to_keys(route), "--goal", "dead == 0"}).err, "but not its outcome"));
}

TEST_F(SyncAct, APauseBringsTheCounterToTheScenarios) {
    for (const auto& [off_by, pause] : {std::pair{-5, 5}, {-1, 33}, {32, 0}}) {
        script = "";
        stage_act(off_by);
        const json result = json::parse(sync({"--json"}).out);
        EXPECT_EQ(result["synced"], true);
        EXPECT_EQ(result["row"], 4 + pause);
    }
}

TEST_F(Sync, BadRequestsGetACause) {
    stage("sonic2/loop");
    EXPECT_TRUE(contains(sync({"--goal", "x < 0"}).err, "even in the model"));
    EXPECT_TRUE(contains(sync({"--at", "50"}).err, "no level is played from its row 50"));
    const std::vector<std::string> bare{"sync",  case_path + ".toml", movie, "--core", SUBPIXEL_MOCK_CORE,
                                        "--rom", scratch / "game.bin"};
    EXPECT_TRUE(contains(run_subpixel(bare).err, "give --into a movie"));
    script = "\n";
    EXPECT_TRUE(contains(sync().err, "never comes to where the scenario starts"));
    EXPECT_FALSE(std::filesystem::exists(movie));
}
}  // namespace
}  // namespace subpixel::testing
