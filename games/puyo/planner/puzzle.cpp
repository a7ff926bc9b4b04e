#include "subpixel/puyo/puzzle.hpp"

#include "plan_watch.hpp"
#include "puzzle_memo.hpp"
#include "rehearsal.hpp"
#include "subpixel/core/error.hpp"

namespace subpixel::puyo {
namespace {
/// Counting stops here, which is the last whole number that every reader of JSON holds exactly.
constexpr std::uint64_t most_solutions = std::uint64_t{1} << 53;
/// In entries of 64 bytes. A board that recurs mostly does so soon, so more would only miss the processor's cache.
constexpr std::size_t memo_for_a_turn = 1U << 16, memo_for_all_turns = 1U << 20;

const Goal& checked_goal(const Position& position) {
    if (!position.goal) throw Error("the position has no goal, so it has no solutions to find");
    check_position(position);
    return *position.goal;
}

/// A depth-first search by geometry. It skips boards that it has met before, and those whose puyos cannot meet the
/// goal.
class PuzzleSearch {
public:
    PuzzleSearch(const Position& position, const PuzzleOptions& options, const Control& control)
        : position_(position),
          resolver_(*options.resolver),
          judge_(checked_goal(position), resolver_),
          watch_(control, options.seconds),
          turns_(position.moves.size()),
          path_(position.moves.size()) {}

    BestLine shortest(std::span<const Ban> bans) {
        BestLine best;
        LineRank best_rank = lowest_line_rank;
        const Listener keep_best = [&](std::span<const Placement> line, const Board& after, int score) {
            if (const LineRank rank = rank_line(line, after, score); rank > best_rank) {
                best_rank = rank;
                best.placements.assign(line.begin(), line.end());
            }
            return true;
        };
        had_bans_ = !bans.empty();
        stopped_ = false;
        for (std::size_t depth = 1; depth <= path_.size() && best.placements.empty() && !stopped_; ++depth)
            search(depth, {bans, Twin::easier}, keep_best);
        best.exhaustive = !stopped_;
        return best;
    }

    Solutions all(std::size_t most_listed) {
        Solutions found;
        const Listener list = [&](std::span<const Placement> line, const Board& /*after*/, int /*score*/) {
            if (found.listed.size() < most_listed) found.listed.emplace_back(line.begin(), line.end());
            return found.listed.size() < most_listed;
        };
        // What was counted without some placements is too low.
        if (had_bans_) turns_.assign(turns_.size(), {});
        stopped_ = false;
        found.count = search(path_.size(), {{}, Twin::up_or_right}, list);
        found.exhaustive = !stopped_;
        std::stable_sort(found.listed.begin(), found.listed.end(),
                         [](const auto& a, const auto& b) { return a.size() < b.size(); });
        return found;
    }

private:
    /// Is given a solution, and says whether it wants more of them.
    using Listener = std::function<bool(std::span<const Placement> line, const Board& after, int score)>;

    /// A board on which a pair is due.
    struct Visit {
        const Board* board = nullptr;
        GoalJudge::Tally tally = 0;
        std::size_t horizon = 0;  ///< No solution through it has more moves than this.
        int score = 0;
        Placement last_placement{};
        std::uint32_t hash = 0;
    };

    /// Room for one turn's work.
    struct Workspace {
        std::array<Outcome, placement_count> outcomes{};
        std::array<Visit, placement_count> successors{};
        PuzzleMemo memo;
    };

    std::uint64_t search(std::size_t depth, const Choices& choices, const Listener& listener) {
        depth_ = depth;
        choices_ = choices;
        listener_ = &listener;
        const std::size_t horizon = judge_.horizon(0, position_.board, std::span(position_.moves).first(depth));
        return horizon == 0 ? 0 : expand({&position_.board, 0, horizon}, 0);
    }

    /// Counts the solutions that go through a board.
    std::uint64_t expand(const Visit& from, std::size_t turn) {
        stopped_ = stopped_ || watch_.should_stop(depth_);
        const Move& move = position_.moves[turn];
        Workspace& here = turns_[turn];
        const std::span<const Outcome> outcomes = resolver_.play_all(*from.board, move.pair, here.outcomes);
        const bool is_last = turn + 1 == from.horizon;
        std::uint64_t solutions = 0;
        std::size_t successors = 0;
        for (const Outcome& outcome : outcomes) {
            const bool is_met = judge_.is_met(from.tally, *from.board, move.pair, outcome);
            if ((is_last && !is_met) || !choices_.has(*from.board, move, outcome.placement, outcomes)) continue;
            if (is_met) {
                ++solutions;
                announce(turn, outcome, from.score);
            } else if (has_room_for_a_pair(outcome.board) && follow(from, turn, outcome, here.successors[successors])) {
                ++successors;
            }
        }
        for (std::size_t i = 0; i < successors && !stopped_; ++i) {
            path_[turn] = here.successors[i].last_placement;
            solutions = std::min(solutions + recall_or_expand(here.successors[i], turn + 1), most_solutions);
            stopped_ = stopped_ || solutions == most_solutions;
        }
        return solutions;
    }

    void announce(std::size_t turn, const Outcome& outcome, int score_before) {
        path_[turn] = outcome.placement;
        if (listener_ != nullptr &&
            !(*listener_)(std::span(path_).first(turn + 1), outcome.board, score_before + outcome.chain.score)) {
            listener_ = nullptr;
        }
    }

    /// Fills in `next`, unless it is hopeless.
    bool follow(const Visit& from, std::size_t turn, const Outcome& outcome, Visit& next) {
        next = {&outcome.board, from.tally, from.horizon, from.score + outcome.chain.score, outcome.placement};
        if (outcome.chain.links > 0)
            next.tally = judge_.tally_after(from.tally, *from.board, position_.moves[turn].pair, outcome);
        const auto rest = std::span(position_.moves).first(from.horizon).subspan(turn + 1);
        next.horizon = turn + 1 + judge_.horizon(next.tally, outcome.board, rest);
        if (next.horizon == turn + 1) return false;
        next.hash = PuzzleMemo::hash_of(outcome.board, next.tally);
        turns_[turn + 1].memo.prefetch(next.hash);
        return true;
    }

    std::uint64_t recall_or_expand(const Visit& visit, std::size_t turn) {
        PuzzleMemo& memo = turns_[turn].memo;
        if (const PuzzleMemo::Entry* known = memo.find(visit.hash, *visit.board, visit.tally, depth_)) {
            // A listener needs the solutions themselves.
            if (known->solutions == 0 || (known->depth == depth_ && listener_ == nullptr)) return known->solutions;
        }
        const std::uint64_t solutions = expand(visit, turn);
        if (stopped_) return solutions;
        const std::size_t size = memo.size();
        memo.store(visit.hash, {*visit.board, solutions, visit.tally, static_cast<std::uint16_t>(depth_)},
                   std::min(memo_for_a_turn, size + spare_entries_));
        spare_entries_ -= memo.size() - size;
        return solutions;
    }

    const Position& position_;
    const Resolver& resolver_;
    GoalJudge judge_;
    PlanWatch watch_;
    std::vector<Workspace> turns_;
    std::vector<Placement> path_;
    std::size_t spare_entries_ = memo_for_all_turns;
    bool had_bans_ = false;

    std::size_t depth_ = 0;
    Choices choices_;
    const Listener* listener_ = nullptr;
    bool stopped_ = false;
};
}  // namespace

Solutions find_solutions(const Position& position, const PuzzleOptions& options, const Control& control) {
    return PuzzleSearch(position, options, control).all(options.most_listed);
}

Solutions shortest_solution(const Position& position, const Control& control, std::optional<double> seconds) {
    const BestLine best = PuzzleSearch(position, {.seconds = seconds}, control).shortest({});
    if (best.placements.empty()) return {.exhaustive = best.exhaustive};
    return {1, {best.placements}, best.exhaustive};
}

PuzzleAnswer solve_puzzle(const Position& position, const RuleSet& rules, const PuzzleOptions& options,
                          const Control& control) {
    PuzzleSearch search(position, options, control);
    PuzzleAnswer answer{
        playable_plan(position, rules, control, [&](std::span<const Ban> bans) { return search.shortest(bans); })};
    if (!options.counts) return answer;
    Solutions& solutions = answer.solutions.emplace(search.all(options.most_listed));
    if (answer.plan.found && solutions.count == 0) {  // The count was stopped before it came to the plan.
        solutions.count = 1;
        std::vector<Placement> line;
        line.reserve(answer.plan.moves.size());
        for (const PlayedMove& move : answer.plan.moves) line.push_back(move.placement);
        if (options.most_listed > 0) solutions.listed.push_back(std::move(line));
    }
    return answer;
}

bool is_solved(const Position& position) {
    Position played = position;
    played.moves.erase(
        std::find_if(played.moves.begin(), played.moves.end(), [](const Move& move) { return !move.placement; }),
        played.moves.end());
    return find_solutions(played).count > 0;
}
}  // namespace subpixel::puyo
