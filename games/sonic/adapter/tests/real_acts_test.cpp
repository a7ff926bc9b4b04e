// Acts of our own, stored as a disassembly and as a ROM of Sonic 2 store them.
#include <fmt/core.h>

#include "levels/imported_level.hpp"
#include "loading.hpp"

namespace subpixel::sonic {
namespace {
/// Kosinski with no copies: every byte is a literal, and then comes the end mark.
std::string packed(const std::string& bytes) {
    std::string stream(2, '\0');
    std::size_t flags_at = 0;
    int used = 0;
    const auto flag = [&](int bit) {
        stream[flags_at + used / 8] = static_cast<char>(stream[flags_at + used / 8] | bit << used % 8);
        if (++used < 16) return;
        used = 0;
        flags_at = stream.size();
        stream.append(2, '\0');
    };
    for (const char literal : bytes) {
        flag(1);
        stream += literal;
    }
    flag(0);
    flag(1);
    return stream + std::string("\x00\xF0\x00", 3);
}

std::string words(const std::vector<int>& values) {
    std::string bytes;
    for (const int value : values) bytes += {static_cast<char>(value >> 8), static_cast<char>(value)};
    return bytes;
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

std::string tables() {
    const std::string bounds = "\tzoneTableEntry.w\t$0,\t$2C0,\t$0,\t$320\t; Act\r\n";
    return "LevelSize: zoneOrderedTable 2,8\r\n" + repeated(bounds, 8) +
           "\tzoneTableEntry.w\t$0,\t$2C0,\t-$100,\t$800\r\n" + repeated(bounds, 25) +
           "    zoneTableEnd\r\n if useFullWaterTables\nWaterHeight: zoneOrderedTable 2,2\n" +
           repeated(" zoneTableEntry.w $600, $600\n", 17) + " zoneTableEnd\n else\nWaterHeight:\n" +
           repeated(" dc.w $600, $600\n", 7) + " dc.w $C8, $510 ; ARZ\n endif\n" +
           "Obj_Index:\nObjPtr_Hero: dc.l Obj01\nObjPtr_Crate: dc.l Obj02 ; a crate\nObjNull:\n";
}

/// A disassembly of our own. Its floor at y = 256 is 1024 px long on path a, and on path b has no shape at all.
class Disassembly : public LevelTest {
protected:
    Disassembly() {
        write("s2.asm", "useFullWaterTables = 0\n" + tables());

        const std::string full = std::string(16, 0) + std::string(16, 16);
        write("collision/Collision array - Vertical.bin", full);
        write("collision/Collision array - Horizontal.bin", full);
        write("collision/Curve and resistance mapping.bin", "\xFF\xFF");
        write("collision/EHZ and HTZ secondary 16x16 collision index.kos", packed(std::string(2, 0)));
        std::vector<int> chunks(128);
        std::fill(chunks.begin() + 64, chunks.end(), 0xF001);
        for (const auto& [zone, shared, indexes] : {std::array{"EHZ", "EHZ_HTZ", "EHZ and HTZ"},
                                                    std::array{"MTZ", "MTZ", "MTZ"}, std::array{"ARZ", "ARZ", "ARZ"}}) {
            write(fmt::format("collision/{} primary 16x16 collision index.kos", indexes),
                  packed(std::string("\0\1", 2)));
            write(fmt::format("mappings/128x128/{}.kos", shared), packed(words(chunks)));
            write(fmt::format("level/layout/{}_1.kos", zone), packed(std::string(512, 0) + std::string(8, 1)));
            write(fmt::format("startpos/{}_1.bin", zone), words({96, 236}));
        }
        // A flipped swapper, a crate, a yellow spring that faces left, and a swapper to path b.
        write("level/objects/EHZ_1.bin", words({150, 0x2000 | 236, 0x0308, 300, 0xC000 | 236, 0x0200, 500, 0x2000 | 240,
                                                0x4112, 700, 236, 0x0308}));
        write("level/rings/EHZ_1.bin", words({900, 0x1000 | 100, 800, 0xA000 | 50, 0xFFFF}));
        write("level/objects/MTZ_1.bin", "");
        write("level/objects/ARZ_1.bin", "");
        write("collision/ARZ secondary 16x16 collision index.kos", packed(std::string(2, 0)));
    }

    void write(const std::string& name, const std::string& bytes) { scratch.write("s2/" + name, bytes); }
    Scenario act(std::string_view zone, std::string_view more = "") {
        return load(fmt::format("game = 'sonic2'\n[level]\ndisassembly = 's2'\nzone = '{}'\nact = 1\n{}", zone, more));
    }
};

TEST_F(Disassembly, GivesTheStartTheBoundsAndTheSwappers) {
    const Scenario scenario = act("EHZ", "objects = false");
    EXPECT_EQ(after(scenario, ".", "x"), 96);
    EXPECT_EQ(after(scenario, "R*150", "y"), 236);
    EXPECT_EQ(after(scenario, "R*150", "path"), 0);
    EXPECT_EQ(after(scenario, "R*400", "path"), 1);
    EXPECT_EQ(after(scenario, "R*400", "x"), 0x2C0 + 320 + 40);
    EXPECT_GT(after(scenario, "R*400", "y"), 0x320 + 224);
}

TEST_F(Disassembly, NamesWhatItLeavesOutAndWarnsNearIt) {
    const Scenario scenario = act("EHZ", "objects = false");
    EXPECT_TRUE(contains(scenario.notes.at(0), "1 x Crate ($02), 1 x object ($41)"));
    EXPECT_FALSE(scenario.stage->caution(scenario.engine->start().data()));
    const Snapshot beside_crate = final_state(*scenario.engine, parse_keys("R*90"));
    EXPECT_TRUE(contains(scenario.stage->caution(beside_crate.data()).value_or(""), "Crate ($02) at (300, 236)"));
}

TEST_F(Disassembly, KeepsSpringsOnRequest) {
    EXPECT_LT(after(act("EHZ", "springs = true"), "R*135", "ground_speed"), -0x900);
}

TEST_F(Disassembly, WrapsMetropolisVertically) {
    EXPECT_EQ(after(act("MTZ", "objects = false\n[start]\ny = 1900\nairborne = 1"), ".*120", "y"), 236);
}

TEST_F(Disassembly, SaysWhatIsWrong) {
    EXPECT_TRUE(contains(error_of([&] { act("EZH"); }), "ehz"));
    write("mappings/128x128/EHZ_HTZ.kos", "\xFF\xFF?");
    EXPECT_TRUE(contains(error_of([&] { act("EHZ"); }), "EHZ_HTZ.kos"));
    std::filesystem::remove_all(scratch / "s2");
    EXPECT_THROW(act("EHZ"), Unavailable);
}

TEST_F(Disassembly, BringsWaterAndSpringsUnlessItIsBare) {
    const std::string under_water = "[start]\nx = 96\ny = 236";
    EXPECT_EQ(after(act("ARZ", under_water), ".*2", "underwater"), 1);
    EXPECT_EQ(after(act("ARZ", "objects = false\n" + under_water), ".*2", "underwater"), 0);
    EXPECT_EQ(after(act("ARZ", "springs = true\n" + under_water), ".*2", "underwater"), 0);
    EXPECT_LT(after(act("EHZ"), "R*135", "ground_speed"), -0x900);
    EXPECT_GT(after(act("EHZ", "springs = false"), "R*135", "ground_speed"), 0);
    EXPECT_TRUE(contains(error_of([&] { act("EHZ", "objects = true\nsprings = false"); }), "remove this line"));
}

TEST_F(Disassembly, OtherGamesGetTheSpringsThatTheyHave) {
    const auto in = [&](std::string_view game) {
        return load(fmt::format("game = '{}'\n[level]\ndisassembly = 's2'\nzone = 'EHZ'", game));
    };
    EXPECT_LT(after(in("mania"), "R*135", "ground_speed"), -0x90000);
    EXPECT_EQ(after(in("sonic3k"), "R*9", "y"), 236);
}

TEST_F(Disassembly, GivesEachRingAndEachObjectsFlags) {
    const RealAct real = *import_disassembly(scratch / "s2", {0, 1}, true).act;
    EXPECT_EQ(real.rings, (std::vector<std::array<int, 2>>{{900, 100}, {924, 100}, {800, 50}, {800, 74}, {800, 98}}));
    ASSERT_EQ(real.objects.size(), 4U);
    EXPECT_TRUE(real.objects[0].flip_x && !real.objects[0].flip_y && !real.objects[0].remember);
    EXPECT_TRUE(!real.objects[1].flip_x && real.objects[1].flip_y && real.objects[1].remember);
}

TEST_F(Disassembly, TakesTheWaterTableThatItsOptionChooses) {
    const auto height = [&] { return import_disassembly(scratch / "s2", {2, 1}, true).act->water_y; };
    EXPECT_EQ(height(), 0xC8);
    write("s2.asm", "useFullWaterTables = 1 ; not 0\n" + tables());
    EXPECT_EQ(height(), 0x600);
}

TEST_F(Disassembly, LoadsWithOldFileNamesAndSplitSources) {
    std::vector<Path> packed_files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch / "s2")) {
        if (entry.path().extension() == ".kos") packed_files.push_back(entry.path());
    }
    for (const Path& file : packed_files) rename(file, Path(file).replace_extension(".bin"));
    const Path collision = scratch / "s2/collision";
    rename(collision / "Collision array - Vertical.bin", collision / "Collision array 1.bin");
    rename(collision / "Collision array - Horizontal.bin", collision / "Collision array 2.bin");
    write("s2.asm", "useFullWaterTables = 0\n\tinclude \"gone.asm\"\n\tINCLUDE \"inc\\Level one.asm\" ; all\n");
    write("inc/Level one.asm", " include \"inc/Level one.asm\"\n include \"inc/tables.asm\"");
    write("inc/tables.asm", tables());

    const Scenario scenario = act("EHZ", "objects = false");
    EXPECT_EQ(after(scenario, "R*400", "x"), 0x2C0 + 320 + 40);
    EXPECT_TRUE(contains(scenario.notes.at(0), "Crate"));
    EXPECT_EQ(import_disassembly(scratch / "s2", {2, 1}, true).act->water_y, 0xC8);
}

/// The disassembly's first act in every row of a ROM's tables, with the instructions that lead to them.
class Sonic2Rom : public Disassembly {
protected:
    std::string build(std::size_t padding) {
        rom_.assign(padding, '\0').replace(0x100, 4, "SEGA");
        const auto file = [&](const char* name, std::size_t size = 0) {
            std::string bytes = testing::contents_of(Path(scratch / "s2") / name);
            bytes.resize(std::max(size, bytes.size()));
            return bytes;
        };
        const auto offsets = [&](const std::string& list) { return add(repeated(words({68}), 34) + list); };
        refer({0xEC48, 0x41F9}, offsets(file("level/layout/EHZ_1.kos")), {0x3030, 0, 0x41F0, 0x800});
        const std::string chunks = add(file("mappings/128x128/EHZ_HTZ.kos"));
        refer({0x3200, 0xD040, 0xD041, 0x45F9}, add(repeated(std::string(8, 0) + "\x04" + chunks.substr(1), 17)), {});
        const std::string primary = add(file("collision/EHZ and HTZ primary 16x16 collision index.kos"));
        const std::string secondary = add(file("collision/EHZ and HTZ secondary 16x16 collision index.kos"));
        add(words({0x3F00, 0x207B, 4, 0x43F8}) + repeated(primary, 17));
        add(words({0x301F, 0x207B, 4, 0x43F8}) + repeated(secondary, 17));
        const std::string runs = add(file("collision/Collision array - Vertical.bin", 4096));
        for (const int bit : {10, 11}) refer({0x45F9}, runs, {0x1032, 0x1000, 0x4880, 0xBD44, 0x0804, bit});
        refer({0x45F9}, add(std::string(256, '\xFF')), {0x18B2, 0, 0xE948});
        refer({0x41F9}, offsets(file("level/objects/EHZ_1.bin") + words({0xFFFF})), {0x2248, 0xD0F0, 0});
        refer({0x43F9}, offsets(file("level/rings/EHZ_1.bin")), {0x3031, 0, 0x43F1, 0, 0x45F8});
        add(words({0xEA48, 0x43FB, 6, 0x7200, 0x3219}) + repeated(words({96, 236}), 34));
        add(words({0xE848, 0x41FB, 4, 0x2018}) + repeated(words({0, 0x2C0, 0, 0x320}), 34));
        refer({0x0800, 0xE218, 0xEC48, 0x0240, 0xFFFE, 0x43F9}, add(std::string(28, 6) + words({0xC8, 0})),
              {0x3031, 0});
        return rom_;
    }

    Scenario from_rom(const std::string& bytes) {
        scratch.write("game.bin", bytes);
        return load("game = 'sonic2'\n[level]\nrom = 'game.bin'\nzone = 'EHZ'\nobjects = false");
    }

private:
    /// Gives the address.
    std::string add(const std::string& bytes) {
        const auto address = static_cast<int>(rom_.size());
        rom_ += bytes + std::string(bytes.size() % 2, 0);
        return words({address >> 16, address});
    }
    void refer(const std::vector<int>& before, const std::string& address, const std::vector<int>& next) {
        add(words(before) + address + words(next));
    }

    std::string rom_;
};

TEST_F(Sonic2Rom, GivesTheSameActWhereverItsTablesLie) {
    const auto keys = parse_keys("R*400");
    const Snapshot wanted = final_state(*act("EHZ", "objects = false").engine, keys);
    for (const std::size_t padding : {0x200, 0x12346}) {
        const Scenario scenario = from_rom(build(padding));
        EXPECT_EQ(final_state(*scenario.engine, keys), wanted);
        EXPECT_TRUE(contains(scenario.notes.at(0), "1 x object ($02), 1 x spring ($41)"));
        const RealAct real = *import_rom(scratch / "game.bin", {2, 1}, true).act;
        EXPECT_EQ(real.water_y, 0xC8);
        EXPECT_EQ(real.rings.size(), 5U);
    }
}

TEST_F(Sonic2Rom, SaysWhatIsWrong) {
    const std::string rom = build(0x200);
    EXPECT_TRUE(contains(error_of([&] { from_rom(rom.substr(0, 0x200)); }), "game.bin: the code that reads Sonic 2's"));
    EXPECT_TRUE(contains(error_of([&] {
                             from_rom(rom.substr(0, rom.find(words({0xE848, 0x41FB})) + 10));
                         }),
                         "it ends before"));
    EXPECT_TRUE(contains(error_of([&] { act("EHZ", "rom = 'game.bin'"); }), "remove one"));
    EXPECT_THROW(load("game = 'sonic2'\n[level]\nrom = 'absent.bin'\nzone = 'EHZ'"), Unavailable);
}

TEST(RealActs, AreTheSameFromTheUsersRomAndDisassembly) {
    const char* rom = std::getenv("SONIC2_ROM");
    const char* folder = std::getenv("S2DISASM");
    if (rom == nullptr || folder == nullptr) GTEST_SKIP() << "it needs SONIC2_ROM and S2DISASM";
    const auto facts_of = [](const ImportedLevel& level) {
        const World& world = level.world;
        std::vector<int> facts{world.left,
                               world.right,
                               world.top,
                               world.bottom,
                               level.start->at(0),
                               level.start->at(1),
                               level.act->water_y.value_or(0)};
        for (const ActObject& object : level.act->objects)
            facts.insert(facts.end(), {object.x, object.y, object.id, object.subtype});
        for (int cell = 0; cell < world.terrain->columns() * world.terrain->rows(); cell += 7) {
            const Tile& tile = world.terrain->tiles()[world.terrain->cell(cell % 1024, cell / 1024).tile(cell % 4)];
            facts.insert(facts.end(), {tile.angle, tile.runs[0][5], tile.runs[1][9]});
        }
        return std::pair(facts, level.act->rings);
    };
    for (ActName act; act.zone < zone_names.size(); ++act.zone) {
        for (act.number = 1; act.number <= acts_in(act.zone); ++act.number) {
            EXPECT_TRUE(facts_of(import_rom(rom, act, true)) == facts_of(import_disassembly(folder, act, true)))
                << zone_names[act.zone] << act.number;
        }
    }
}
}  // namespace
}  // namespace subpixel::sonic
