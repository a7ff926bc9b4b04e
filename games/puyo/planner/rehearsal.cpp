#include "rehearsal.hpp"

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "subpixel/core/error.hpp"
#include "subpixel/puyo/match.hpp"

namespace subpixel::puyo {
namespace {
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
        move.speed = player().speed;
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

void check_position(const Position& position) {
    if (position.moves.size() > most_moves)
        throw Error("a plan may have " + std::to_string(most_moves) + " pairs at most");
    if (position.goal) check_goal(*position.goal);
    after_given_moves(position);  // If one cannot be made, a search would only say that it found nothing.
}

Plan playable_plan(const Position& position, const RuleSet& rules, const Control& control, const LineSearch& search) {
    std::vector<Ban> bans;
    while (true) {
        const auto [best, exhaustive] = search(bans);
        Plan plan{.moves = {},
                  .keys = {},
                  .total = {},
                  .found = !best.empty(),
                  .survives = has_room_for_a_pair(position.board),
                  .exhaustive = exhaustive};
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
