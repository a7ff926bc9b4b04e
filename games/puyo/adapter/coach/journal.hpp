#pragma once
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "subpixel/core/engine.hpp"
#include "subpixel/puyo/coaching.hpp"
#include "subpixel/puyo/plan.hpp"
#include "world.hpp"

namespace subpixel::puyo {
/// Player 1's moves in a run, up to a playhead.
class Journal {
public:
    struct Entry {
        std::size_t frame = 0;  ///< On which the pair appeared.
        State state;            ///< On that frame.
        std::optional<Placement> placement{};
        std::size_t locked_frame = 0;

        [[nodiscard]] const Player& player() const { return state.players[0]; }
    };

    explicit Journal(std::shared_ptr<const Engine> engine);

    /// Takes all the input that leads to the playhead, and returns how many steps are as they were.
    std::size_t follow(std::span<const Input> inputs);

    [[nodiscard]] const World& world() const { return *static_cast<const World*>(engine_->world()); }
    [[nodiscard]] std::size_t frame() const { return inputs_.size(); }
    [[nodiscard]] const State& now() const { return now_; }
    /// The moves whose pairs have locked.
    [[nodiscard]] std::span<const Entry> finished() const;
    /// Null between moves.
    [[nodiscard]] const Entry* in_hand() const;

    [[nodiscard]] Turn turn_of(const Entry& entry) const;
    /// Player 1's pads for a finished move.
    [[nodiscard]] std::vector<Pad> pads_of(const Entry& entry) const;

    /// How many of the pairs that the scenario lists have yet to be locked.
    [[nodiscard]] std::size_t listed_pairs_left() const;
    /// The pairs that a player has yet to lock: those listed, and any others on show.
    [[nodiscard]] std::vector<Pair> pairs_ahead(std::size_t player) const;
    /// The latest moves, as far back as moves alone explain the board (garbage does not), and then the pairs ahead.
    /// With a goal it has only the listed pairs.
    [[nodiscard]] Position position(const std::optional<Goal>& goal = {}) const;

private:
    void go_back_to(std::size_t frame);
    [[nodiscard]] std::size_t first_explained() const;

    std::shared_ptr<const Engine> engine_;
    std::vector<Input> inputs_;
    std::vector<Entry> entries_;
    State now_;
};

/// The board with any pair that is locked and not yet on it.
Board board_in_view(const Player& player);
}  // namespace subpixel::puyo
