#include "subpixel/puyo/plan.hpp"

#include <algorithm>
#include <chrono>
#include <cstring>
#include <stdexcept>
#include <tuple>

#include "subpixel/core/error.hpp"
#include "subpixel/puyo/match.hpp"

namespace subpixel::puyo {
namespace {
/// A placement that geometry allows on a board, but no input does.
struct Ban {
    Board board;
    Placement placement;

    friend bool operator==(const Ban&, const Ban&) = default;
};

bool survives(const Board& board) { return board.at(spawn_x, spawn_y) == Cell::empty; }

bool meets(const Goal& goal, const Outcome& outcome) {
    const int links = outcome.chain.links;
    if (links < std::max(goal.links, 1) || (goal.exactly && links != goal.links)) return false;
    for (int x = 0; x < board_width; ++x) {
        for (int y = hidden_row; y < board_height; ++y) {
            if ((goal.clears & kind_of(outcome.board.at(x, y))) != 0) return false;
        }
    }
    return true;
}

/// Roughly how many presses a placement takes. It only breaks ties.
int effort_of(Placement placement) {
    return std::abs(placement.x - spawn_x) +
           (placement.rotation == Rotation::down ? 2 : int{placement.rotation != Rotation::up});
}

/// The placement that gives the same board when both puyos are one colour.
Placement mirror_of(Placement placement) {
    return {static_cast<std::int8_t>(placement.x + child_dx(placement.rotation)), turned(placement.rotation, 2)};
}

/// Tells a search when to stop, and its caller how it is going.
class Watch {
public:
    Watch(const Control& control, std::optional<double> seconds) : control_(control), limit_(seconds) {}

    bool should_stop(std::size_t depth) {
        constexpr double seconds_between_reports = 0.25;
        const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
        if (seconds >= reported_ + seconds_between_reports) {
            reported_ = seconds;
            control_.progress(
                {std::to_string(static_cast<int>(seconds)) + " s: trying " + std::to_string(depth) + " moves"});
        }
        return control_.cancelled() || (limit_ && seconds >= *limit_);
    }

private:
    const Control& control_;
    std::optional<double> limit_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    double reported_ = 0;
};

/// A depth-first search by geometry.
class PlacementSearch {
public:
    PlacementSearch(const Position& position, std::span<const Ban> bans, Watch& watch)
        : position_(position),
          bans_(bans),
          watch_(watch),
          outcomes_(position.moves.size()),
          path_(position.moves.size()) {
        if (position.goal) {
            for (depth_ = 1; depth_ <= path_.size() && best_.empty() && !stopped_; ++depth_)
                visit(position.board, 0, {});
        } else if (depth_ = path_.size(); depth_ > 0) {
            visit(position.board, 0, {});
        }
    }

    [[nodiscard]] const std::vector<Placement>& best() const { return best_; }
    [[nodiscard]] bool stopped() const { return stopped_; }

private:
    struct Tally {
        int score = 0;
        int effort = 0;
    };
    /// Greater is better: survival, score, moves played and ease.
    using Rank = std::tuple<bool, int, std::size_t, int>;

    void visit(const Board& board, std::size_t turn, Tally before) {
        constexpr std::size_t levels_between_checks = 3;
        if (turn + levels_between_checks <= depth_ && !stopped_) {
            stopped_ = (position_.goal || !best_.empty()) && watch_.should_stop(depth_);
        }
        const std::span<const Outcome> outcomes = play_all(board, position_.moves[turn].pair, outcomes_[turn]);
        const bool is_last = turn + 1 == depth_;
        for (const Outcome& outcome : outcomes) {
            const int score = before.score + outcome.chain.score;
            if (is_last && !could_be_best(outcome, score)) continue;
            if (stopped_ || !is_worth_trying(board, turn, outcome.placement, outcomes)) continue;
            path_[turn] = outcome.placement;
            const Tally tally{score, before.effort + effort_of(outcome.placement)};
            if (!is_last && survives(outcome.board)) {
                visit(outcome.board, turn + 1, tally);
            } else if (is_last || !position_.goal) {
                consider({survives(outcome.board), score, turn + 1, -tally.effort});
            }
        }
    }

    [[nodiscard]] bool could_be_best(const Outcome& outcome, int score) const {
        if (position_.goal) return meets(*position_.goal, outcome);
        return score >= std::get<1>(best_rank_) || !std::get<0>(best_rank_);
    }

    [[nodiscard]] bool is_banned(const Board& board, Placement placement) const {
        return std::find(bans_.begin(), bans_.end(), Ban{board, placement}) != bans_.end();
    }

    [[nodiscard]] bool is_worth_trying(const Board& board, std::size_t turn, Placement placement,
                                       std::span<const Outcome> reachable) const {
        const auto& [pair, given] = position_.moves[turn];
        if (given) return placement == *given;
        if (is_banned(board, placement)) return false;
        const Placement mirror = mirror_of(placement);
        if (pair.axis != pair.child || effort_of(mirror) >= effort_of(placement) || is_banned(board, mirror))
            return true;
        return std::none_of(reachable.begin(), reachable.end(),
                            [mirror](const Outcome& other) { return other.placement == mirror; });
    }

    void consider(const Rank& rank) {
        if (rank <= best_rank_) return;
        best_rank_ = rank;
        best_.assign(path_.begin(), path_.begin() + static_cast<std::ptrdiff_t>(std::get<2>(rank)));
    }

    const Position& position_;
    std::span<const Ban> bans_;
    Watch& watch_;
    std::vector<std::array<Outcome, placement_count>> outcomes_;
    std::vector<Placement> path_, best_;
    Rank best_rank_{false, -1, 0, 0};
    std::size_t depth_ = 0;
    bool stopped_ = false;
};

/// A solo game that plays placements by their fastest keys.
class Rehearsal {
public:
    Rehearsal(const Position& position, const RuleSet& rules) : rules_(rules.as<Rules>()) {
        Match match{.first = {.board = position.board}};
        for (const Move& move : position.moves) match.first.pairs.push_back(move.pair);
        engine_ = make_engine(rules, std::move(match));
        std::memcpy(&state_, engine_->start().data(), sizeof state_);
    }

    [[nodiscard]] const Player& player() const { return state_.players[0]; }

    /// Adds a move to `plan`, unless no input can make it.
    bool play(Placement placement, Plan& plan, const Control& control) {
        const Board before = player().board;
        std::optional<Route> route = fastest_route({before, rules_, player().speed}, placement, control);
        if (!route) return false;
        PlayedMove move{player().queue[0], placement, std::move(*route), before, before, {}, {}};
        place(move.placed, move.pair, placement);
        move.after = move.placed;
        move.links = resolve_links(move.after);

        for (const std::uint32_t turn = player().turns; player().turns == turn; ++move.frames) {
            const auto frame = static_cast<std::size_t>(move.frames);
            engine_->step(&state_,
                          plan.keys.emplace_back(frame < move.route.keys.size() ? move.route.keys[frame] : Input{}));
        }
        if (player().board != move.after) throw std::logic_error("a route's replay missed its placement");

        plan.total.links = std::max(plan.total.links, static_cast<int>(move.links.size()));
        for (const Link& link : move.links) plan.total.score += link.pop.points;
        plan.survives = player().phase != Phase::dead;
        plan.moves.push_back(std::move(move));
        return true;
    }

private:
    Rules rules_;
    std::shared_ptr<const Engine> engine_;
    State state_;
};

[[noreturn]] void fail_move(std::size_t turn) {
    throw Error("no input can make move " + std::to_string(turn + 1) + ": the way to its column is blocked");
}
}  // namespace

Board after_given_moves(const Position& position) {
    Board board = position.board;
    for (std::size_t turn = 0; turn < position.moves.size() && position.moves[turn].placement; ++turn) {
        const auto& [pair, placement] = position.moves[turn];
        const std::vector<Placement> reachable = list_placements(board);
        if (std::find(reachable.begin(), reachable.end(), *placement) == reachable.end()) fail_move(turn);
        place(board, pair, *placement);
        resolve(board);
    }
    return board;
}

Plan find_plan(const Position& position, const RuleSet& rules, const Control& control, std::optional<double> seconds) {
    if (position.moves.size() > most_moves)
        throw Error("a plan may have " + std::to_string(most_moves) + " pairs at most");
    after_given_moves(position);  // If one cannot be made, the search would only say that it found nothing.
    Watch watch(control, seconds);
    std::vector<Ban> bans;
    while (true) {
        const PlacementSearch search(position, bans, watch);
        const std::vector<Placement>& best = search.best();
        Plan plan{.moves = {},
                  .keys = {},
                  .total = {},
                  .found = !best.empty(),
                  .survives = survives(position.board),
                  .exhaustive = !search.stopped()};
        Rehearsal rehearsal(position, rules);
        std::size_t turn = 0;
        for (; turn < best.size() && rehearsal.play(best[turn], plan, control); ++turn)
            plan.moves.back().given = position.moves[turn].placement.has_value();
        if (turn == best.size()) return plan;
        if (position.moves[turn].placement) fail_move(turn);
        bans.push_back({rehearsal.player().board, best[turn]});
    }
}
}  // namespace subpixel::puyo
