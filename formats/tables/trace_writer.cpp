#include <algorithm>
#include <charconv>
#include <utility>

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

inline char* append_number(char* end, Value value) {
    if (value >= 0 && value <= 9) {  // Most cells are flags.
        *end = static_cast<char>('0' + value);
        return end + 1;
    }
    return value == absent ? end : std::to_chars(end, end + longest_number, value).ptr;
}

Value no_number(const void* /*state*/) { return absent; }
}  // namespace

TraceWriter::TraceWriter(OutputFile& file, const std::vector<const Field*>& columns, int players, const void* start)
    : file_(file),
      players_(players),
      input_cells_(input_cells(last_input_, players)),
      buffer_(flush_at + (columns.size() + 1) * (longest_number + 2)) {
    std::string header(leading_columns(players));
    for (const Field* field : columns) {
        header.append(1, ',').append(field->name);
        Column& column = columns_.emplace_back(Column{Column::Kind::number, field->access.get, 0, field, ""});
        if (field->name == lag_column.name) {
            column.kind = Column::Kind::lag;
            column.get = no_number;
        } else if (field->domain.kind == Domain::Kind::enumeration) {
            column.kind = Column::Kind::label;
        } else if (field->domain.kind == Domain::Kind::text) {
            column.kind = Column::Kind::text;
            column.get = no_number;
            column.last_text = field_text(*field, start);
        }
    }
    used_ = static_cast<std::size_t>(append(buffer_.data(), header + '\n') - buffer_.data());
}

void TraceWriter::add_row(Input input, const void* state) {
    if (input != std::exchange(last_input_, input)) input_cells_ = input_cells(input, players_);
    char* end = append_number(buffer_.data() + used_, ++frame_);
    *end++ = ',';
    end = append(end, input_cells_);
    // Apart and unrolled, each column has a call of its own, whose target the processor can predict.
#pragma GCC unroll 32
    for (Column& column : columns_) column.value = column.get(state);
    for (Column& column : columns_) {
        *end++ = ',';
        end = column.kind == Column::Kind::number ? append_number(end, column.value)
                                                  : append_unusual(end, column, input, state);
    }
    used_ = static_cast<std::size_t>(append(end, "\n") - buffer_.data());
}

void TraceWriter::finish() { file_.write({buffer_.data(), used_}); }

/// Leaves room for a whole row of numbers, which are written without a check.
inline char* TraceWriter::append(char* end, std::string_view text) {
    const auto used = static_cast<std::size_t>(end - buffer_.data());
    if (used + text.size() <= flush_at) return std::copy(text.begin(), text.end(), end);
    file_.write({buffer_.data(), used});
    file_.write(text);
    return buffer_.data();
}

char* TraceWriter::append_unusual(char* end, Column& column, Input input, const void* state) {
    if (column.kind == Column::Kind::lag) return append_number(end, input.lag);
    if (column.kind == Column::Kind::label) {
        const Domain& domain = column.field->domain;
        return domain.contains(column.value) ? append(end, domain.labels[static_cast<std::size_t>(column.value)])
                                             : append_number(end, column.value);
    }
    text_.clear();
    column.field->access.get_text(state, text_);
    if (text_ == column.last_text) return end;
    std::swap(text_, column.last_text);
    return append(end, column.last_text);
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
