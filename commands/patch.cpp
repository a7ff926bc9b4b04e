#include "subpixel/jobs/patch.hpp"

#include "shared_options.hpp"

namespace subpixel::commands {
namespace {
struct PatchCommand {
    std::string game_or_scenario;
    Overrides overrides;
    PatchRequest request;

    void declare(Options& options) {
        options.add("GAME", game_or_scenario, "A game, such as sonic2, or a scenario whose rules are wanted")
            .is_subject = true;
        add_set_option(options, overrides);
        options.add("--code CODE", overrides.codes, "Include what this cheat code changes");
        options.add("--character NAME", request.characters, "Change only this character (default: all of them)");
        options.add("--format FORMAT", request.format,
                    "What to make: genie (Game Genie codes), par (plain codes), cht (a RetroArch cheat file), ips or "
                    "bps (a patch), rom (a patched copy of your ROM) or diff. By default the output's name decides, "
                    "or else it is genie");
        options.add("--rom", request.rom, "Your ROM, to check the patch against or to copy. It is only read");
        options.add("--modified-rom", request.modified_rom,
                    "The ROM is your own hack, so check only the bytes that are to change");
        options.add("--disassembly DIR", request.disassembly,
                    "Make a diff of your copy of s2disasm, which is only read");
        options.add_output("-o,--output", request.output, "Write the result to this file");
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

const CommandInfo patch_command{
    .name = "patch",
    .help = "Put changed rules into the real game",
    .about = "It makes cheat codes, a patch, a patched copy of your ROM, or a diff of your disassembly.",
    .example = "patch sonic2 --set drop_dash=true -o drop-dash.bps",
    .make = make<PatchCommand>,
};
}  // namespace subpixel::commands
