#include "search_options.hpp"

namespace subpixel::cli {
namespace {
struct Hunt : SearchCommand {
    void declare(Command& command) {
        command.add("--against", request.against, "RULE=VALUE: the second game's changes to the scenario's rules");
        command.require("--against");
        command.add("--apart", request.apart, "FIELD=N: how far the two games must differ");
        command.require("--apart");
        SearchCommand::declare(command);
    }
};

const Registration hunt_command(51, "hunt", "Find the shortest input on which two rule sets part ways",
                                handled_by<Hunt>);
}  // namespace
}  // namespace subpixel::cli
