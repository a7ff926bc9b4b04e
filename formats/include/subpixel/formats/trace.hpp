#pragma once
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "subpixel/core/game_info.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/csv.hpp"
#include "subpixel/formats/outputs.hpp"

namespace subpixel {
/// Whether a column of this name is part of the input, and not of the state.
constexpr bool is_input_column(std::string_view name) { return name == "input" || name == "input2" || name == "lag"; }

/// Stands for `Input::lag` among a trace's columns, as any field with its name does. A state does not have it.
extern const Field lag_column;

/// A trace, row by row.
class TraceReader {
public:
    TraceReader(const Path& path, Pad allowed);
    /// From memory; `name` is for messages.
    TraceReader(std::string name, std::string_view bytes, Pad allowed);

    /// False at the end. Throws Error for an unknown button or past the limit on frames.
    bool next_row();
    [[nodiscard]] Input input() const { return input_; }
    /// Rows read so far.
    [[nodiscard]] std::size_t rows() const { return rows_; }
    [[nodiscard]] const CsvReader& table() const { return table_; }

    /// The field of each column: null for `frame`, the inputs and nameless columns. Throws Error for an unknown one.
    [[nodiscard]] std::vector<const Field*> fields(const GameInfo& game) const;
    /// Reads a cell of the current row that is not empty.
    [[nodiscard]] Value value(std::string_view name, const Domain& domain, std::string_view cell) const {
        Value whole = 0;
        return parse_plain_integer(cell, whole) ? whole : unusual_value(name, domain, cell);
    }

    /// The inputs of all remaining rows, whose frame numbers, if any, must go up by one. Where nothing else tells
    /// the rows apart, neither frame numbers nor a state, a blank one is a step with nothing held.
    std::vector<Input> read_inputs();
    /// How many of those steps were blank rows.
    [[nodiscard]] std::size_t blank_steps() const { return blank_steps_; }

private:
    TraceReader(CsvReader table, Pad allowed);
    [[nodiscard]] Value unusual_value(std::string_view name, const Domain& domain, std::string_view cell) const;
    [[nodiscard]] std::uint32_t lag_in(std::string_view cell) const;
    [[nodiscard]] bool row_has_state() const;
    std::vector<Input> read_numbered_inputs(std::size_t frame_column);

    CsvReader table_;
    Pad allowed_;
    std::array<std::optional<std::size_t>, 2> input_columns_;
    std::optional<std::size_t> lag_column_;
    Input input_;
    std::size_t blank_steps_ = 0;
    std::size_t rows_ = 0;
};

std::vector<Input> read_trace_inputs(const Path& path, Pad allowed = button::every);

/// Streams a trace. A text column is written only on rows where it changes.
class TraceWriter {
public:
    /// `start` is the state before the first row.
    TraceWriter(OutputFile& file, const std::vector<const Field*>& columns, int players, const void* start);

    void add_row(Input input, const void* state);
    /// Writes what is left in the buffer.
    void finish();

private:
    struct Column {
        enum class Kind : std::uint8_t { number, label, text, lag };

        Kind kind;
        Value (*get)(const void* state);
        Value value;
        const Field* field;
        std::string last_text;
    };

    /// These take the end of the buffer's text, and give its new end.
    char* append(char* end, std::string_view text);
    char* append_unusual(char* end, Column& column, Input input, const void* state);

    OutputFile& file_;
    std::vector<Column> columns_;
    int players_;
    Input last_input_;
    std::string input_cells_;
    std::string text_;
    std::vector<char> buffer_;
    std::size_t used_ = 0;
    Value frame_ = 0;
};

/// A trace with only the frame and the input: `input2` and `lag` are there if they are needed.
std::string inputs_csv(std::span<const Input> inputs);

bool has_lag(std::span<const Input> inputs);
}  // namespace subpixel
