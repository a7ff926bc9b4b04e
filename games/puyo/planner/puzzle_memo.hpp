#pragma once
#include <vector>

#include "boards.hpp"
#include "goal_judge.hpp"

namespace subpixel::puyo {
/// How many solutions follow the boards that one turn of a search has met. It is a cache: an entry may be pushed out by
/// another, but it holds its whole board, and so is never taken for another.
class PuzzleMemo {
public:
    struct alignas(64) Entry {
        Board board{};
        std::uint64_t solutions = 0;
        GoalJudge::Tally tally = 0;
        std::uint16_t depth = 0;  ///< The most moves that those solutions could have. 0 in an unused entry.
    };

    static std::uint32_t hash_of(const Board& board, GoalJudge::Tally tally) {
        return static_cast<std::uint32_t>(hash_of_board(board, tally) >> 32);
    }

    void prefetch([[maybe_unused]] std::uint32_t hash) const {
#ifdef __GNUC__
        __builtin_prefetch(&entries_[slot_of(hash)]);
#endif
    }

    /// Null if the board has not been searched to that depth or deeper.
    [[nodiscard]] const Entry* find(std::uint32_t hash, const Board& board, GoalJudge::Tally tally,
                                    std::size_t depth) const {
        const Entry& entry = entries_[slot_of(hash)];
        return entry.depth >= depth && entry.tally == tally && entry.board == board ? &entry : nullptr;
    }

    /// Grows as it fills, to `most` entries.
    void store(std::uint32_t hash, const Entry& entry, std::size_t most) {
        constexpr std::size_t growth = 4;
        if (++stores_ > entries_.size() / 2 && entries_.size() * growth <= most) {
            std::vector<Entry> old(entries_.size() * growth);
            old.swap(entries_);
            for (const Entry& kept : old) {
                if (kept.depth != 0) entries_[slot_of(hash_of(kept.board, kept.tally))] = kept;
            }
        }
        entries_[slot_of(hash)] = entry;
    }

    [[nodiscard]] std::size_t size() const { return entries_.size(); }

private:
    [[nodiscard]] std::size_t slot_of(std::uint32_t hash) const {
        return static_cast<std::size_t>(std::uint64_t{hash} * entries_.size() >> 32);
    }

    std::vector<Entry> entries_ = std::vector<Entry>(16);
    std::size_t stores_ = 0;
};
}  // namespace subpixel::puyo
