// The resolver's call for many boards, one in each lane.
#if defined(SUBPIXEL_PUYO_BATCH) == defined(HWY_TARGET_TOGGLE)
#ifdef SUBPIXEL_PUYO_BATCH
#undef SUBPIXEL_PUYO_BATCH
#else
#define SUBPIXEL_PUYO_BATCH
#endif

#include "resolver/link-inl.hpp"
#include "resolver/transpose-inl.hpp"
#include "subpixel/puyo/chain.hpp"

HWY_BEFORE_NAMESPACE();
namespace subpixel::puyo::HWY_NAMESPACE {
template <class Mask>
HWY_INLINE std::uint64_t lane_bits(Mask mask) {
    std::uint8_t bytes[8]{};
    hn::StoreMaskBits(ManyBoards::Tag{}, mask, bytes);
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < lanes / 8; ++i) bits |= std::uint64_t{bytes[i]} << 8 * i;
    return bits;
}

/// Vectors in memory, where single lanes can be reached. A width of 2 leaves room to store a vector at any lane,
/// and its alignment keeps that store within one page.
template <std::size_t Count, std::size_t Width = 1>
struct Lanes {
    alignas(Width * sizeof(Vector)) std::uint16_t at[Count][Width * lanes];

    [[nodiscard]] HWY_INLINE Vector get(std::size_t i) const { return hn::Load(ManyBoards::Tag{}, at[i]); }
    HWY_INLINE void put(std::size_t i, Vector vector) { hn::Store(vector, ManyBoards::Tag{}, at[i]); }
};

/// Links that may pop several groups. Telling groups apart is slow and few links need it, so they wait here until they
/// can fill every lane.
class BigLinks {
public:
    explicit BigLinks(std::span<Chain> chains) : chains_(chains) {}

    /// Takes the lanes in `chosen`. Each has the `index` of its chain.
    HWY_INLINE void add(std::uint64_t chosen, const Planes<ManyBoards>& board, const ManyBoards& groups, Vector link,
                        Vector index) {
        if (size_ + hwy::PopCount(chosen) > lanes) score();
        Vector all[rows];
        HWY_UNROLL(6)
        for (int x = 0; x < board_width; ++x) {
            all[3 * x] = board.low.part[x] & groups.part[x];
            all[3 * x + 1] = board.middle.part[x] & groups.part[x];
            all[3 * x + 2] = board.high.part[x] & groups.part[x];
        }
        all[link_row] = link;
        all[index_row] = index;
        append_lanes(all, chosen);
        size_ += hwy::PopCount(chosen);
    }

    /// Adds the points of those that are waiting to their chains.
    HWY_NOINLINE void score() {
        Planes<ManyBoards> popped;
        HWY_UNROLL(6)
        for (int x = 0; x < board_width; ++x) {
            popped.low.part[x] = waiting_.get(3 * x);
            popped.middle.part[x] = waiting_.get(3 * x + 1);
            popped.high.part[x] = waiting_.get(3 * x + 2);
        }
        const ManyBoards groups = popped.middle | popped.high;
        const Vector puyos = groups.count();
        Lanes<1> tens;
        tens.put(0,
                 tens_of<ManyBoards>(waiting_.get(link_row), puyos, full_bonus(popped, Joins(popped), groups, puyos)));
        for (std::size_t i = 0; i < size_; ++i)
            chains_[waiting_.at[index_row][i]].score += points_per_puyo * tens.at[0][i];
        size_ = 0;
    }

private:
    static constexpr std::size_t link_row = 3 * board_width, index_row = link_row + 1, rows = index_row + 1;

    HWY_INLINE void append_lanes(const Vector (&all)[rows], std::uint64_t chosen) {
#if HWY_TARGET == HWY_AVX3_DL  // Elsewhere, packing 16-bit lanes is slower than copying the few that are chosen.
        const ManyBoards::Tag tag;
        const auto mask = hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&chosen));
        HWY_UNROLL(20)
        for (std::size_t row = 0; row < rows; ++row)
            hn::StoreU(hn::Compress(all[row], mask), tag, waiting_.at[row] + size_);
#else
        Lanes<rows> source;
        HWY_UNROLL(20)
        for (std::size_t row = 0; row < rows; ++row) source.put(row, all[row]);
        for (std::size_t to = size_; chosen != 0; chosen &= chosen - 1, ++to) {
            const int lane = std::countr_zero(chosen);
            HWY_UNROLL(20)
            for (std::size_t row = 0; row < rows; ++row) waiting_.at[row][to] = source.at[row][lane];
        }
#endif
    }

    Lanes<rows, 2> waiting_{};
    std::span<Chain> chains_;
    std::size_t size_ = 0;
};

/// Chains differ in length, so lanes that have finished take new boards while the others go on.
class Batch {
public:
    /// So that a lane can hold a board's index.
    static constexpr std::size_t most_boards = 1 << 16;

    Batch(std::span<Board> boards, std::span<Chain> chains) : big_links_(chains), boards_(boards), chains_(chains) {}

    void resolve() {
        std::fill(chains_.begin(), chains_.end(), Chain{});
        for (std::size_t lane = 0; lane < lanes; ++lane) take_board(lane);
        while (busy_ != 0) {
            const std::size_t enough = next_ < boards_.size() ? lanes / 2 : 0;
            for (std::uint64_t done = busy_ & play_links(enough); done != 0; done &= done - 1) {
                const int lane = std::countr_zero(done);
                Chain& chain = chains_[totals_.at[index_row][lane]];
                chain.links = totals_.at[links_row][lane];
                chain.score += points_per_puyo * totals_.at[tens_row][lane];
                take_board(lane);
            }
        }
        big_links_.score();
    }

private:
    HWY_INLINE void take_board(std::size_t lane) {
        totals_.at[links_row][lane] = totals_.at[tens_row][lane] = 0;
        if (next_ < boards_.size()) {
            lane_boards_[lane] = &boards_[next_];
            totals_.at[index_row][lane] = static_cast<std::uint16_t>(next_++);
        } else {
            lane_boards_[lane] = &idle_;
            busy_ &= ~(std::uint64_t{1} << lane);
        }
    }

    /// Plays links until no more than `enough` lanes are still popping. Returns a bit for each of the others.
    HWY_NOINLINE std::uint64_t play_links(std::size_t enough) {
        Planes<ManyBoards> planes{gather(lane_boards_, 0), gather(lane_boards_, 1), gather(lane_boards_, 2)};
        std::uint64_t finished = 0;
        do {
            finished = play_link(planes);
        } while (lanes - hwy::PopCount(finished) > enough);
        scatter(planes.low, lane_boards_, 0);
        scatter(planes.middle, lane_boards_, 1);
        scatter(planes.high, lane_boards_, 2);
        return finished;
    }

    HWY_INLINE std::uint64_t play_link(Planes<ManyBoards>& planes) {
        const Joins joins(planes);
        const ManyBoards groups = joins.groups();
        const Vector puyos = groups.count();
        const Vector link = totals_.get(links_row) + hn::Min(puyos, ManyBoards::number(1));
        const auto is_big = puyos > ManyBoards::number(surely_one_group);
        const Vector tens = tens_of<ManyBoards>(link, puyos, group_bonus<ManyBoards>(puyos));
        totals_.put(links_row, link);
        totals_.put(tens_row, totals_.get(tens_row) + hn::IfThenZeroElse(is_big, tens));
        if (const std::uint64_t big = lane_bits(is_big); big != 0)
            big_links_.add(big, planes, groups, link, totals_.get(index_row));
        collapse(planes, with_garbage(planes, groups));
        return lane_bits(puyos == ManyBoards::number(0));
    }

    static constexpr std::size_t links_row = 0, tens_row = 1, index_row = 2;

    Lanes<3> totals_{};
    BigLinks big_links_;
    Board* lane_boards_[lanes]{};
    Board idle_;
    std::span<Board> boards_;
    std::span<Chain> chains_;
    std::size_t next_ = 0;
    std::uint64_t busy_ = (std::uint64_t{1} << lanes) - 1;
};

inline void resolve_boards(std::span<Board> boards, std::span<Chain> chains) {
    for (std::size_t first = 0; first < boards.size(); first += Batch::most_boards) {
        const std::size_t count = std::min(Batch::most_boards, boards.size() - first);
        Batch(boards.subspan(first, count), chains.subspan(first, count)).resolve();
    }
}
}  // namespace subpixel::puyo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
