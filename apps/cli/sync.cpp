#include "subpixel/capture/sync.hpp"

#include "options.hpp"
#include "output.hpp"
#include "subpixel/core/limits.hpp"

namespace subpixel::cli {
namespace {
struct Sync {
    SyncRequest request;
    bool json = false;

    void declare(Command& command) {
        command.add("SCENARIO", request.scenario, "The scenario that the route was found for");
        command.add_output("MOVIE", request.movie, "The movie to write: a .bk2, or of the kind that --into is");
        command.add("--core", request.core, "A libretro core for the game's console");
        add_override_options(command, request.overrides);
        command.require("--core");
        command.require("--rom");
        add_input_options(command, request.route);
        command.add("--into", request.into, "Reach the start by this movie, and not by the game's menus");
        command.add("--at", request.at, 0, limits::frames, "The row of that movie, from 0, at which the route begins");
        command.add("--goal", request.goal, "Accept a run that lag has changed, if this still holds at its end");
        command.add_output("--trace", request.trace, "Write the game's own frames here, with their lag");
        command.add("--address", request.addresses, "CELL=ADDRESS, in hexadecimal, for what a hack has moved");
        command.add_force(request.force);
        command.add("--json", json, "Print the result as JSON");
    }

    [[nodiscard]] Exit run() const {
        const SyncResult result = sync_route(request, terminal());
        if (!takes_standard_output({request.trace})) print_result(result, json);
        return result.desync ? Exit::no : Exit::yes;
    }
};

const Registration sync_command(165, "sync", "Play a route on your own ROM, and write a movie that syncs",
                                handled_by<Sync>);
}  // namespace
}  // namespace subpixel::cli
