#include "subpixel/puyo/plan.hpp"

#include "plan_watch.hpp"
#include "rehearsal.hpp"
#include "subpixel/puyo/puzzle.hpp"

namespace subpixel::puyo {
namespace {
/// A depth-first search for the most points, by geometry.
class PointsSearch {
public:
    PointsSearch(const Position& position, std::span<const Ban> bans, PlanWatch& watch)
        : moves_(position.moves), choices_{bans}, watch_(watch), outcomes_(moves_.size()), path_(moves_.size()) {
        if (!moves_.empty()) visit(position.board, 0, 0);
    }

    [[nodiscard]] const BestLine& best() const { return best_; }

private:
    void visit(const Board& board, std::size_t turn, int score_before) {
        if (!best_.placements.empty() && watch_.should_stop(moves_.size())) best_.exhaustive = false;
        const std::span<const Outcome> outcomes = play_all(board, moves_[turn].pair, outcomes_[turn]);
        const bool is_last = turn + 1 == moves_.size();
        for (const Outcome& outcome : outcomes) {
            const int score = score_before + outcome.chain.score;
            if (is_last && score < std::get<1>(best_rank_) && std::get<0>(best_rank_)) continue;
            if (!best_.exhaustive || !choices_.has(board, moves_[turn], outcome.placement, outcomes)) continue;
            path_[turn] = outcome.placement;
            if (!is_last && has_room_for_a_pair(outcome.board)) {
                visit(outcome.board, turn + 1, score);
            } else {
                consider(std::span(path_).first(turn + 1), outcome.board, score);
            }
        }
    }

    void consider(std::span<const Placement> line, const Board& after, int score) {
        const LineRank rank = rank_line(line, after, score);
        if (rank <= best_rank_) return;
        best_rank_ = rank;
        best_.placements.assign(line.begin(), line.end());
    }

    std::span<const Move> moves_;
    Choices choices_;
    PlanWatch& watch_;
    std::vector<std::array<Outcome, placement_count>> outcomes_;
    std::vector<Placement> path_;
    BestLine best_;
    LineRank best_rank_ = lowest_line_rank;
};
}  // namespace

Plan find_plan(const Position& position, const RuleSet& rules, const Control& control, std::optional<double> seconds) {
    if (position.goal) return solve_puzzle(position, rules, {.counts = false, .seconds = seconds}, control).plan;
    check_position(position);
    PlanWatch watch(control, seconds);
    return playable_plan(position, rules, control,
                         [&](std::span<const Ban> bans) { return PointsSearch(position, bans, watch).best(); });
}
}  // namespace subpixel::puyo
