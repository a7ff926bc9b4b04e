#include "checks/log_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "subpixel/core/error.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
CsvReader open_log(const Path& path, const Renames& renames) {
    std::vector<std::string_view> landmarks{"frame", "input", "x", "y"};
    for (const auto& [theirs, ours] : renames) landmarks.insert(landmarks.end(), {theirs, ours});
    return {path, landmarks};
}

std::int64_t frame_in(std::string_view cell) {
    constexpr double most = 0x1p48;
    const std::optional<std::int64_t> integer = parse_integer(cell);
    const auto shown = integer ? static_cast<double>(*integer) : parse_decimal(cell.substr(0, cell.find(',')));
    if (shown && std::abs(*shown) <= most) return std::llround(*shown);
    throw Error(fmt::format("frame is {}; write a whole number", in_quotes(cell)));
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

void LogReader::read_into(Table& table, const std::function<bool(const std::string&)>& wanted, bool decimals) {
    table_ = &table;
    style_.decimals = decimals;
    for (const std::string& name : columns_) {
        if (wanted(name)) table.columns.push_back({name});
    }
    for (Table::Column& column : table.columns) sources_.push_back({index_of(column.name), {column, style_}});
}

bool LogReader::read_rows(std::size_t count) {
    const std::size_t frame_column = index_of("frame");
    const std::size_t rows_before = rows_;
    for (; rows_ < rows_before + count && csv_.next_row(); ++rows_) {
        if (rows_ == limits::frames) csv_.fail("the trace is over the limit of 10 million frames");
        const std::span<const std::string_view> cells = csv_.cells();
        const std::span<const std::int32_t> plain = csv_.plain_numbers();
        try {
            if (frame_column < cells.size()) check_frame(cells[frame_column], plain[frame_column]);
            for (Source& source : sources_) source.column.add(cells[source.cell], plain[source.cell]);
        } catch (const Error& error) {
            csv_.fail(error.what());
        }
    }
    table_->rows += rows_ - rows_before;
    if (rows_ == rows_before + count) return true;
    if (rows_ == 0) csv_.fail("this trace has no rows");
    for (const Source& source : sources_) source.column.check_numbers(path_, csv_.delimiter());
    return false;
}

std::size_t LogReader::index_of(std::string_view column) const {
    return static_cast<std::size_t>(std::find(header_.begin(), header_.end(), column) - header_.begin());
}

void LogReader::check_frame(std::string_view cell, std::int32_t plain_number) {
    const std::int64_t frame = plain_number != CsvReader::not_plain ? plain_number : frame_in(cell);
    if (rows_ == 0) table_->first_frame = frame;
    const std::int64_t expected = table_->opening_frame() + static_cast<std::int64_t>(rows_);
    if (frame == expected) return;
    throw Error(
        fmt::format("frame {} follows frame {}; a trace needs one row for each frame, in order", cell, expected - 1));
}
}  // namespace subpixel
