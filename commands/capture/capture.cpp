#include "subpixel/capture/capture.hpp"

#include "shared_options.hpp"
#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/limits.hpp"

namespace subpixel::commands {
namespace {
struct CaptureCommand {
    std::string game;
    CaptureRequest request;
    bool list_addresses = false;

    void declare(Options& options) {
        options.add("GAME", game, "The game that the ROM is, or is a hack of");
        options.add("--core", request.emulation.core,
                    "The emulator: a libretro core for the game's console (required)");
        options.add("--rom", request.emulation.rom, "Your own ROM (required)");
        options.add("--input", request.input,
                    "A movie that starts at power-on, or a key file with a row for each video frame (required)");
        options.add_output("--trace", request.trace, "Write the trace here; - is standard output (required)");
        options.add_output("--scenario", request.scenario, "Write the scenario here, and not beside the trace");
        options.add("--from ROW", request.from, 0, limits::frames,
                    "Begin at this row of the movie, counted from 0 (default: when the player gains control)");
        options.add("--frames", request.max_frames, 1, limits::frames, "Stop after this many frames of the trace");
        options.add("--disassembly DIR", request.disassembly,
                    "The scenario takes its level from this Sonic 2 disassembly, and not from the ROM");
        options.add("--level MAP", request.level, "A Tiled map for the scenario's level");
        options.add("--code CODE", request.emulation.codes, "A cheat code for the emulator and the scenario");
        add_address_option(options, request.emulation.addresses);
        options.add("--addresses", list_addresses, "List those variables and their addresses, and run nothing");
        options.add_force(request.force);
        options.json_help = "Print the frames and their movie rows as JSON";
    }

    void check_options() const {
        const Emulation& real = request.emulation;
        bool asks_for_more = request.scenario || request.disassembly || request.level || request.from ||
                             request.max_frames || !real.codes.empty();
        for (const auto& [option, path] : {std::pair{"--core", real.core}, std::pair{"--rom", real.rom},
                                           std::pair{"--input", request.input}, std::pair{"--trace", request.trace}}) {
            if (path.empty() && !list_addresses)
                throw Error(std::string(option) + " is required; see subpixel capture --help");
            asks_for_more = asks_for_more || !path.empty();
        }
        if (list_addresses && asks_for_more)
            throw Error("--addresses runs nothing, so only --address and --json go with it; remove it to capture");
    }

    [[nodiscard]] Report run(const Caller& caller) const {
        const Adapter& adapter = find_game(game);
        check_options();
        if (list_addresses) return report_of(locate_cells(adapter, request.emulation.addresses));
        const CaptureResult result = capture(adapter, request, caller.control);
        Report report = report_of(result);
        report.verdict = "frame 1 is row " + std::to_string(result.stretches.front().row) + " of the movie";
        return report;
    }
};
}  // namespace

const CommandInfo capture_command{
    .name = "capture",
    .help = "Record a trace from your own ROM, in an emulator",
    .about =
        "It plays a movie on the real game and writes what the game's RAM held, with a scenario that "
        "starts at the same place.",
    .example = "capture sonic2 --core CORE --rom sonic2.bin --input ehz1.bk2 --trace ehz1.csv",
    .make = make<CaptureCommand>,
};
}  // namespace subpixel::commands
