#pragma once
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "subpixel/core/control.hpp"
#include "subpixel/puyo/placement.hpp"

// The chain builder: where to put a pair so that a long chain can come of it. It knows only the pairs that it is given,
// and guesses the rest. The same question always gets the same answer, on any processor.
namespace subpixel::puyo {
struct Resolver;
struct Weights;

/// The time that a search takes grows with `width` x `depth` x `guesses`.
struct BuildSettings {
    static constexpr int most_width = 10'000, most_depth = 64, most_guesses = 64;

    int width = 50;    ///< The boards kept after each move.
    int depth = 16;    ///< The moves looked ahead, the known pairs among them.
    int guesses = 10;  ///< How many queues of unseen pairs are tried.
    int colours = 4;   ///< In the game, 3 to 5. More are assumed if the board and the pairs show more.
    /// Points. A smaller chain is fired only as a last resort, and any other once waiting promises no more.
    int target = 80'000;
    std::optional<int> moves_left{};  ///< If the game ends after so many moves, this one among them.

    const Weights* weights = nullptr;    ///< For tuning. Null means the tuned ones.
    const Resolver* resolver = nullptr;  ///< For tests. Null means the best.
};

/// One or two puyos of one colour which, dropped in one column, set off a chain.
struct Trigger {
    Cell colour = Cell::red;
    int x = 0;
    int puyos = 0;
    Chain chain;

    friend bool operator==(const Trigger&, const Trigger&) = default;
};

/// The trigger worth the most points on a board with nothing to pop, if it has any.
std::optional<Trigger> best_trigger(Board board);

/// A placement of the first pair, and what the search made of it.
struct Candidate {
    Placement placement;
    Chain fired;           ///< What the move itself sets off.
    bool survives = true;  ///< The next pair has room.
    int expected = 0;      ///< What ranks it: the points of the best chain found after it, averaged over the guesses.
    Chain best;            ///< The best chain found after it in any guess.
    std::optional<Trigger> trigger{};  ///< The best on the board that the move leaves.

    friend bool operator==(const Candidate&, const Candidate&) = default;
};

/// One plain sentence on what the move does and what may come of it.
std::string why(const Candidate& candidate);

struct Advice {
    /// Every reachable placement, the best first; of two that leave the same board, only one. Empty if the game is
    /// lost.
    std::vector<Candidate> candidates;
    /// The one that fires the most points at once and survives, if any pops.
    std::optional<Candidate> fire_now{};

    friend bool operator==(const Advice&, const Advice&) = default;
};

/// A search that can be advanced in slices.
class Builder {
public:
    /// `pairs` are those in sight, the present one first. The board may hold garbage; floating puyos fall. Throws Error
    /// if there is no pair or a setting is out of range.
    Builder(Board board, std::span<const Pair> pairs, const BuildSettings& settings = {});
    Builder(Builder&& other) noexcept;
    Builder& operator=(Builder&& other) noexcept;
    ~Builder();

    /// Looks one move further in one guess, which tries at most 22 x `width` boards. Returns false once the search is
    /// over, which takes at most `depth` x `guesses` calls.
    bool step();
    [[nodiscard]] bool is_over() const;
    /// The answer so far. There is one even before the first step.
    [[nodiscard]] Advice advice() const;

private:
    class Search;
    std::unique_ptr<Search> search_;
};

/// A whole search or, if cancelled, its answer so far.
Advice advise(const Board& board, std::span<const Pair> pairs, const BuildSettings& settings = {},
              const Control& control = {});
}  // namespace subpixel::puyo
