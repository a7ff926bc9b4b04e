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
        options.add("--core", request.core, "A libretro core for the game's console");
        add_override_options(options, request.overrides);
        options.require("--core");
        options.require("--rom");
        add_input_options(options, request.route);
        options.add("--into", request.into, "Reach the start by this movie, and not by the game's menus");
        options.add("--at", request.at, 0, limits::frames, "The row of that movie, from 0, at which the route begins");
        options.add("--goal", request.goal, "Accept a run that lag has changed, if this still holds at its end");
        options.add_output("--trace", request.trace, "Write the game's own frames here, with their lag");
        options.add_pairs("--address", request.addresses, "CELL=ADDRESS, in hexadecimal, for what a hack has moved");
        options.add_force(request.force);
        options.json_help = "Print the result as JSON";
    }

    [[nodiscard]] Report run(const Caller& caller) const {
        const SyncResult result = sync_route(request, caller.control);
        return report_of(result, !result.desync);
    }
};
}  // namespace

const CommandInfo sync_command{"sync", "Play a route on your own ROM, and write a movie that syncs", make<Sync>};
}  // namespace subpixel::commands
