// What the way into an act of Sonic 2 presses on each screen.
#include <map>

#include "subpixel/capture/emulation.hpp"
#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
/// Bytes of work RAM, by address. They are written out again here, so that a slip in the product's table cannot pass.
using Bytes = std::map<int, int>;
constexpr int mode = 0xF600, pad = 0xF604, title_option = 0xFF86, box = 0xFF8C, players = 0xFF73, sound = 0xFF85,
              sounds_played = 0xFFD5, level_select = 0xFFD0, line = 0xFF83;
constexpr int title = 0x04, options = 0x24, select = 0x28, title_card = 0x8C;

std::string press(std::string_view scenario, const Bytes& bytes) {
    const Adapter& sonic2 = find_game("sonic2");
    const MenuGuide guide = sonic2.ram->act->guide(Node::parse(scenario, "test"), RuleSet(*sonic2.game));
    if (!guide) return "no way";
    std::vector<std::uint8_t> memory(0x10000);
    for (const auto& [address, value] : bytes) memory[address] = value;
    const CellList list = locate_cells(sonic2, {});
    Ram ram(list.cells);
    ram.read({memory.data()});
    const std::optional<Pad> held = guide(ram);
    return held ? to_string(*held) : "done";
}

TEST(Sonic2Menus, TheFirstActWithTailsNeedsOnlyStart) {
    const char* scenario = "sidekick = 'tails'\nlevel = {zone = 'ehz', act = 1}";
    EXPECT_EQ(press(scenario, {}), "S");
    EXPECT_EQ(press(scenario, {{mode, title}}), "S");
    EXPECT_EQ(press(scenario, {{mode, title}, {pad, 0x80}}), ".");
    EXPECT_EQ(press(scenario, {{mode, title_card}}), "done");
}

TEST(Sonic2Menus, SonicAloneIsChosenInTheOptions) {
    const char* scenario = "level = {zone = 'EHZ', act = 1}";
    EXPECT_EQ(press(scenario, {{mode, title}}), "U");
    EXPECT_EQ(press(scenario, {{mode, title}, {title_option, 2}}), "S");
    EXPECT_EQ(press(scenario, {{mode, options}}), "R");
    EXPECT_EQ(press(scenario, {{mode, options}, {players, 1}}), "S");
}

TEST(Sonic2Menus, AnotherActIsReachedByTheSoundTestAndTheLevelSelect) {
    const char* scenario = "sidekick = 'tails'\nlevel = {zone = 'ARZ', act = 2}";
    EXPECT_EQ(press(scenario, {{mode, options}}), "U");
    EXPECT_EQ(press(scenario, {{mode, options}, {box, 2}}), "A");
    EXPECT_EQ(press(scenario, {{mode, options}, {box, 2}, {sound, 0x20}}), "L");
    EXPECT_EQ(press(scenario, {{mode, options}, {box, 2}, {sound, 0x19}}), "C");
    EXPECT_EQ(press(scenario, {{mode, options}, {box, 2}, {sound, 0x17}, {sounds_played, 3}}), "C");
    EXPECT_EQ(press(scenario, {{mode, options}, {box, 2}, {level_select, 1}}), "S");
    EXPECT_EQ(press(scenario, {{mode, title}, {level_select, 1}}), "AS");
    EXPECT_EQ(press(scenario, {{mode, select}, {line, 4}}), "D");
    EXPECT_EQ(press(scenario, {{mode, select}, {line, 5}}), "S");
}

TEST(Sonic2Menus, TheyLeadOnlyToAnActsOwnStart) {
    EXPECT_EQ(press("level = 'map.tmx'", {}), "no way");
    EXPECT_EQ(press("level = {zone = 'EHZ', act = 1}\nstart = {x = 500}", {}), "no way");
}
}  // namespace
}  // namespace subpixel
