#include "subpixel/jobs/table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <unordered_map>

#include "subpixel/core/error.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/csv.hpp"

namespace subpixel {
namespace {
/// Fills one column. Its first cell that is not empty decides whether it holds numbers or text.
class ColumnReader {
public:
    ColumnReader(std::string name, bool decimals)
        : column_{std::move(name)},
          decimals_(decimals),
          is_input_(column_.name == "input" || column_.name == "input2") {}

    void add(std::string_view cell) {
        std::int64_t whole = 0;
        if (has_numbers_ && parse_plain_integer(cell, whole))
            return column_.values.push_back(static_cast<double>(whole));
        add_unusual(cell);
    }

    Table::Column take() { return std::move(column_); }

private:
    void add_unusual(std::string_view cell) {
        if (is_input_) return add_word(is_pad(cell) ? to_string(parse_pad(cell)) : std::string(cell));
        if (cell.empty()) return column_.values.push_back(column_.words.empty() ? NAN : column_.values.back());
        const std::optional<double> number = column_.words.empty() ? parse_number(cell) : std::nullopt;
        if (!number && has_numbers_)
            throw Error(fmt::format("{} is {}, but the rows above have numbers", column_.name, in_quotes(cell)));
        if (!number) return add_word(std::string(cell));
        has_numbers_ = true;
        column_.values.push_back(*number);
    }

    static bool is_pad(std::string_view cell) {
        return std::all_of(cell.begin(), cell.end(), [](char c) {
            return c == '.' || button_letters.find(static_cast<char>(c & ~0x20)) != std::string_view::npos;
        });
    }

    [[nodiscard]] std::optional<double> parse_number(std::string_view cell) const {
        if (const auto whole = parse_integer(cell)) return static_cast<double>(*whole);
        std::string text = lower_case(cell);
        if (text == "true" || text == "false") return text == "true" ? 1 : 0;
        const std::size_t comma = text.find(',');
        if (comma != std::string::npos) text[comma] = '.';
        double value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) return {};
        if (decimals_) return value;
        if (comma != std::string::npos && text.size() - comma == 4) {
            throw Error(fmt::format("{} is {}; remove a thousands separator, or give --tolerance for decimals",
                                    column_.name, in_quotes(cell)));
        }
        if (value == std::floor(value)) return value;
        throw Error(fmt::format("{} is {}; to compare decimal pixels, say how closely with --tolerance 0.01",
                                column_.name, in_quotes(cell)));
    }

    void add_word(std::string word) {
        const auto [entry, added] = indices_.try_emplace(word, column_.words.size());
        if (added) column_.words.push_back(std::move(word));
        column_.values.push_back(static_cast<double>(entry->second));
    }

    Table::Column column_;
    bool decimals_;
    bool is_input_;
    bool has_numbers_ = false;
    std::unordered_map<std::string, std::size_t> indices_;
};

std::vector<std::string> renamed_header(const CsvReader& csv, const TableOptions& options) {
    std::vector<std::string> names = csv.header();
    for (const auto& [theirs, ours] : options.names) {
        const auto column = csv.column(theirs);
        if (!column) continue;
        if (csv.column(ours) && !options.names.contains(ours)) names[*csv.column(ours)].clear();
        names[*column] = ours;
    }
    return names;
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

Table read_table(const Path& path, const TableOptions& options) {
    std::vector<std::string_view> landmarks{"frame", "input", "x", "y"};
    for (const auto& [theirs, ours] : options.names) landmarks.insert(landmarks.end(), {theirs, ours});
    CsvReader csv(path, landmarks);
    const std::vector<std::string> names = renamed_header(csv, options);
    std::vector<ColumnReader> readers;
    std::vector<std::size_t> sources;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i].empty() || names[i] == "frame") continue;
        readers.emplace_back(names[i], options.decimals);
        sources.push_back(i);
    }
    const auto frame_column = static_cast<std::size_t>(std::find(names.begin(), names.end(), "frame") - names.begin());

    Table table;
    for (; csv.next_row(); ++table.rows) {
        if (table.rows == limits::frames) csv.fail("the trace is over the limit of 10 million frames");
        const std::span<const std::string_view> cells = csv.cells();
        try {
            if (frame_column < cells.size()) count_frame(table, cells[frame_column]);
            for (std::size_t i = 0; i < readers.size(); ++i) readers[i].add(cells[sources[i]]);
        } catch (const Error& error) {
            csv.fail(error.what());
        }
    }
    if (table.rows == 0) csv.fail("this trace has no rows");
    for (ColumnReader& reader : readers) table.columns.push_back(reader.take());
    return table;
}
}  // namespace subpixel
