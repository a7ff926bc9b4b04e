#include "subpixel/jobs/games.hpp"

#include "handler.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/jobs/reference.hpp"

namespace subpixel::commands {
namespace {
struct Games {
    GamesRequest request;
    bool markdown = false;

    void declare(Options& options) {
        options.add("GAME", request.game, "Show this game's fields, rules and events");
        options.json_help = "Print them as JSON";
        options.add("--markdown", markdown, "Print a game's page of the manual");
    }

    [[nodiscard]] Report run(const Caller& caller) const {
        if (markdown && !request.game) throw Error("--markdown needs a game, as in: subpixel games sonic2 --markdown");
        if (markdown && caller.prints == Prints::json) throw Error("give --json or --markdown, not both");
        const GamesResult result = list_games(request);
        Report report = report_of(result);
        if (markdown) report.text = [game = result.games.front()] { return reference_page(*game); };
        return report;
    }
};
}  // namespace

const CommandInfo games_command{
    .name = "games",
    .help = "List the games, or one game's fields and rules",
    .about =
        "Fields are the values that a trace or a goal can name. Rules are the constants and switches "
        "that --set changes.",
    .example = "games sonic2",
    .make = make<Games>,
};
}  // namespace subpixel::commands
