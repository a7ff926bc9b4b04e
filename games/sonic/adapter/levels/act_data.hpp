#pragma once
#include "imported_level.hpp"

// What a disassembly and a ROM both hold of an act of Sonic 2, in the game's own formats.
namespace subpixel::sonic {
struct Zone {
    std::string_view name;
    int number;  ///< The game's own.
    int acts;
    std::string_view shared;  ///< The name of its chunks, which some zones share with another.
};
const Zone& zone_of(ActName act);

/// Where the act is in the game's tables, which have two rows for each zone. Metropolis 3 runs on into the next zone.
int table_row(ActName act);
/// The game's code decides this, not its tables.
bool has_water(ActName act);
/// The short table of water heights begins with Hidden Palace.
inline constexpr int first_water_row = 16;

/// A hack's tables may be shorter than the game's, and what is missing reads as 0.
struct GameBytes {
    std::string data{};

    /// Throws Error unless `packed` is Kosinski data that fits in the console's RAM.
    static GameBytes unpack(std::string_view packed);

    [[nodiscard]] int byte_at(std::size_t offset) const {
        return offset < data.size() ? static_cast<std::uint8_t>(data[offset]) : 0;
    }
    [[nodiscard]] int word_at(std::size_t offset) const { return byte_at(offset) << 8 | byte_at(offset + 1); }
};

struct ActData {
    GameBytes layout{};
    GameBytes chunks{};
    std::array<GameBytes, 2> indexes{};  ///< From block to shape, for each path.
    GameBytes heights{};
    GameBytes widths{};
    GameBytes angles{};
    GameBytes objects{};  ///< This and `rings` may run on past their end marks.
    GameBytes rings{};
    GameBytes start{};
    std::array<int, 4> camera_limits{};  ///< Left, right, top and bottom, of the screen's top left corner.
    std::optional<int> water_y{};
    std::map<int, std::string> object_names{};  ///< By id.
};

/// Throws Error, without a place, if the data make no terrain.
ImportedLevel level_of(const ActData& data, ActName act, bool with_springs);
}  // namespace subpixel::sonic
