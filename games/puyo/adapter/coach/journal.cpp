#include "journal.hpp"

#include <algorithm>
#include <cstring>

namespace subpixel::puyo {
namespace {
bool leads_to(const Journal::Entry& entry, const Board& next) {
    Board board = entry.player().board;
    place(board, entry.player().queue[0], *entry.placement);
    resolve(board);
    return board == next;
}
}  // namespace

Journal::Journal(std::shared_ptr<const Engine> engine) : engine_(std::move(engine)) { go_back_to(0); }

/// To the start of the move that `frame` is in.
void Journal::go_back_to(std::size_t frame) {
    while (!entries_.empty() && entries_.back().frame > frame) entries_.pop_back();
    if (entries_.empty()) {
        inputs_.clear();
        std::memcpy(&now_, engine_->start().data(), sizeof now_);
        if (now_.players[0].phase == Phase::control) entries_.push_back({0, now_});
        return;
    }
    inputs_.resize(entries_.back().frame);
    now_ = entries_.back().state;
    entries_.back().placement.reset();
}

std::size_t Journal::follow(std::span<const Input> inputs) {
    const auto differs = std::mismatch(inputs_.begin(), inputs_.end(), inputs.begin(), inputs.end()).first;
    const auto kept = static_cast<std::size_t>(differs - inputs_.begin());
    if (kept < frame()) go_back_to(kept);
    while (frame() < inputs.size()) {
        const Events events = engine_->step(&now_, inputs_.emplace_back(inputs[frame()]));
        if (events.any(event::appeared)) entries_.push_back({frame(), now_});
        if (!events.any(event::locked)) continue;
        const Piece& piece = now_.players[0].piece;
        entries_.back().placement = Placement{piece.x, piece.rotation};
        entries_.back().locked_frame = frame();
    }
    return kept;
}

std::span<const Journal::Entry> Journal::finished() const {
    return std::span(entries_).first(entries_.size() - (in_hand() != nullptr ? 1 : 0));
}

const Journal::Entry* Journal::in_hand() const {
    return entries_.empty() || entries_.back().placement ? nullptr : &entries_.back();
}

Turn Journal::turn_of(const Entry& entry) const {
    return {entry.player().board, engine_->rules().as<Rules>(), entry.player().speed};
}

std::vector<Pad> Journal::pads_of(const Entry& entry) const {
    std::vector<Pad> pads;
    for (std::size_t step = entry.frame; step < entry.locked_frame; ++step) pads.push_back(inputs_[step].pads[0]);
    return pads;
}

std::size_t Journal::listed_pairs_left() const {
    const std::size_t listed = world().front().side().pairs.size();
    return listed - std::min(finished().size(), listed);
}

std::vector<Pair> Journal::pairs_ahead(std::size_t player) const {
    const Player& one = now_.players.at(player);
    const Seat& seat = world().at(player);
    const bool holds_one = one.phase == Phase::control || one.phase == Phase::dead;
    const std::size_t end = std::max<std::size_t>(seat.side().pairs.size(), one.turns + one.queue.size() - 1);
    std::vector<Pair> pairs;
    for (std::uint32_t turn = one.turns - (holds_one ? 1 : 0); turn < end; ++turn) pairs.push_back(seat.pair(turn));
    return pairs;
}

std::size_t Journal::first_explained() const {
    constexpr std::size_t longest = most_moves - std::tuple_size_v<decltype(Player::queue)>;
    std::size_t first = entries_.size() - 1;
    while (first > 0 && entries_.size() - first < longest &&
           leads_to(entries_[first - 1], entries_[first].player().board)) {
        --first;
    }
    return first;
}

Position Journal::position(const std::optional<Goal>& goal) const {
    const std::size_t first = entries_.empty() ? 0 : first_explained();
    Position position{entries_.empty() ? now_.players[0].board : entries_[first].player().board, {}, goal};
    for (const Entry& entry : finished().subspan(first))
        position.moves.push_back({entry.player().queue[0], entry.placement});
    for (const Pair pair : pairs_ahead(0)) position.moves.push_back({pair});
    const std::size_t listed = world().front().side().pairs.size();
    if (goal) position.moves.resize(listed - std::min(first, listed));
    return position;
}

Board board_in_view(const Player& player) {
    Board board = player.board;
    if (player.phase == Phase::locked) place(board, player.queue[0], {player.piece.x, player.piece.rotation});
    const auto& [axis, child] = player.landings;
    if (axis.frames_left > 0) board.set(axis.x, axis.y, player.queue[0].axis);
    if (child.frames_left > 0) board.set(child.x, child.y, player.queue[0].child);
    return board;
}
}  // namespace subpixel::puyo
