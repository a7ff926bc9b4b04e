#pragma once
#include <span>
#include <string>

#include "subpixel/jobs/diff.hpp"

// Comparing a game's own integers with a log in decimal pixels.
namespace subpixel {
/// Whether a column, such as `x_sub`, holds the fraction of another.
bool is_fraction(std::string_view column);

/// Applies a request's tolerance to two tables as they are read. In one that has fractions, every length and speed is
/// turned into decimal pixels, and each fraction is folded into its position.
class Tolerance {
public:
    /// The tables have their columns, and no rows yet. `columns` are all those of each file.
    Tolerance(const DiffRequest& request, std::array<Table, 2>& tables,
              const std::array<std::span<const std::string>, 2>& columns, const Control& control);

    /// Whether a late row can decide that an early difference is within it, as when a flag turns out to be a length.
    [[nodiscard]] bool needs_every_row() const { return !converts() && pixels_ >= 1; }

    /// For the rows of one table from `first_row`, which have just been read.
    void convert(std::size_t side, std::size_t first_row) const;
    /// Call it before the tables are compared.
    void prepare() const;

private:
    [[nodiscard]] bool converts() const { return games_[0] != nullptr || games_[1] != nullptr; }

    std::array<Table, 2>& tables_;
    double pixels_;
    std::array<const GameInfo*, 2> games_{};  ///< Whose units each table is in; null for pixels.
};
}  // namespace subpixel
