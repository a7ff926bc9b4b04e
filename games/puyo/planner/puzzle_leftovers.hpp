#pragma once
#include <algorithm>
#include <vector>

#include "subpixel/puyo/board.hpp"

namespace subpixel::puyo {
inline constexpr int puyos_to_pop = 4;

/// How many puyos of one colour are in each column.
using ColumnCounts = std::array<std::uint8_t, board_width>;

/// A puyo never leaves its column, and a group has no gaps. So each run of columns that hold a colour must make its
/// groups by itself, unless puyos that are still to come join it to another. This finds the fewest puyos left over.
class Leftovers {
public:
    enum class From : std::uint8_t {
        groups,  ///< Those that can never pop.
        fours,   ///< Those that remain when the most groups are made.
    };

    explicit Leftovers(From from) : from_(from) {}

    /// With up to `to_come` more puyos, in the best columns for them.
    int fewest(const ColumnCounts& counts, int to_come) {
        if (to_come > most_to_come) return 0;
        std::size_t index = to_come;
        for (const std::uint8_t count : counts) index = index * digits + digit_of(count);
        return known_[index] != unknown ? known_[index] : known_[index] = work_out(counts, to_come);
    }

private:
    static constexpr int most_to_come = 5;
    static constexpr std::size_t digits = puyos_to_pop + 1;
    static constexpr std::uint8_t unknown = 0xFF;

    /// Counts with the same digit leave the same over.
    [[nodiscard]] int digit_of(int count) const {
        if (from_ == From::groups) return std::min(count, puyos_to_pop);
        return int{count != 0} * (((count - 1) & (puyos_to_pop - 1)) + 1);
    }

    std::uint8_t work_out(ColumnCounts counts, int to_come) {
        if (to_come == 0) return as_they_stand(counts);
        int least = fewest(counts, to_come - 1);
        for (std::size_t x = 0; x < counts.size() && least > 0; ++x) {
            ++counts[x];
            least = std::min(least, fewest(counts, to_come - 1));
            --counts[x];
        }
        return least;
    }

    [[nodiscard]] std::uint8_t as_they_stand(const ColumnCounts& counts) const {
        int left_over = 0, run = 0;
        for (std::size_t x = 0; x < counts.size(); ++x) {
            run += counts[x];
            if (x + 1 < counts.size() && counts[x + 1] != 0) continue;
            if (from_ == From::fours || run < puyos_to_pop) left_over += run % puyos_to_pop;
            run = 0;
        }
        return left_over;
    }

    From from_;
    std::vector<std::uint8_t> known_ =
        std::vector<std::uint8_t>((most_to_come + 1) * digits * digits * digits * digits * digits * digits, unknown);
};
}  // namespace subpixel::puyo
