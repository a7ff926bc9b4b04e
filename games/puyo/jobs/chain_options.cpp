#include "chain_options.hpp"

#include <algorithm>

#include "subpixel/core/error.hpp"

namespace subpixel::puyo {
void check_options(const ChainRequest& request, ChainTask task) {
    const auto allow = [task](std::initializer_list<ChainTask> tasks, std::string_view purpose,
                              std::initializer_list<std::pair<std::string_view, bool>> options) {
        if (std::find(tasks.begin(), tasks.end(), task) != tasks.end()) return;
        for (const auto& [name, is_given] : options) {
            if (is_given) throw Error(std::string(name) + " is for " + std::string(purpose));
        }
    };
    const auto& [width, depth, guesses] = request.effort;
    allow({ChainTask::table}, "a CSV of boards; for one board use --plot, --save or --json",
          {{"--output", request.output.has_value()}, {"--frames", request.frames}});
    allow({ChainTask::build, ChainTask::finesse, ChainTask::resolve, ChainTask::search},
          "one board, not for a CSV of boards or --solo",
          {{"--pairs", request.pairs.has_value()}, {"--restart", request.restart}, {"--build", request.build}});
    allow({ChainTask::finesse, ChainTask::resolve, ChainTask::search}, "one board, without --build or --solo",
          {{"--finesse", request.finesse}, {"--plot", request.plot.has_value()}, {"--set", !request.settings.empty()}});
    allow({ChainTask::search}, "a search on one board; add --pairs RG,BY,RB, without --finesse or --build",
          {{"--goal", request.goal.has_value()},
           {"--chains", request.chains.has_value()},
           {"--all-clear", request.all_clear},
           {"--all", request.all},
           {"--time-limit", request.time_limit.has_value()},
           {"--save", request.save.has_value()}});
    allow({ChainTask::solo}, "--solo",
          {{"--games", request.games.has_value()}, {"--threads", request.threads.has_value()}});
    allow({ChainTask::build, ChainTask::solo}, "--build or --solo",
          {{"--width", width.has_value()}, {"--depth", depth.has_value()}, {"--guesses", guesses.has_value()}});
    if (request.list && !request.all) throw Error("--list says how many solutions --all lists; add --all");
    if (request.plot && is_standard_output(*request.plot))
        throw Error("standard output has the report; name a file for --plot");
    if (request.save && extension_of(*request.save) != ".toml")
        throw Error("--save writes a scenario; give it a name that ends in .toml");
}
}  // namespace subpixel::puyo
