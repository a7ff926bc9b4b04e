#pragma once
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "subpixel/analysis/diff.hpp"
#include "subpixel/formats/csv.hpp"

namespace subpixel {
/// What a file's numbers have shown of how it writes them. `1,200` is a decimal only if something else says so.
struct NumberStyle {
    bool decimals = false;           ///< Fractions are allowed.
    bool has_decimal_comma = false;  ///< Some comma cannot have been a thousands separator.
};

/// Fills one column of a table. Its first cell that is not empty decides whether it holds numbers or text.
class LogColumn {
public:
    LogColumn(Table::Column& column, NumberStyle& style)
        : column_(column), style_(style), is_input_(column.name == "input" || column.name == "input2") {}

    /// An empty text cell means that nothing changed, and an empty input that nothing is held.
    void add(std::string_view cell, std::int32_t plain_number) {
        if (has_whole_numbers_ && plain_number != CsvReader::not_plain) return column_.values.push_back(plain_number);
        add_unusual(cell);
    }

    /// Call it at the end of the file. Throws Error for a number that could have been meant in two ways.
    void check_numbers(const Path& path, char delimiter) const;

private:
    void add_unusual(std::string_view cell);
    std::optional<double> parse_number(std::string_view cell);
    void add_word(std::string_view cell);

    Table::Column& column_;
    NumberStyle& style_;
    bool is_input_;
    bool has_numbers_ = false;
    bool has_whole_numbers_ = false;
    std::string grouped_by_comma_;  ///< The first cell such as 1,200.
    std::string grouped_by_point_;  ///< The first such as 1.200.
    std::unordered_map<std::string, std::size_t> indices_;
    std::string last_word_;  ///< As the file spells it.
    double last_index_ = 0;
};
}  // namespace subpixel
