#include "subpixel/jobs/patch.hpp"

#include "command.hpp"
#include "options.hpp"
#include "output.hpp"

namespace subpixel::cli {
namespace {
struct PatchCommand {
    std::string game_or_scenario;
    Overrides overrides;
    PatchRequest request;
    bool json = false;

    void declare(Command& command) {
        command.add("GAME", game_or_scenario, "A game whose cartridge we have addresses for, or a scenario of one");
        command.add("--set", overrides.settings, "RULE=VALUE, or preset=NAME");
        command.add("--code", overrides.codes, "Include what this cheat code changes");
        command.add("--character", request.characters, "Change only this character; by default, all of them");
        command.add("--format", request.format,
                    "genie, par, cht, ips, bps or diff; by default from the output's name, or genie");
        command.add("--rom", request.rom, "Check the patch against your ROM, which is only read");
        command.add("--modified-rom", request.modified_rom,
                    "The ROM is your own hack: check its old bytes but not its identity");
        command.add("--disassembly", request.disassembly, "Make a diff of your own s2disasm, which is only read");
        command.add_output("-o,--output", request.output, "Write the codes, the patch or the diff to this file");
        command.add_force(request.force);
        command.add("--json", json, "Print the codes as JSON");
    }

    [[nodiscard]] Exit run() const {
        const PatchResult result = patch(game_or_scenario, overrides, request, terminal());
        if (result.is_binary() && !request.output) throw Error("a patch needs a file to go in; add -o FILE");
        if (!takes_standard_output({request.output})) print_result(result, json);
        return Exit::yes;
    }
};

const Registration patch_command(110, "patch", "Turn changed rules into cheat codes, a ROM patch or a source diff",
                                 handled_by<PatchCommand>);
}  // namespace
}  // namespace subpixel::cli
