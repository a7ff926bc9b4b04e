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
        options.add("--game GAME", game,
                    "Count traces and keys in this game's steps, which may take more than one row of a movie. "
                    "Without it, each of their rows is one row of the movie");
        options.add("--rows", request.as_rows,
                    "Keep one row for each row, even in a movie that marks its lag or whose game takes several rows "
                    "for a step");
        options.add("--from ROW", request.from, 0, limits::frames, "Begin at this row of IN, counted from 0");
        options.add("--into MOVIE", request.into,
                    "Make OUT a copy of this movie, with IN in place of some of its rows");
        options.add("--at ROW", request.at, 0, limits::frames, "The row of OUT at which IN begins, counted from 0");
        options.add_force(request.force);
        options.json_help = "Print the number of rows as JSON";
    }

    [[nodiscard]] Report run(const Caller& caller) {
        if (game) request.game = find_game(*game).game;
        return report_of(convert(request, caller.control));
    }
};
}  // namespace

const CommandInfo convert_command{
    .name = "convert",
    .help = "Convert between movies, traces and key files",
    .about =
        "Each file's name says what kind it is. With --into, the input goes into a copy of a movie that "
        "you already have.",
    .example = "convert examples/tmnt/gap.keys gap.fm2 --game tmnt --at 600",
    .make = make<Convert>,
};
}  // namespace subpixel::commands
