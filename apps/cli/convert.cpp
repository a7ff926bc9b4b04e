#include "subpixel/jobs/convert.hpp"

#include "options.hpp"
#include "output.hpp"
#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/limits.hpp"

namespace subpixel::cli {
namespace {
struct Convert {
    ConvertRequest request;
    std::optional<std::string> game;
    bool json = false;

    void declare(Command& command) {
        command.add("IN", request.input,
                    "A movie (.bk2, .tasproj, .fm2, .fm3, .gmv), trace (.csv) or key file (.keys, .txt)");
        command.add_output("OUT", request.output, "A movie (.bk2, .fm2), trace or key file; - prints keys");
        command.add("--game", game, "Traces and keys are this game's steps; without it, one row is one movie row");
        command.add("--rows", request.as_rows, "They are movie rows, even in a movie with marked lag or slow steps");
        command.add("--from", request.from, 0, limits::frames, "The row of IN, from 0, at which to begin");
        command.add("--into", request.into, "Make OUT a copy of this movie, with IN in place of some of its rows");
        command.add("--at", request.at, 0, limits::frames, "The row of OUT, from 0, at which IN begins");
        command.add_force(request.force);
        command.add("--json", json, "Print the number of rows as JSON");
    }

    [[nodiscard]] Exit run() {
        if (game) request.game = find_game(*game).game;
        const ConvertResult result = convert(request, terminal());
        if (!takes_standard_output({request.output})) print_result(result, json);
        return Exit::yes;
    }
};

const Registration convert_command(150, "convert",
                                   "Convert between movies, traces and key files, or splice into a movie",
                                   handled_by<Convert>);
}  // namespace
}  // namespace subpixel::cli
