// An act from a Sonic 2 ROM. Each table is found through the code that reads it, since revisions and hacks move both.
#include <fmt/core.h>

#include "act_data.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/fixed.hpp"
#include "subpixel/formats/patch.hpp"

namespace subpixel::sonic {
namespace {
/// 68000 code round an instruction that refers to a table, read from the game.
struct TableUse {
    std::string_view table;
    std::vector<int> words;
};
// Stand-ins among those words.
constexpr int address_high = -1, address_low = -2;  // The table's address.
constexpr int displacement = -3;                    // A word whose low byte is the distance from it to the table.

class Sonic2Rom {
public:
    explicit Sonic2Rom(std::string bytes) : rom_{std::move(bytes)} {}

    [[nodiscard]] std::optional<std::size_t> find(const std::vector<int>& words) const {
        for (std::size_t at = 0; at + 2 * words.size() <= rom_.data.size(); at += 2) {
            std::size_t table = 0;
            std::size_t next = at;
            const auto matches = [&](int wanted) {
                if (wanted == address_high) table = pointer_at(next);
                if (wanted == displacement) table = next + static_cast<std::int8_t>(rom_.byte_at(next + 1));
                next += 2;
                return wanted < 0 || wanted == rom_.word_at(next - 2);
            };
            if (std::all_of(words.begin(), words.end(), matches)) return table;
        }
        return {};
    }

    [[nodiscard]] std::size_t table(const TableUse& use) const {
        if (const auto found = find(use.words)) return *found;
        throw Error(fmt::format(
            "the code that reads Sonic 2's {} is not in it; give that game's ROM, or a hack's own disassembly",
            use.table));
    }

    [[nodiscard]] int word_at(std::size_t at) const { return bytes(at, 2).word_at(0); }
    /// The top byte, which the console ignores, is often put to other use.
    [[nodiscard]] std::size_t pointer_at(std::size_t at) const {
        return static_cast<std::size_t>(rom_.byte_at(at + 1) << 16 | rom_.word_at(at + 2));
    }

    [[nodiscard]] GameBytes bytes(std::size_t at, std::size_t count) const {
        return {std::string(from(at, count).substr(0, count))};
    }
    [[nodiscard]] GameBytes unpack(std::size_t at) const { return GameBytes::unpack(from(at, 1)); }

    /// What a table of signed offsets has for an act, and whatever follows, as far as such a list can reach.
    [[nodiscard]] GameBytes list(std::size_t table, std::size_t row) const {
        constexpr std::size_t longest = 1 << 15;
        return {std::string(from(table + word(word_at(table + 2 * row)), 2).substr(0, longest))};
    }

private:
    [[nodiscard]] std::string_view from(std::size_t at, std::size_t least) const {
        if (at > rom_.data.size() || least > rom_.data.size() - at) {
            throw Error(fmt::format("it ends before the act's data at ${:X}; dump the cartridge again", at));
        }
        return std::string_view(rom_.data).substr(at);
    }

    GameBytes rom_;
};

void read_rom_terrain(const Sonic2Rom& rom, std::size_t row, ActData& data) {
    const std::size_t layouts =
        rom.table({"layouts", {0xEC48, 0x41F9, address_high, address_low, 0x3030, 0, 0x41F0, 0x800}});
    data.layout = rom.unpack(layouts + rom.word_at(layouts + 2 * row));

    // These have one entry for a zone. That for art is three pointers, and the last is to the chunks.
    const std::size_t zone = row / 2;
    const std::size_t art = rom.table({"chunks", {0x3200, 0xD040, 0xD041, 0x45F9, address_high, address_low}});
    data.chunks = rom.unpack(rom.pointer_at(art + 12 * zone + 8));
    for (const int path : {0, 1}) {
        const std::size_t indexes =
            rom.table({"collision indexes", {path == 0 ? 0x3F00 : 0x301F, 0x207B, displacement, 0x43F8}});
        data.indexes[path] = rom.unpack(rom.pointer_at(indexes + 4 * zone));
    }

    constexpr std::size_t shapes = 256;
    const auto runs = [&](int flip_bit) {
        const TableUse use{"shapes",
                           {0x45F9, address_high, address_low, 0x1032, 0x1000, 0x4880, 0xBD44, 0x0804, flip_bit}};
        return rom.bytes(rom.table(use), shapes * tile_size);
    };
    data.heights = runs(11);
    data.widths = runs(10);
    data.angles = rom.bytes(rom.table({"angles", {0x45F9, address_high, address_low, 0x18B2, 0, 0xE948}}), shapes);
}

std::optional<int> read_rom_water(const Sonic2Rom& rom, std::size_t row) {
    const auto read_after = [&](int word_before) {
        return rom.find({word_before, 0xE218, 0xEC48, 0x0240, 0xFFFE, 0x43F9, address_high, address_low, 0x3031, 0});
    };
    // The game subtracts Hidden Palace's number first. A hack with heights for all zones does not.
    if (const auto table = read_after(0x0800)) return word(rom.word_at(*table + 2 * (row - first_water_row)));
    if (const auto table = read_after(0xFE10)) return word(rom.word_at(*table + 2 * row));
    return {};
}

/// A ROM names nothing, so these are our words for what the game's acts place.
std::map<int, std::string> stock_object_names() {
    std::string_view list =
        "06 corkscrew,0B tipping pipe,0D signpost,11 bridge,14 seesaw,15 swing,16 zip line,18 platform,19 platform,"
        "1B booster,1C scenery,1D droplets,1E tube,1F collapsing platform,22 arrow shooter,23 falling pillar,"
        "24 bubbles,26 monitor,2A stomper,2B rising pillar,2C leaves,2D door,2F breakable ground,30 rising lava,"
        "31 lava,32 breakable block,33 burner lid,36 spikes,3D launcher,3E capsule,3F fan,40 springboard,41 spring,"
        "42 steam piston,43 rolling spikes,44 bumper,45 pressure spring,47 button,48 cannon ball,49 waterfall,"
        "4A Octus,4B Buzzer,50 Aquis,5C Masher,64 crusher,65 long platform,66 spring wall,67 tube,68 spear block,"
        "69 nut,6A crates,6B block,6C pulley,6D floor spear,6E circling platform,70 cog,71 lava bubble,72 conveyor,"
        "74 invisible block,75 brick,76 sliding spikes,77 trapdoor,78 stairs,79 checkpoint,7A sliding platform,"
        "7B lid spring,7F vine switch,80 moving vine,81 drawbridge,82 pillar platform,83 platform wheel,"
        "84 forced roll,85 plunger,86 flipper,8B palette switch,8C Whisp,8D Grounder,8E Grounder,91 Chop Chop,"
        "92 Spiker,95 Sol,96 Rexon,99 Nebula,9A Turtloid,9D Coconuts,9E Crawlton,9F Shellcracker,A1 Slicer,"
        "A3 Flasher,A4 Asteron,A5 Spiny,A6 Spiny,A7 Grabber,AC Balkiry,AD Clucker,AE Clucker,B2 plane,B3 cloud,"
        "B4 propeller,B5 propeller,B6 tilting platform,B8 turret,B9 laser,BA wheel,BC flame,BD platform maker,"
        "BE cannon platform,C0 catapult,C1 loose plating,C2 rivet,C5 boss,C6 Robotnik,C7 boss,C8 Crawl,"
        "D2 snake of blocks,D4 big block,D5 lift,D6 cage,D7 moving bumper,D8 target,D9 handhold,";
    std::map<int, std::string> names;
    for (std::size_t end = list.find(','); end != std::string_view::npos; end = list.find(',')) {
        names[std::stoi(std::string(list.substr(0, 2)), nullptr, 16)] = list.substr(3, end - 3);
        list.remove_prefix(end + 1);
    }
    return names;
}

ActData read_rom_act(const Sonic2Rom& rom, ActName act) {
    const auto row = static_cast<std::size_t>(table_row(act));
    ActData data{.object_names = stock_object_names()};
    read_rom_terrain(rom, row, data);
    data.objects = rom.list(rom.table({"objects", {0x41F9, address_high, address_low, 0x2248, 0xD0F0, 0}}), row);
    data.rings = rom.list(rom.table({"rings", {0x43F9, address_high, address_low, 0x3031, 0, 0x43F1, 0, 0x45F8}}), row);
    data.start = rom.bytes(rom.table({"starts", {0xEA48, 0x43FB, displacement, 0x7200, 0x3219}}) + 4 * row, 4);
    const std::size_t limits = rom.table({"bounds", {0xE848, 0x41FB, displacement, 0x2018}}) + 8 * row;
    for (std::size_t side = 0; side < 4; ++side) data.camera_limits[side] = rom.word_at(limits + 2 * side);
    if (has_water(act)) data.water_y = read_rom_water(rom, row);
    return data;
}
}  // namespace

ImportedLevel import_rom(const Path& file, ActName act, bool with_springs) {
    const std::string bytes = read_bytes(file);
    std::optional<ImportedLevel> level;
    at_place(file.string(),
             [&] { level = level_of(read_rom_act(Sonic2Rom(plain_genesis_rom(bytes)), act), act, with_springs); });
    level->files = {file};
    return std::move(*level);
}
}  // namespace subpixel::sonic
