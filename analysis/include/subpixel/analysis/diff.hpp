#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace subpixel {
/// A trace in memory, column by column. It need not be one of ours.
struct Table {
    struct Column {
        std::string name;
        std::vector<double> values{};      ///< NaN where a cell is empty.
        std::vector<std::string> words{};  ///< If there are any, this is a text column and `values` index them.
        double tolerance = 0;

        [[nodiscard]] std::string text(std::size_t row) const;
    };

    std::int64_t first_frame = 1;
    std::size_t rows = 0;
    std::vector<Column> columns;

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

/// The names of the columns that both have, in the first one's order.
std::vector<std::string> shared_columns(const Table& a, const Table& b);

/// Compares the shared columns, frame number against frame number. An empty cell matches any number. Throws Error if
/// the tables share no column or no frame.
std::optional<Divergence> first_divergence(const Table& a, const Table& b);
}  // namespace subpixel
