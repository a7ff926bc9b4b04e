#include "checks/log_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "subpixel/core/error.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
/// What a file's numbers have shown of how it writes them. `1,200` is a decimal only if something else says so.
struct NumberStyle {
    bool decimals = false;           ///< Fractions are allowed.
    bool has_decimal_comma = false;  ///< Some comma cannot have been a thousands separator.
};

/// Whether it could be a whole number with a point between its thousands.
bool may_be_grouped(std::string_view number) {
    if (number.starts_with('-')) number.remove_prefix(1);
    const std::size_t at = number.find('.');
    return at >= 1 && at <= 3 && number.size() == at + 4 && number[0] != '0';
}

/// Fills one column. Its first cell that is not empty decides whether it holds numbers or text.
class ColumnReader {
public:
    ColumnReader(std::string name, NumberStyle& style)
        : column_{std::move(name)}, style_(style), is_input_(column_.name == "input" || column_.name == "input2") {}

    void add(std::string_view cell) {
        std::int64_t whole = 0;
        if (has_whole_numbers_ && parse_plain_integer(cell, whole))
            return column_.values.push_back(static_cast<double>(whole));
        add_unusual(cell);
    }

    /// A file with semicolons is likely to have decimal commas, unless they stand among numbers that have none.
    Table::Column take(const Path& path, char delimiter) {
        if (delimiter == ';' && !has_whole_numbers_) grouped_by_comma_.clear();
        const std::string& doubtful = style_.has_decimal_comma ? grouped_by_point_ : grouped_by_comma_;
        if (doubtful.empty()) return std::move(column_);
        throw Error(
            fmt::format("{}: {} has {}, which could be a fraction or thousands; save the file without "
                        "separators, and with a point for fractions",
                        path.string(), column_.name, in_quotes(doubtful)));
    }

private:
    void add_unusual(std::string_view cell) {
        if (is_input_) return add_word(tidy_input(cell));
        if (cell.empty()) return column_.values.push_back(column_.words.empty() ? NAN : column_.values.back());
        const std::optional<double> number = column_.words.empty() ? parse_number(cell) : std::nullopt;
        if (!number && has_numbers_)
            throw Error(fmt::format("{} is {}, but the rows above have numbers", column_.name, in_quotes(cell)));
        if (!number) return add_word(std::string(cell));
        has_numbers_ = true;
        column_.values.push_back(*number);
    }

    /// Another program's log may have its own names for buttons, and those are compared as they are.
    static std::string tidy_input(std::string_view cell) {
        const auto is_letter = [](char c) {
            return c == '.' || button_letters.find(static_cast<char>(c & ~0x20)) != std::string_view::npos;
        };
        if (!std::all_of(cell.begin(), cell.end(), is_letter)) return std::string(cell);
        Pad pad;
        for (const char& letter : cell) pad |= parse_pad({&letter, 1});
        return to_string(pad);
    }

    std::optional<double> parse_number(std::string_view cell) {
        if (const auto whole = parse_integer(cell)) {
            has_whole_numbers_ = true;
            return static_cast<double>(*whole);
        }
        std::string text = lower_case(cell);
        if (text == "true" || text == "false") return text == "true" ? 1 : 0;
        const std::size_t comma = text.find(',');
        if (comma != std::string::npos) text[comma] = '.';
        const std::optional<double> value = parse_decimal(text);
        if (!value) return {};
        const bool may_be_thousands = may_be_grouped(text);
        std::string& example = comma != std::string::npos ? grouped_by_comma_ : grouped_by_point_;
        if (may_be_thousands && example.empty()) example = cell;
        if (comma != std::string::npos && !may_be_thousands) style_.has_decimal_comma = true;
        if (style_.decimals || *value == std::floor(*value)) return value;
        throw Error(fmt::format("{} is {}; {}to compare decimal pixels, say how closely with --tolerance 0.01",
                                column_.name, in_quotes(cell),
                                may_be_thousands ? "remove a thousands separator or, " : ""));
    }

    void add_word(std::string word) {
        const auto [entry, added] = indices_.try_emplace(word, column_.words.size());
        if (added) column_.words.push_back(std::move(word));
        column_.values.push_back(static_cast<double>(entry->second));
    }

    Table::Column column_;
    NumberStyle& style_;
    bool is_input_;
    bool has_numbers_ = false;
    bool has_whole_numbers_ = false;
    std::string grouped_by_comma_;  ///< The first cell such as 1,200.
    std::string grouped_by_point_;  ///< The first such as 1.200.
    std::unordered_map<std::string, std::size_t> indices_;
};

CsvReader open_log(const Path& path, const Renames& renames) {
    std::vector<std::string_view> landmarks{"frame", "input", "x", "y"};
    for (const auto& [theirs, ours] : renames) landmarks.insert(landmarks.end(), {theirs, ours});
    return {path, landmarks};
}

void count_frame(Table& table, std::string_view cell) {
    std::optional<std::int64_t> frame = parse_integer(cell);
    if (const auto shown = frame ? std::nullopt : parse_decimal(cell.substr(0, cell.find(',')));
        shown && std::abs(*shown) < 1e15)
        frame = std::llround(*shown);
    if (!frame || std::abs(*frame) > std::int64_t{1} << 48)
        throw Error(fmt::format("frame is {}; write a whole number", in_quotes(cell)));
    if (table.rows == 0) table.first_frame = *frame;
    if (*frame == table.end_frame()) return;
    throw Error(fmt::format("frame {} follows frame {}; a trace needs one row for each frame, in order", cell,
                            table.end_frame() - 1));
}
}  // namespace

LogReader::LogReader(const Path& path, const Renames& renames)
    : path_(path), csv_(open_log(path, renames)), header_(csv_.header()) {
    for (const auto& [theirs, ours] : renames) {
        const auto column = csv_.column(theirs);
        if (!column) continue;
        if (csv_.column(ours) && !renames.contains(ours)) header_[*csv_.column(ours)].clear();
        header_[*column] = ours;
    }
    for (const std::string& name : header_) {
        if (has(name)) csv_.fail(fmt::format("--map gives two columns the name {}; keep one", in_quotes(name)));
        if (!name.empty() && name != "frame") columns_.push_back(name);
    }
}

bool LogReader::has(std::string_view column) const {
    return std::find(columns_.begin(), columns_.end(), column) != columns_.end();
}

Table LogReader::read(const std::function<bool(const std::string&)>& wanted, bool decimals, const Control& control) {
    constexpr std::size_t rows_between_reports = 1 << 16;
    const auto index_of = [&](std::string_view name) {
        return static_cast<std::size_t>(std::find(header_.begin(), header_.end(), name) - header_.begin());
    };
    NumberStyle style{decimals};
    std::vector<ColumnReader> readers;
    std::vector<std::size_t> sources;
    for (const std::string& name : columns_) {
        if (!wanted(name)) continue;
        readers.emplace_back(name, style);
        sources.push_back(index_of(name));
    }
    const std::size_t frame_column = index_of("frame");

    Table table;
    for (; csv_.next_row(); ++table.rows) {
        if (table.rows == limits::frames) csv_.fail("the trace is over the limit of 10 million frames");
        if (table.rows % rows_between_reports == 0) {
            control.progress({csv_.place()});
            control.throw_if_cancelled();
        }
        const std::span<const std::string_view> cells = csv_.cells();
        try {
            if (frame_column < cells.size()) count_frame(table, cells[frame_column]);
            for (std::size_t i = 0; i < readers.size(); ++i) readers[i].add(cells[sources[i]]);
        } catch (const Error& error) {
            csv_.fail(error.what());
        }
    }
    if (table.rows == 0) csv_.fail("this trace has no rows");
    for (ColumnReader& reader : readers) table.columns.push_back(reader.take(path_, csv_.delimiter()));
    return table;
}
}  // namespace subpixel
