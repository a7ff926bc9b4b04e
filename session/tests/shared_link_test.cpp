#include "subpixel/session/shared_link.hpp"

#include <random>

#include "subpixel/core/keys.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/session/opening.hpp"
#include "subpixel/session/run_parcel.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
using namespace testing;

class SharedLink : public ::testing::Test {
protected:
    Scratch folder;
    Path store = folder / "store";

    SharedRun opened(const std::string& link, const Overrides& own = {}) {
        return open_shared_link(link, store, own).value();
    }

    std::string refusal(const std::string& link) {
        return error_of([&] { opened(link); });
    }

    /// A link that no lab would make.
    static std::string forged(const Parcel& parcel, std::string header = "keys = 'R'\n") {
        std::string contents;
        for (const PackedFile& file : parcel) {
            header += "[[file]]\nname = '" + file.name + "'\nsize = " + std::to_string(file.bytes.size()) + "\n";
            contents += file.bytes;
        }
        return "#run=1." + to_link_text(header + '\0' + contents);
    }

    static PackedFile playing(const std::string& level) {
        return {"run.toml", "game = 'sonic2'\nlevel = '" + level + "'\n"};
    }

    /// The starter map, with its tileset named so.
    static std::string starter_with(const std::string& tileset) {
        std::string map = contents_of("examples/levels/starter.tmx");
        return map.replace(map.find("starter.tsx"), std::string("starter.tsx").size(), tileset);
    }

    /// A user's map, whose tileset is in another folder.
    Path own_map() {
        folder.write("mine/art/starter.tsx", contents_of("examples/levels/starter.tsx"));
        folder.write("mine/art/starter.png", contents_of("examples/levels/starter.png"));
        return folder.write("mine/maps/my level.tmx", starter_with("../art/starter.tsx"));
    }

    static std::uint64_t signature_of(const Session& session) {
        Signature signature;
        signature.add(session.engine(), session.inputs());
        return signature.value();
    }
};

TEST_F(SharedLink, GivesTheSameFramesForAnyInputAndRulesInEveryGame) {
    std::mt19937 random(1);
    for (const char* example : {"tmnt/gap", "sonic/loop", "sonic/knuckles", "sonic/drop-dash", "puyo/match",
                                "ninja-gaiden/walls", "rescue-rangers/jump", "levels/park"}) {
        Session session = open_run(std::string("examples/") + example + ".toml", {}).session;
        std::vector<Input> inputs(300);
        for (Input& input : inputs) input = parse_input(std::array{"R", "RA", "D", "LB", "."}.at(random() % 5));
        session.splice(0, 0, inputs);
        RuleSet rules = session.rules();
        const Rule& rule = session.game().rules.back();
        rules.set(rule, rules.get(rule) + (rules.get(rule) < rule.domain.max ? 1 : -1));
        session.set_rules(rules);
        session.seek(random() % 300);

        const SharedRun run = opened("See https://example.org/lab/" + shared_link(session, {}, store) + " for it.");
        EXPECT_EQ(run.session.rules(), rules) << example;
        EXPECT_EQ(run.session.frame(), session.frame());
        EXPECT_EQ(run.session.length(), session.length());
        EXPECT_EQ(signature_of(run.session), signature_of(session)) << example;
        EXPECT_FALSE(run.session.unsaved());
    }
}

TEST_F(SharedLink, CarriesAUsersMapAndTheViewButNoPath) {
    Session session = open_run(own_map(), {}).session;
    session.splice(0, 0, parse_keys("R*200"));
    session.set_start(session.game().field("x"), 200);
    Markers markers;
    markers.set(50, "The \"hill\"");
    session.set_markers(markers);
    const LinkedView view{"a-lesson", {"collision"}};
    const std::string link = shared_link(session, view, folder / "sender");
    std::filesystem::remove_all(folder / "mine");

    const SharedRun run = opened(link);
    EXPECT_EQ(signature_of(run.session), signature_of(session));
    EXPECT_EQ(run.view, view);
    EXPECT_EQ(run.session.markers(), markers);
    EXPECT_EQ(from_link_text(link.substr(link.find('.') + 1)).find("mine"), std::string::npos);
    EXPECT_EQ(shared_link(run.session, view, store), link);
    EXPECT_EQ(opened(link).session.scenario().path, run.session.scenario().path);
}

TEST_F(SharedLink, OfTheFirstVersionStillOpens) {
    const SharedRun run = opened(contents_of("fuzz/seeds/link/text"));
    EXPECT_EQ(to_keys(run.session.inputs()), "R*30 RA*4");
    EXPECT_EQ(run.session.frame(), 12U);
    EXPECT_EQ(run.session.game().name, "tmnt");
}

TEST_F(SharedLink, IsRefusedWhereverItIsCutOrChanged) {
    const Session session = open_run("examples/tmnt/gap.toml", {}).session;
    const std::string link = shared_link(session, {}, store);
    // The last two letters are padding.
    for (std::size_t size = std::string("#run=").size(); size < link.size() - 2; ++size) {
        EXPECT_TRUE(contains(refusal(link.substr(0, size)), "cut short")) << size;
    }
    std::string changed = link;
    changed[link.size() / 2] = changed[link.size() / 2] == 'A' ? 'B' : 'A';
    EXPECT_TRUE(contains(refusal(changed), "damaged"));
    EXPECT_TRUE(contains(refusal("#run=2.AAAA"), "later version"));
    EXPECT_FALSE(open_shared_link("R*30 # a run", store));
}

TEST_F(SharedLink, KeepsItsLimits) {
    const std::string most(link_bytes, 'x');
    EXPECT_EQ(from_link_text(to_link_text(most)), most);
    EXPECT_TRUE(contains(error_of([&] { to_link_text(most + "x"); }), "1 MiB"));
    EXPECT_TRUE(contains(refusal(contents_of("fuzz/seeds/link/oversized")), "limit of 1 MiB"));
    const PackedFile gap{"gap.toml", contents_of("examples/tmnt/gap.toml")};
    EXPECT_TRUE(contains(refusal(forged({gap}, "keys = 'R*1000001'\n")), "1,000,000 frames"));
    EXPECT_TRUE(contains(refusal(forged({gap}, "keys = 'R'\noverlays = ['<b>']\n")), "unknown overlay"));
    EXPECT_TRUE(contains(refusal(forged({})), "no scenario"));
}

TEST_F(SharedLink, ReadsNoFileOfTheOpeners) {
    const std::string map = own_map().string();
    const std::string tileset = folder / "mine/art/starter.tsx";
    for (const Parcel& parcel : std::vector<Parcel>{
             {playing(map)},
             {playing("../../mine/maps/my level.tmx")},
             {playing(R"(..\..\mine\maps\my level.tmx)")},
             {playing("a.tmx"), {"a.tmx", starter_with(tileset)}},
             {playing("a.tmx"), {"a.tmx", starter_with("../../mine/art/starter.tsx")}},
         }) {
        EXPECT_TRUE(contains(refusal(forged(parcel)), "may use only its own")) << parcel.back().bytes.substr(0, 400);
    }

    // A map with a class looks for a Tiled project in the folders above it.
    folder.write("broken.tiled-project", "{");
    Parcel park{playing("park.tmx")};
    for (const std::string name : {"park.tmx", "starter.tsx", "starter.png"}) {
        park.push_back({name, contents_of("examples/levels/" + name)});
        folder.write(name, park.back().bytes);
    }
    EXPECT_TRUE(contains(error_of([&] { open_run(folder / "park.tmx", {}); }), "broken.tiled-project"));
    EXPECT_EQ(refusal(forged(park)), "no error");
}

TEST_F(SharedLink, ToARealActUsesOnlyTheRomThatTheOpenerGives) {
    const std::string named = folder.write("named.bin", "");
    const std::string link = forged({{"act.toml", "game = 'sonic2'\n[level]\nzone = 'EHZ'\nrom = '" + named + "'\n"}});
    EXPECT_THROW(opened(link), Unavailable);
    EXPECT_TRUE(contains(error_of([&] { opened(link, {.rom = folder.write("given.bin", "")}); }), "given.bin"));
}

TEST_F(SharedLink, WritesNothingOutsideItsFolder) {
    for (const std::string& name : {std::string("../a.tmx"), folder / "a.tmx", std::string(R"(..\a.tmx)"),
                                    std::string("C:a.tmx"), std::string("art/NUL.png"), std::string("art/")}) {
        EXPECT_TRUE(contains(refusal(forged({playing("a.tmx"), {name, "x"}})), "cannot be the name")) << name;
    }
    EXPECT_TRUE(contains(refusal(forged({playing("a.tmx"), {"RUN.toml", "x"}})), "two files"));
    EXPECT_TRUE(std::filesystem::is_empty(folder / ""));
}

TEST_F(SharedLink, IsNotMadeIfItWouldNotOpen) {
    own_map();
    const Path map = folder.write("mine/fixed.tmx", starter_with(folder / "mine/art/starter.tsx"));
    EXPECT_TRUE(contains(error_of([&] { shared_link(open_run(map, {}).session, {}, store); }), "would not open"));
}

TEST_F(SharedLink, AZipOfTheRunOpensElsewhereAndIsRefusedIfCut) {
    Session session = open_run(own_map(), {}).session;
    session.splice(0, 0, parse_keys("R*200"));
    const PackedFile zip = save_as_zip(session, store);
    EXPECT_EQ(zip.name, "my level-1.zip");
    EXPECT_FALSE(session.unsaved());
    std::filesystem::remove_all(folder / "mine");

    const std::vector<Path> runs = runs_in(unpack(from_zip(zip.bytes, zip.name), store));
    ASSERT_EQ(runs.size(), 1U);
    EXPECT_EQ(signature_of(open_run(runs[0], {}).session), signature_of(session));
    EXPECT_TRUE(contains(error_of([&] { from_zip(zip.bytes.substr(0, zip.bytes.size() / 2), "a.zip"); }), "cut short"));
}
}  // namespace
}  // namespace subpixel
