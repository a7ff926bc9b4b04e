#include "subpixel/capture/sync.hpp"

#include "shared_options.hpp"
#include "subpixel/core/limits.hpp"

namespace subpixel::commands {
namespace {
struct Sync {
    SyncRequest request;

    void declare(Options& options) {
        options.add("SCENARIO", request.scenario, "The scenario that the route was found for");
        options.add_output("MOVIE", request.movie, "The movie to write: a .bk2, or of the kind that --into is");
        options.add("--core", request.core, "The emulator: a libretro core for the game's console");
        add_override_options(options, request.overrides);
        options.require("--core");
        options.require("--rom");
        add_input_options(options, request.route);
        options.add("--into MOVIE", request.into,
                    "Reach the scenario's start by this movie, and not through the game's menus");
        options.add("--at ROW", request.at, 0, limits::frames,
                    "The row of that movie at which the route begins, counted from 0");
        options.add("--goal CONDITION", request.goal,
                    "Accept a run that lag has changed, if this still holds at its end");
        options.add_output("--trace", request.trace, "Write the game's own frames here, with their lag");
        add_address_option(options, request.addresses);
        options.add_force(request.force);
        options.json_help = "Print the result as JSON";
    }

    [[nodiscard]] Report run(const Caller& caller) const {
        const SyncResult result = sync_route(request, caller.control);
        return report_of(result, !result.desync);
    }
};
}  // namespace

const CommandInfo sync_command{
    .name = "sync",
    .help = "Play a route on your own ROM, and write a movie that syncs",
    .about =
        "The ROM is the one that --rom names. Each step's buttons are held until the real game takes "
        "that step, and every frame is compared with ours.",
    .example = "sync ehz1.toml ehz1.bk2 --input ehz1.keys --core CORE --rom sonic2.bin",
    .make = make<Sync>,
};
}  // namespace subpixel::commands
