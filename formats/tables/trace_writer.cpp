#include <fmt/compile.h>

#include <algorithm>

#include "subpixel/core/keys.hpp"
#include "subpixel/formats/movie.hpp"
#include "subpixel/formats/trace.hpp"

namespace subpixel {
namespace {
constexpr std::size_t flush_at = 1 << 16;
constexpr std::size_t longest_number = 21;

std::string_view leading_columns(int players) { return players > 1 ? "frame,input,input2" : "frame,input"; }

std::string input_cells(Input input, int players) {
    std::string cells = to_string(input.pads[0]);
    if (players > 1) cells += ',' + to_string(input.pads[1]);
    return cells;
}

std::size_t index_of_lag(std::span<const Field* const> columns) {
    const auto is_lag = [](const Field* field) { return field->name == lag_column.name; };
    return static_cast<std::size_t>(std::find_if(columns.begin(), columns.end(), is_lag) - columns.begin());
}
}  // namespace

TraceWriter::TraceWriter(OutputFile& file, std::vector<const Field*> columns, int players, const void* start)
    : file_(file),
      columns_(std::move(columns)),
      lag_index_(index_of_lag(columns_)),
      players_(players),
      buffer_(flush_at + (columns_.size() + 1) * (longest_number + 2)) {
    append(leading_columns(players));
    for (const Field* field : columns_) {
        append(",");
        append(field->name);
        last_texts_.push_back(field->domain.kind == Domain::Kind::text ? field_text(*field, start) : "");
    }
    append("\n");
}

void TraceWriter::add_row(Input input, const void* state) {
    append_number(++frame_);
    buffer_[used_++] = ',';
    append(input_cells(input, players_));
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        const Field& field = *columns_[column];
        buffer_[used_++] = ',';
        if (column == lag_index_) {
            append_number(input.lag);
        } else if (field.domain.kind == Domain::Kind::text) {
            append_text_field(column, state);
        } else if (const Value value = field.access.get(state); value == absent) {
            continue;
        } else if (field.domain.kind == Domain::Kind::enumeration && field.domain.contains(value)) {
            append(field.domain.labels[static_cast<std::size_t>(value)]);
        } else {
            append_number(value);
        }
    }
    append("\n");
}

void TraceWriter::finish() { file_.write({buffer_.data(), used_}); }

/// Leaves room for a whole row of numbers, which are written without a check.
void TraceWriter::append(std::string_view text) {
    if (used_ + text.size() > flush_at) {
        file_.write({buffer_.data(), used_});
        file_.write(text);
        used_ = 0;
        return;
    }
    std::copy(text.begin(), text.end(), buffer_.data() + used_);
    used_ += text.size();
}

inline void TraceWriter::append_number(Value value) {
    char* at = buffer_.data() + used_;
    if (value >= 0 && value <= 9) {  // Most cells are flags.
        *at = static_cast<char>('0' + value);
        ++used_;
        return;
    }
    used_ += static_cast<std::size_t>(fmt::format_to(at, FMT_COMPILE("{}"), value) - at);
}

void TraceWriter::append_text_field(std::size_t column, const void* state) {
    text_.clear();
    columns_[column]->access.get_text(state, text_);
    if (text_ == last_texts_[column]) return;
    append(text_);
    std::swap(text_, last_texts_[column]);
}

std::string inputs_csv(std::span<const Input> inputs) {
    const int players = has_second_player(inputs) ? 2 : 1;
    const bool lags = has_lag(inputs);
    std::string csv = std::string(leading_columns(players)) + (lags ? ",lag\n" : "\n");
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        csv.append(std::to_string(i + 1)).append(1, ',').append(input_cells(inputs[i], players));
        if (lags) csv.append(1, ',').append(std::to_string(inputs[i].lag));
        csv += '\n';
    }
    return csv;
}

bool has_lag(std::span<const Input> inputs) {
    return std::any_of(inputs.begin(), inputs.end(), [](Input input) { return input.lag > 0; });
}
}  // namespace subpixel
