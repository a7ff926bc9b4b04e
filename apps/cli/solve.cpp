#include "search_options.hpp"

namespace subpixel::cli {
namespace {
struct Solve : SearchCommand {
    void declare(Command& command) {
        SearchCommand::declare(command);
        command.require("--goal");
    }
};

const Registration solve_command(50, "solve", "Find the input that reaches a goal in the fewest frames",
                                 handled_by<Solve>);
}  // namespace
}  // namespace subpixel::cli
