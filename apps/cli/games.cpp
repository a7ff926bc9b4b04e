#include "subpixel/jobs/games.hpp"

#include "command.hpp"
#include "output.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/jobs/reference.hpp"

namespace subpixel::cli {
namespace {
struct Games {
    GamesRequest request;
    bool json = false;
    bool markdown = false;

    void declare(Command& command) {
        command.add("GAME", request.game, "Show this game's fields, rules and events");
        command.add("--json", json, "Print them as JSON");
        command.add("--markdown", markdown, "Print a game's page of the manual");
    }

    [[nodiscard]] Exit run() const {
        if (markdown && !request.game) throw Error("--markdown needs a game, as in: subpixel games sonic2 --markdown");
        if (markdown && json) throw Error("give --json or --markdown, not both");
        const GamesResult result = list_games(request);
        markdown ? print_text(reference_page(*result.games.front())) : print_result(result, json);
        return Exit::yes;
    }
};

const Registration games_command(10, "games", "List the games, or one game's fields and rules", handled_by<Games>);
}  // namespace
}  // namespace subpixel::cli
