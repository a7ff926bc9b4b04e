#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace subpixel {
/// A trace in memory, or a stretch of one, column by column. It need not be one of ours.
struct Table {
    struct Column {
        std::string name;
        std::vector<double> values{};      ///< NaN where a cell is empty.
        std::vector<std::string> words{};  ///< If there are any, this is a text column and `values` index them.
        double tolerance = 0;
        bool is_compared = true;
        bool opens_with_text = false;  ///< The trace's first row has the first of `words`.

        [[nodiscard]] std::string text(std::size_t row) const;
    };

    std::int64_t first_frame = 1;  ///< Of those that it holds.
    std::size_t rows = 0;
    std::size_t rows_dropped = 0;  ///< From its start.
    std::vector<Column> columns;

    /// Where the whole trace begins.
    [[nodiscard]] std::int64_t opening_frame() const { return first_frame - static_cast<std::int64_t>(rows_dropped); }
    [[nodiscard]] std::int64_t end_frame() const { return first_frame + static_cast<std::int64_t>(rows); }
    [[nodiscard]] std::size_t row_of(std::int64_t frame) const { return static_cast<std::size_t>(frame - first_frame); }
    [[nodiscard]] const Column* find(std::string_view name) const;
};

struct Divergence {
    std::int64_t frame = 0;
    /// The columns that differ there. None if one table has simply ended.
    std::vector<std::string> fields;
    /// If not 0, the tables agree again with the second one this many frames late (or early, if negative).
    int shift = 0;
    /// The shift comes from rows that merely repeat the one before, as lag frames do.
    bool lag = false;
};

/// The names of the columns that both have and compare, in the first one's order.
std::vector<std::string> shared_columns(const Table& a, const Table& b);

/// Compares the shared columns, frame number against frame number. An empty cell matches any number. Throws Error if
/// the tables share no column or no frame.
std::optional<Divergence> first_divergence(const Table& a, const Table& b);

/// How many rows either side of a divergence are worth showing.
inline constexpr int context_rows = 3;

/// For tables that are still being read: drops the rows that can no longer matter to `first_divergence` or its
/// context. `last_frame` is that of a table that has been read to its end.
void drop_settled_rows(Table& a, Table& b, std::optional<std::int64_t> last_frame);
}  // namespace subpixel
