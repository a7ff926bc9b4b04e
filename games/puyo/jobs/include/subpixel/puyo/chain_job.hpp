#pragma once
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "subpixel/formats/json.hpp"
#include "subpixel/puyo/board_table.hpp"
#include "subpixel/puyo/build_job.hpp"
#include "subpixel/puyo/puzzle.hpp"
#include "subpixel/puyo/taught_keys.hpp"

// The `chain` job: resolve boards, solve puzzles, ask what to build, or find the best placements and their keys.
namespace subpixel::puyo {
struct ChainRequest {
    /// Rows or a link; or the name of a text file with either, of a scenario, or of a CSV of boards.
    std::optional<std::string> board{};
    std::vector<std::string> settings{};  ///< `RULE=VALUE`.

    std::optional<std::string> pairs{};    ///< `RG,BY,RB`, in place of a link's unplayed ones.
    bool restart = false;                  ///< Forget where a link's own moves were placed.
    std::optional<std::string> goal{};     ///< As `parse_goal` reads it, in place of a link's.
    std::optional<std::int64_t> chains{};  ///< With `all_clear`, a shorter way to give the goal.
    bool all_clear = false;
    bool all = false;                    ///< Find every solution.
    std::optional<std::int64_t> list{};  ///< How many of them to list.
    std::optional<double> time_limit{};  ///< Seconds.
    bool finesse = false;

    bool build = false;                  ///< Ask the chain builder where the first pair should go.
    std::optional<std::int64_t> solo{};  ///< In place of a board: the first seed of the builder's benchmark.
    std::optional<std::int64_t> games{}, threads{};
    BuildEffort effort{};

    bool frames = false;       ///< For a CSV: add each chain's length in frames.
    bool totals_only = false;  ///< For a CSV: without `output`, write no table to standard output.

    std::optional<Path> output{};
    std::optional<Path> plot{};
    std::optional<Path> save{};  ///< NAME.toml, and NAME.keys beside it.
    bool force = false;
};

inline constexpr double default_plan_seconds = 10;
inline constexpr double most_plan_seconds = 1e6;
inline constexpr std::int64_t longest_chain = 19;
inline constexpr std::int64_t most_solutions_listed = 1'000'000;

struct BoardChain {
    Board before, after;
    std::vector<Link> links;
};

struct PositionPlan {
    Position position;
    Plan plan;
    std::optional<Solutions> solutions{};
    std::vector<TaughtKeys> taught{};  ///< For each of the plan's moves.

    [[nodiscard]] bool is_exhaustive() const { return plan.exhaustive && (!solutions || solutions->exhaustive); }
};

struct BoardFinesse {
    Board board;
    Pair pair;
    std::vector<Finesse> table;
    std::vector<std::optional<TaughtKeys>> taught{};  ///< For each row, if it is in reach.
};

struct ChainResult {
    Rules rules;
    std::variant<TableTotals, BoardChain, PositionPlan, BoardFinesse, BuildAdvice, SoloGames> answer;

    /// False only if a search did not meet its goal, or the builder had no move.
    [[nodiscard]] bool found() const;
};

/// If cancelled, a search gives its best so far, and a table of boards throws Cancelled.
ChainResult chain(const ChainRequest& request, const Control& control = {});

Json to_json(const ChainResult& result);
/// `coloured` adds ANSI colours. A table of boards has no text: it went to its output.
std::string to_text(const ChainResult& result, bool coloured = false);
std::string to_svg(const ChainResult& result);
}  // namespace subpixel::puyo
