// A ROM file, as the source of a Sonic 2 act and as what a patch is checked against.
#include "harness.hpp"
#include "subpixel/catalog/catalog.hpp"
#include "subpixel/formats/patch.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace subpixel;
    const std::string_view bytes = fuzz::as_view(data, size);
    fuzz::saved("fuzzed.bin", bytes);
    const std::string toml = std::string("game = 'sonic2'\nsidekick = 'tails'\n[level]\nrom = 'fuzzed.bin'\nzone = ") +
                             std::array{"'EHZ'", "'ARZ'", "'SCZ'"}[size % 3];
    fuzz::accepts([&] { fuzz::play_a_little(make_scenario(Node::parse(toml, "act"), "act.toml")); });

    for (const char* game : {"sonic2", "tmnt"}) {
        RuleSet rules(*find_game(game).game);
        rules.assign("gravity=40");
        fuzz::accepts([&] { make_patch(rules, PatchFormat::bps, RomFile{"fuzzed", std::string(bytes), true}); });
    }
    return 0;
}
