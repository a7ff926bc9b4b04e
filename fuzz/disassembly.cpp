// A Sonic 2 disassembly with one file replaced. The first line is that file's name.
#include <map>

#include "harness.hpp"

namespace subpixel::fuzz {
namespace {
using namespace std::string_literals;

/// Kosinski for 257 bytes of `fill`: one literal, a copy of 256, and the end mark.
std::string packed_run(char fill) { return "\x15\0"s + fill + "\xFF\xF8\xFF" + "\0\xF0\0"s; }

/// An act whose every cell is one solid block.
const std::map<std::string, std::string, std::less<>>& plain_files() {
    static const std::map<std::string, std::string, std::less<>> files{
        {"s2.asm", "\nLevelSize:\n\tzoneTableEntry.w $0, $400, $0, $200\n\tzoneTableEnd\n"},
        {"startpos/EHZ_1.bin", "\0\x60\0\x40"s},
        {"level/objects/EHZ_1.bin", "\0\x70\0\x40\x41\x10\0\x68\0\x40\3\x09"s},
        {"level/layout/EHZ_1.kos", packed_run(0)},
        {"mappings/128x128/EHZ_HTZ.kos", packed_run('\xF0')},
        {"collision/EHZ and HTZ primary 16x16 collision index.kos", packed_run(1)},
        {"collision/EHZ and HTZ secondary 16x16 collision index.kos", packed_run(1)},
        {"collision/Collision array - Vertical.bin", std::string(4096, 16)},
        {"collision/Collision array - Horizontal.bin", std::string(4096, 16)},
        {"collision/Curve and resistance mapping.bin", std::string(256, '\xFF')}};
    return files;
}

void load_act() {
    constexpr std::string_view toml = "game = 'sonic2'\n[level]\ndisassembly = 'fuzzed'\nzone = 'EHZ'\nact = 1\n";
    play_a_little(make_scenario(Node::parse(toml, "act"), "act.toml"));
}

void read(std::string_view text) {
    [[maybe_unused]] static const bool sound_when_unchanged = [] {
        for (const auto& [name, bytes] : plain_files()) saved("fuzzed/" + name, bytes);
        load_act();
        return true;
    }();
    const auto file = plain_files().find(take_line(text));
    if (file == plain_files().end()) return;
    saved("fuzzed/" + file->first, text);
    accepts(load_act);
    saved("fuzzed/" + file->first, file->second);
}
}  // namespace
}  // namespace subpixel::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    subpixel::fuzz::read(subpixel::fuzz::as_view(data, size));
    return 0;
}
