#pragma once
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "subpixel/formats/json.hpp"
#include "subpixel/puyo/board_table.hpp"
#include "subpixel/puyo/plan.hpp"

// The `chain` job: resolve boards, or find the best placements and their keys.
namespace subpixel::puyo {
struct ChainRequest {
    std::string board;  ///< Rows, a link, or the name of a text file with either, or of a CSV of boards.
    std::vector<std::string> settings{};  ///< `RULE=VALUE`.

    std::optional<std::string> pairs{};    ///< `RG,BY,RB`, in place of a link's unplayed ones.
    bool restart = false;                  ///< Forget where a link's own moves were placed.
    std::optional<std::int64_t> chains{};  ///< With `all_clear`, the goal, in place of a link's.
    bool all_clear = false;
    std::optional<double> time_limit{};  ///< Seconds.
    bool finesse = false;

    bool frames = false;       ///< For a CSV: add each chain's length in frames.
    bool totals_only = false;  ///< For a CSV: without `output`, write no table to standard output.

    std::optional<Path> output{};
    std::optional<Path> plot{};
    std::optional<Path> save{};  ///< NAME.toml, and NAME.keys beside it.
    bool force = false;
};

inline constexpr double default_plan_seconds = 10;

struct BoardChain {
    Board before, after;
    std::vector<Link> links;
};

struct PositionPlan {
    Position position;
    Plan plan;
};

struct BoardFinesse {
    Board board;
    Pair pair;
    std::vector<Finesse> table;
};

struct ChainResult {
    Rules rules;
    std::variant<TableTotals, BoardChain, PositionPlan, BoardFinesse> answer;

    /// False only if a search did not meet its goal.
    [[nodiscard]] bool found() const;
};

/// If cancelled, a search gives its best so far, and a table of boards throws Cancelled.
ChainResult chain(const ChainRequest& request, const Control& control = {});

Json to_json(const ChainResult& result);
/// `coloured` adds ANSI colours. A table of boards has no text: it went to its output.
std::string to_text(const ChainResult& result, bool coloured = false);
std::string to_svg(const ChainResult& result);
}  // namespace subpixel::puyo
