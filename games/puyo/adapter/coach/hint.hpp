#pragma once
#include "journal.hpp"
#include "subpixel/adapter/coaching.hpp"
#include "subpixel/puyo/builder.hpp"

namespace subpixel::puyo {
/// Where the pair in hand should go: on to a puzzle's solution, or else towards a long chain.
class Hint {
public:
    /// The journal must have a pair in hand.
    Hint(const Journal& journal, const std::optional<Goal>& goal);

    /// Whether the journal still has that pair in hand, on that board.
    [[nodiscard]] bool is_for(const Journal& journal) const;
    [[nodiscard]] bool is_ready() const { return !remarks_.empty(); }
    /// A few milliseconds of the search, until it is ready.
    void step() { builder_ ? build() : solve(); }

    [[nodiscard]] const std::optional<Placement>& placement() const { return placement_; }
    [[nodiscard]] const std::vector<Remark>& remarks() const { return remarks_; }

private:
    void build();
    void solve();
    void split(Position position);
    void recommend(Placement placement, std::string reason);

    std::size_t frame_;
    Turn turn_;

    std::optional<Builder> builder_;
    std::size_t moves_played_ = 0;
    std::vector<Position> untried_;  ///< The puzzle, in parts that begin with different moves.
    int tries_ = 0;

    std::optional<Placement> placement_;
    std::vector<Remark> remarks_;
};
}  // namespace subpixel::puyo
