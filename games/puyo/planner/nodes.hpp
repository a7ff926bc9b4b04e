#pragma once
#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "foresight.hpp"

// The states that the search for keys goes through, and how it tells those with the same futures.
namespace subpixel::puyo {
struct Node {
    Piece piece;
    Pad pad{};
    std::uint32_t parent = 0;
    std::uint16_t changes = 0;  ///< Buttons pressed or let go so far. Of two equal routes, the simpler is kept.
    std::int16_t strain = 0;
    bool bounced = false;  ///< It has touched since it last fell into a new row.
};

/// The 16 bits that say how both of a pair's animations will go on.
constexpr std::uint64_t animation_bits(const Piece& piece) {
    const auto bits = [](Animation animation, int wait_bits) {
        const unsigned bounces = animation.script == Animation::Script::bounce ? 1 : 0;
        return (bounces << 4 | animation.position) << wait_bits | animation.wait;
    };
    return bits(piece.axis, 4) << 7 | bits(piece.child, 2);
}

inline constexpr std::size_t pose_count = std::size_t{board_width * board_height} << 9;

/// Where a pair is and what it can do next, as a number below `pose_count`. Of the pad only A counts: a move is always
/// followed by letting go, and one of B and C is always free.
constexpr std::size_t pose_of(const Node& node) {
    const Piece& piece = node.piece;
    std::size_t pose = static_cast<std::size_t>(piece.y) * board_width + static_cast<std::size_t>(piece.x);
    const auto add = [&pose](int bits, auto value) { pose = pose << bits | static_cast<std::size_t>(value); };
    add(2, piece.rotation), add(3, swing_left(piece)), add(1, piece.slide != 0), add(1, piece.flip);
    add(1, node.pad.any(button::a)), add(1, node.bounced);
    return pose;
}

/// The rest of what decides its future, in 48 bits.
constexpr std::uint64_t timers_of(const Piece& piece) {
    return animation_bits(piece) << 32 | std::uint64_t{piece.offset} << 16 | piece.grace << 8 | piece.crossings;
}

/// The nodes of one frame, listed by pose. A pose has few of them, so reading through its list is much quicker than a
/// look-up in a std::unordered_map.
class Frontier {
public:
    /// The index that came with the first node of this frame to have the same futures.
    std::size_t first_like(const Node& node, std::size_t index) {
        std::vector<Entry>& list = list_for(pose_of(node));
        const std::uint64_t timers = timers_of(node.piece);
        const auto alike =
            std::find_if(list.rbegin(), list.rend(), [timers](Entry each) { return each.timers == timers; });
        return alike != list.rend() ? alike->index : list.emplace_back(Entry{timers, index}).index;
    }

    void clear() {
        for (const std::size_t pose : poses_) lists_[std::exchange(list_numbers_[pose], no_list)].clear();
        poses_.clear();
    }

private:
    struct Entry {
        std::uint64_t timers;
        std::size_t index;
    };
    static constexpr std::uint16_t no_list = pose_count;

    std::vector<Entry>& list_for(std::size_t pose) {
        std::uint16_t& number = list_numbers_[pose];
        if (number == no_list) {
            number = static_cast<std::uint16_t>(poses_.size());
            poses_.push_back(pose);
            if (number == lists_.size()) lists_.emplace_back();
        }
        return lists_[number];
    }

    std::vector<std::uint16_t> list_numbers_ = std::vector<std::uint16_t>(pose_count, no_list);
    std::vector<std::size_t> poses_;         ///< Those that have a list, by its number.
    std::vector<std::vector<Entry>> lists_;  ///< They keep their memory from frame to frame.
};
}  // namespace subpixel::puyo
