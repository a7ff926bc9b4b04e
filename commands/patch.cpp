#include "subpixel/jobs/patch.hpp"

#include "shared_options.hpp"

namespace subpixel::commands {
namespace {
struct PatchCommand {
    std::string game_or_scenario;
    Overrides overrides;
    PatchRequest request;

    void declare(Options& options) {
        options.add("GAME", game_or_scenario, "A game whose cartridge we have addresses for, or a scenario of one")
            .is_subject = true;
        options.add_pairs("--set", overrides.settings, "RULE=VALUE, or preset=NAME");
        options.add("--code", overrides.codes, "Include what this cheat code changes");
        options.add("--character", request.characters, "Change only this character; by default, all of them");
        options.add("--format", request.format,
                    "genie, par, cht, ips, bps or diff; by default from the output's name, or genie");
        options.add("--rom", request.rom, "Check the patch against your ROM, which is only read");
        options.add("--modified-rom", request.modified_rom,
                    "The ROM is your own hack: check its old bytes but not its identity");
        options.add("--disassembly", request.disassembly, "Make a diff of your own s2disasm, which is only read");
        options.add_output("-o,--output", request.output, "Write the codes, the patch or the diff to this file");
        options.add_force(request.force);
        options.json_help = "Print the codes as JSON";
    }

    [[nodiscard]] Report run(const Caller& caller) const {
        const PatchResult result =
            caller.game ? patch(rules_of(*caller.game, overrides, caller.control), request, caller.control)
                        : patch(game_or_scenario, overrides, request, caller.control);
        if (result.is_binary() && !request.output && caller.prints != Prints::nothing)
            throw Error("a patch needs a file to go in; add -o FILE");
        Report report = report_of(result);
        report.bytes = result.patch.file;
        return report;
    }
};
}  // namespace

const CommandInfo patch_command{"patch", "Turn changed rules into cheat codes, a ROM patch or a source diff",
                                make<PatchCommand>};
}  // namespace subpixel::commands
