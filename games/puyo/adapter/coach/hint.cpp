#include "hint.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/puyo/panels.hpp"
#include "subpixel/puyo/puzzle.hpp"

namespace subpixel::puyo {
namespace {
constexpr std::size_t runners_up = 2;
/// An opponent leaves no time for the chains of a solo game.
constexpr int match_target = 20'000;
constexpr double seconds_a_try = 0.005;
constexpr int most_tries = 20'000;
}  // namespace

Hint::Hint(const Journal& journal, const std::optional<Goal>& goal)
    : frame_(journal.in_hand()->frame), turn_(journal.turn_of(*journal.in_hand())) {
    if (const Position puzzle = journal.position(goal); goal && journal.listed_pairs_left() > 0 && !is_solved(puzzle)) {
        moves_played_ = puzzle.moves.size() - journal.listed_pairs_left();
        untried_.push_back(puzzle);
        return;
    }
    BuildSettings settings{.colours = journal.world().front().level().colours};
    if (journal.world().size() > 1) settings.target = match_target;
    builder_.emplace(turn_.board, journal.in_hand()->player().queue, settings);
}

bool Hint::is_for(const Journal& journal) const {
    const Journal::Entry* entry = journal.in_hand();
    return entry != nullptr && entry->frame == frame_ && entry->player().board == turn_.board;
}

void Hint::build() {
    if (builder_->step()) return;
    const auto [candidates, fire_now] = builder_->advice();
    if (candidates.empty()) return remarks_.push_back({"The pair has nowhere to go.", Remark::Mood::bad});
    recommend(candidates[0].placement, why(candidates[0]));
    for (std::size_t rank = 1; rank < std::min(candidates.size(), 1 + runners_up); ++rank) {
        const Candidate& other = candidates[rank];
        remarks_.push_back({fmt::format("Or {}. {}", describe(other.placement), why(other)), Remark::Mood::aside});
    }
    if (!fire_now || fire_now->fired.links < 2 || fire_now->placement == placement_) return;
    remarks_.push_back(
        {fmt::format("To fire now: {}, for a {}-chain.", describe(fire_now->placement), fire_now->fired.links),
         Remark::Mood::aside});
}

/// The solver cannot be resumed, so a part that takes it too long is split by its next move.
void Hint::solve() {
    if (untried_.empty()) return remarks_.push_back({"There is no solution from here.", Remark::Mood::bad});
    if (++tries_ > most_tries)
        return remarks_.push_back({"No solution was found in time. Ask again after a move.", Remark::Mood::bad});
    Position part = std::move(untried_.back());
    untried_.pop_back();
    const Solutions solutions = shortest_solution(part, {}, seconds_a_try);
    if (solutions.listed.empty()) return solutions.exhaustive ? void() : split(std::move(part));
    const std::vector<Placement>& moves = solutions.listed.front();
    const std::size_t more = moves.size() - moves_played_ - 1;
    recommend(moves.at(moves_played_), more == 0 ? "That solves it." : count_of(more, "more move") + " will solve it.");
}

void Hint::split(Position position) {
    const auto next =
        std::find_if(position.moves.begin(), position.moves.end(), [](const Move& move) { return !move.placement; });
    if (next == position.moves.end()) return;
    for (const Placement placement : list_placements(after_given_moves(position))) {
        next->placement = placement;
        untried_.push_back(position);
    }
}

void Hint::recommend(Placement placement, std::string reason) {
    placement_ = placement;
    remarks_ = {{fmt::format("Hint: {}.", describe(placement)), Remark::Mood::good},
                {std::move(reason), Remark::Mood::aside}};
    if (const std::optional<Route> route = quick_route(turn_, placement)) {
        remarks_.push_back(
            {"Keys from the top: " + to_keys(simplest_route(turn_, placement, *route).keys), Remark::Mood::aside});
    }
}
}  // namespace subpixel::puyo
