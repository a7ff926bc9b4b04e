#pragma once
#include <functional>

#include "options.hpp"
#include "subpixel/analysis/solve.hpp"

namespace subpixel::cli {
/// `--goal` and `--avoid`.
struct ObjectiveOptions {
    std::vector<std::string> goals;
    std::vector<std::string> avoid;

    void declare(Command& command);
    [[nodiscard]] Objective get(const GameInfo& game) const;
};

/// All that `solve` and `hunt` share: where a search starts, its limits, and what becomes of its answer.
class SearchCommand {
public:
    /// Searches from the state after `opening`.
    using Search = std::function<Solution(std::span<const Input> opening, SearchOptions options)>;

    /// From the scenario's start: the inputs begin with the opening, and frames are counted with it.
    struct Result : Solution {
        std::size_t opening = 0;
    };

    void declare(Command& command);
    [[nodiscard]] Result run(Scenario& scenario, const Search& search) const;
    /// Writes the files that were asked for and prints the result, with `detail` after a route. `draw` gives
    /// a plot other than the usual.
    [[nodiscard]] Exit report(const Scenario& scenario, const Result& result, const std::string& detail = "",
                              const std::function<std::string()>& draw = {}) const;

private:
    [[nodiscard]] SearchOptions limits(const GameInfo& game, std::size_t opening) const;
    [[nodiscard]] std::string verdict(const Scenario& scenario, const Result& result) const;
    void check_outputs(const Scenario& scenario) const;

    PlayOptions play_;
    std::optional<std::int64_t> at_;
    std::optional<std::string> buttons_;
    bool opposites_ = false;
    std::optional<std::int64_t> max_frames_;
    std::optional<double> time_limit_;
    std::optional<std::int64_t> max_states_;
    std::optional<std::string> memory_;
    std::optional<std::int64_t> threads_;
    std::optional<std::string> key_file_;
    ExportOptions exports_;
    bool json_ = false;
};
}  // namespace subpixel::cli
