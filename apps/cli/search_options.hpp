#pragma once
#include "options.hpp"
#include "subpixel/jobs/solve.hpp"

namespace subpixel::cli {
/// `--goal` and `--avoid`.
void add_objective_options(Command& command, ObjectiveRequest& objective);

/// All that `solve` and `hunt` share.
struct SearchCommand {
    ScenarioOptions scenario;
    SearchRequest request;
    std::optional<std::string> memory;
    bool json = false;

    void declare(Command& command);
    [[nodiscard]] Exit run();
};
}  // namespace subpixel::cli
