#include "coach.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cmath>

#include "../field_picture.hpp"
#include "../match_stage.hpp"
#include "../scenario.hpp"
#include "hint.hpp"
#include "review.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/puyo/links.hpp"
#include "subpixel/puyo/puzzle.hpp"

namespace subpixel::puyo {
namespace {
/// A cell of one player's board.
struct Spot {
    int player = 0;
    int x = 0;
    int y = 0;
};

class MatchCoach final : public Coach {
public:
    MatchCoach(const Node& scenario, std::shared_ptr<const Engine> engine)
        : scenario_(scenario), goal_(read_setting(scenario).goal), journal_(std::move(engine)) {}

    void follow(std::span<const Input> inputs) override {
        const std::size_t locked = last_lock_frame();
        if (journal_.follow(inputs) < locked || last_lock_frame() != locked) review_.reset();
        if (hint_ && !hint_->is_for(journal_)) hint_.reset();
    }

    [[nodiscard]] std::size_t last_move_frame() const override {
        return journal_.finished().empty() ? 0 : journal_.finished().back().frame;
    }

    [[nodiscard]] std::vector<Remark> task() const override {
        if (!goal_) return {};
        const Remark goal{describe(*goal_) + '.'};
        if (is_solved(journal_.position(goal_))) return {goal, {"You did it.", Remark::Mood::good}};
        const std::size_t pairs_left = journal_.listed_pairs_left();
        if (pairs_left == 0) return {goal, {"The pairs have run out. Undo a move.", Remark::Mood::bad}};
        std::string pairs;
        const std::vector<Pair>& all = journal_.world().front().side().pairs;
        for (const Pair pair : std::span(all).last(pairs_left)) pairs += ' ' + to_string(pair);
        return {goal, {fmt::format("{} left:{}", count_of(pairs_left, "pair"), pairs), Remark::Mood::aside}};
    }

    [[nodiscard]] std::vector<Remark> review() override {
        if (!review_) review_ = review_last_move(journal_);
        return *review_;
    }

    void ask_for_hint() override { hint_wanted_ = !hint_ && journal_.now().players[0].phase != Phase::dead; }

    [[nodiscard]] bool thinking() const override {
        return hint_ ? !hint_->is_ready() : hint_wanted_ && journal_.in_hand() != nullptr;
    }

    void think(double seconds) override {
        using Clock = std::chrono::steady_clock;
        if (!thinking()) return;
        hint_wanted_ = false;
        if (!hint_) hint_.emplace(journal_, goal_);
        const Clock::time_point start = Clock::now();
        do {
            hint_->step();
        } while (!hint_->is_ready() && std::chrono::duration<double>(Clock::now() - start).count() < seconds);
    }

    [[nodiscard]] std::vector<Remark> hint() const override {
        if (thinking()) return {{"Thinking…", Remark::Mood::aside}};
        if (hint_wanted_) return {{"The hint comes with the next pair.", Remark::Mood::aside}};
        return hint_ ? hint_->remarks() : std::vector<Remark>{};
    }

    void draw_hint(draw::Picture& picture) const override {
        if (!hint_ || !hint_->placement()) return;
        const Player& player = journal_.now().players[0];
        const Piece piece{.x = hint_->placement()->x, .y = ghost_row, .rotation = hint_->placement()->rotation};
        FieldPainter(picture, field_origin(0, players()))
            .landed(player.board, player.queue[0], piece, {.opacity = 0.5, .lit = true});
    }

    [[nodiscard]] std::vector<SiteLink> links() const override {
        const SiteLink puyop{"puyop", puyop_link(journal_.position())};
        const SiteLink nexus{"Puyo Nexus", nexus_link(board_in_view(journal_.now().players[0]))};
        const SiteLink ishikawa{"Ishikawa Puyo", ishikawa_link(journal_.position(goal_))};
        if (goal_) return {ishikawa, puyop, nexus};
        return {puyop, ishikawa, nexus};
    }

    [[nodiscard]] std::optional<draw::Box> cell_at(draw::Point point) const override {
        const std::optional<Spot> spot = spot_at(point);
        if (!spot) return {};
        const draw::Point origin = field_origin(spot->player, players());
        return draw::Box{origin.x + spot->x * cell_size, origin.y + spot->y * cell_size, cell_size, cell_size};
    }

    [[nodiscard]] std::optional<Node> painted(draw::Point point, std::size_t brush) const override {
        const std::optional<Spot> spot = spot_at(point);
        if (!spot) return {};
        Node scenario = scenario_;
        for (int player = 0; player < players(); ++player) {
            Board board = board_in_view(journal_.now().players.at(player));
            if (player == spot->player) {
                if (board.at(spot->x, spot->y) == brush_cells.at(brush)) return {};
                board.set(spot->x, spot->y, brush_cells.at(brush));
            }
            settle(board);
            start_with(scenario, player, board);
        }
        if (journal_.frame() > 0) scenario.erase("start");
        return scenario;
    }

private:
    [[nodiscard]] int players() const { return static_cast<int>(journal_.world().size()); }
    [[nodiscard]] std::size_t last_lock_frame() const {
        return journal_.finished().empty() ? 0 : journal_.finished().back().locked_frame;
    }

    /// No link holds the top row, and nothing falls from it, so it is not painted.
    [[nodiscard]] std::optional<Spot> spot_at(draw::Point point) const {
        for (int player = 0; player < players(); ++player) {
            const draw::Point origin = field_origin(player, players());
            const double x = std::floor((point.x - origin.x) / cell_size);
            const double y = std::floor((point.y - origin.y) / cell_size);
            if (x >= 0 && x < board_width && y >= hidden_row && y < board_height)
                return Spot{player, static_cast<int>(x), static_cast<int>(y)};
        }
        return {};
    }

    /// Gives a player that board, with the pairs and the garbage that are on their way at the playhead.
    void start_with(Node& scenario, int player, const Board& board) const {
        const std::string_view key = player == 0 ? "p1" : "p2";
        Node side = scenario.find(key) != nullptr ? *scenario.find(key) : Node();
        std::vector<Pair> pairs = journal_.pairs_ahead(player);
        if (player == 0 && goal_) {
            // A puzzle has no more pairs than it lists, and is over without them.
            const std::size_t left = journal_.listed_pairs_left();
            left > 0 ? pairs.resize(left) : scenario.erase("goal");
        }
        write_position(side, board, pairs);
        if (journal_.frame() > 0) side.set("ready", Node::of_integer(journal_.now().players.at(player).ready));
        scenario.set(key, std::move(side));
    }

    Node scenario_;
    std::optional<Goal> goal_;
    Journal journal_;
    std::optional<std::vector<Remark>> review_;
    bool hint_wanted_ = false;  ///< And not begun.
    std::optional<Hint> hint_;
};
}  // namespace

std::unique_ptr<Coach> make_coach(const Node& scenario, std::shared_ptr<const Engine> engine) {
    return std::make_unique<MatchCoach>(scenario, std::move(engine));
}
}  // namespace subpixel::puyo
