#include "subpixel/jobs/convert.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "command.hpp"
#include "output.hpp"
#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/limits.hpp"

namespace subpixel::cli {
namespace {
struct Convert {
    std::string input;
    std::string output;
    std::optional<std::string> game;
    std::optional<std::int64_t> from;
    std::optional<std::string> into;
    std::optional<std::int64_t> at;
    bool json = false;

    void declare(Command& command) {
        command.add("IN", input, "A movie (.bk2, .tasproj, .fm2, .fm3, .gmv), trace (.csv) or key file (.keys, .txt)");
        command.add("OUT", output, "A movie (.bk2, .fm2), trace or key file; - prints keys");
        command.add("--game", game, "Traces and keys are this game's steps; without it, one row is one movie row");
        command.add("--from", from, 0, limits::frames, "The row of IN, from 0, at which to begin");
        command.add("--into", into, "Make OUT a copy of this movie, with IN in place of some of its rows");
        command.add("--at", at, 0, limits::frames, "The row of OUT, from 0, at which IN begins");
        command.add("--json", json, "Print the number of rows as JSON");
    }

    [[nodiscard]] Exit run() const {
        const InputOptions options{game ? find_game(*game).game : nullptr, static_cast<std::size_t>(from.value_or(0))};
        const Converted converted = convert_inputs({input, output, options, into, at});
        print_notes(converted.notes);
        if (output == "-") return Exit::yes;
        if (json) {
            print_json({{"file", output}, {"rows", converted.rows}});
        } else {
            fmt::print("Wrote {} to {}{}\n", count_of(converted.rows, "row"), output,
                       at ? fmt::format(", from row {}", *at) : "");
        }
        return Exit::yes;
    }
};

const Registration registration(150, "convert", "Convert between movies, traces and key files, or splice into a movie",
                                handled_by<Convert>);
}  // namespace
}  // namespace subpixel::cli
