#pragma once
#include "subpixel/testing/support.hpp"

namespace subpixel::testing {
/// `file` after an IPS patch of ours, which has no run-length records.
inline std::string with_ips(std::string file, std::string_view patch) {
    const auto number = [&](std::size_t at, std::size_t size) {
        std::size_t value = 0;
        for (const char byte : patch.substr(at, size)) value = value << 8 | static_cast<unsigned char>(byte);
        return value;
    };
    for (std::size_t at = 5; at + 3 < patch.size(); at += 5 + number(at + 3, 2))
        file.replace(number(at, 3), number(at + 3, 2), patch.substr(at + 5, number(at + 3, 2)));
    return file;
}

/// The IPS patch that gives a game these settings.
inline std::string ips_for(const std::string& game, std::vector<std::string> settings) {
    settings.insert(settings.begin(), {"patch", game, "--format", "ips", "-o", "-", "--set"});
    const Outcome outcome = run_subpixel(settings);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out;
}

inline void run_tool(const std::vector<std::string>& command) {
    const Outcome outcome = run_program(command);
    ASSERT_EQ(outcome.status, 0) << command[0] << " (from binutils-m68k-linux-gnu or cc65): " << outcome.err;
}

/// A file of games/tmnt/patches, with these options for ca65.
inline std::string assembled_for_nes(const std::string& name, std::vector<std::string> defines = {}) {
    Scratch folder;
    defines.insert(defines.begin(), {"ca65", "games/tmnt/patches/" + name, "-o", folder / "a.o"});
    run_tool(defines);
    const std::string layout = "MEMORY { ALL: start = 0, size = $30000, file = %O; } SEGMENTS { CODE: load = ALL; }";
    run_tool({"ld65", "-C", folder.write("a.cfg", layout), folder / "a.o", "-o", folder / "a.bin"});
    return contents_of(folder / "a.bin");
}
}  // namespace subpixel::testing
