#include "subpixel/jobs/convert.hpp"

#include "shared_options.hpp"
#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/limits.hpp"

namespace subpixel::commands {
namespace {
struct Convert {
    ConvertRequest request;
    std::optional<std::string> game;

    void declare(Options& options) {
        options.add("IN", request.input,
                    "A movie (.bk2, .tasproj, .fm2, .fm3, .gmv), trace (.csv) or key file (.keys, .txt)");
        options.add_output("OUT", request.output, "A movie (.bk2, .fm2), trace or key file; - prints keys");
        options.add("--game", game, "Traces and keys are this game's steps; without it, one row is one movie row");
        options.add("--rows", request.as_rows, "They are movie rows, even in a movie with marked lag or slow steps");
        options.add("--from", request.from, 0, limits::frames, "The row of IN, from 0, at which to begin");
        options.add("--into", request.into, "Make OUT a copy of this movie, with IN in place of some of its rows");
        options.add("--at", request.at, 0, limits::frames, "The row of OUT, from 0, at which IN begins");
        options.add_force(request.force);
        options.json_help = "Print the number of rows as JSON";
    }

    [[nodiscard]] Report run(const Caller& caller) {
        if (game) request.game = find_game(*game).game;
        return report_of(convert(request, caller.control));
    }
};
}  // namespace

const CommandInfo convert_command{"convert", "Convert between movies, traces and key files, or splice into a movie",
                                  make<Convert>};
}  // namespace subpixel::commands
