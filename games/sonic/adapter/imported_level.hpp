#pragma once
#include <string>
#include <vector>

#include "subpixel/formats/files.hpp"
#include "subpixel/sonic/world.hpp"

namespace subpixel::sonic {
/// Something that the level's file has and our model does not.
struct LeftOut {
    int x = 0;
    int y = 0;
    std::string name;
};

/// A level as its files give it, before a scenario has had its say.
struct ImportedLevel {
    World world;
    std::optional<std::array<int, 2>> start{};
    std::vector<LeftOut> left_out{};  ///< In order of x.
    std::vector<Path> files{};
    std::vector<std::string> notes{};

    /// Keeps these objects, and adds a note that counts them by name.
    void leave_out(std::vector<LeftOut> objects);
};

ImportedLevel import_tiled_map(const Path& path);

/// One act of Sonic 2.
struct Act {
    std::size_t zone = 0;  ///< An index into `zone_names`.
    int number = 1;
    bool springs = false;
};

inline constexpr std::array<std::string_view, 11> zone_names{"ehz", "cpz", "arz", "cnz", "htz", "mcz",
                                                             "ooz", "mtz", "scz", "wfz", "dez"};
int acts_in(std::size_t zone);

/// Reads an act from a folder that is laid out as sonicretro/s2disasm is.
ImportedLevel import_disassembly(const Path& folder, Act act);
}  // namespace subpixel::sonic
