#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "subpixel/core/error.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/trace.hpp"

namespace subpixel {
namespace {
constexpr std::array<std::string_view, 1> landmarks{"input"};
constexpr std::string_view too_long = "the input is over the limit of 10 million frames";
}  // namespace

const Field lag_column{.name = "lag",
                       .domain = range(0, limits::frames),
                       .meaning = "Video frames without a step just before this one",
                       .certainty = Certainty::recorded};

TraceReader::TraceReader(const Path& path, Pad allowed) : TraceReader(CsvReader(path, landmarks), allowed) {}

TraceReader::TraceReader(std::string name, std::string_view bytes, Pad allowed)
    : TraceReader(CsvReader(std::move(name), bytes, landmarks), allowed) {}

TraceReader::TraceReader(CsvReader table, Pad allowed)
    : table_(std::move(table)),
      allowed_(allowed),
      input_columns_{table_.column("input"), table_.column("input2")},
      lag_column_(table_.column("lag")) {}

bool TraceReader::next_row() {
    if (!table_.next_row()) return false;
    if (++rows_ > limits::frames) table_.fail(too_long);
    try {
        for (std::size_t player = 0; player < input_columns_.size(); ++player) {
            if (const auto column = input_columns_[player])
                input_.pads[player] = parse_pad(table_.cells()[*column], allowed_);
        }
    } catch (const Error& error) {
        table_.fail(error.what());
    }
    if (lag_column_) input_.lag = lag_in(table_.cells()[*lag_column_]);
    return true;
}

std::uint32_t TraceReader::lag_in(std::string_view cell) const {
    const Value lag = cell.empty() ? 0 : value("lag", lag_column.domain, cell);
    if (!lag_column.domain.contains(lag)) at_place(table_.place(), [&] { lag_column.domain.check("lag", lag); });
    return static_cast<std::uint32_t>(lag);
}

bool TraceReader::row_has_state() const {
    for (std::size_t column = 0; column < table_.header().size(); ++column) {
        if (!is_input_column(table_.header()[column]) && parse_integer(table_.cells()[column])) return true;
    }
    return false;
}

std::vector<const Field*> TraceReader::fields(const GameInfo& game) const {
    std::vector<const Field*> fields;
    at_place(table_.place(), [&] {
        for (const std::string& name : table_.header()) {
            const bool is_field = !name.empty() && name != "frame" && !is_input_column(name);
            const Field* field = is_field ? game.find_field(name) : nullptr;
            if (is_field && field == nullptr) throw Error(unknown_name("column", name, listed_field_names(game)));
            fields.push_back(field);
        }
    });
    return fields;
}

Value TraceReader::unusual_value(std::string_view name, const Domain& domain, std::string_view cell) const {
    if (const auto whole = parse_integer(cell)) return *whole;
    // A spreadsheet may show 12 as 12.0, 12,00 or 1.2E+01. Three digits after the mark could be a thousands group.
    std::string decimal(cell);
    std::replace(decimal.begin(), decimal.end(), ',', '.');
    const std::optional<double> number = parse_decimal(decimal);
    const bool ambiguous = cell.size() > 4 && decimal[cell.size() - 4] == '.';
    if (number && !ambiguous && *number == std::floor(*number) && std::abs(*number) < 1e15)
        return static_cast<Value>(*number);
    if (domain.kind == Domain::Kind::integer) {
        table_.fail(fmt::format("{} is {}; write a whole number, without separators", name, in_quotes(cell)));
    }
    try {
        return domain.parse(cell);
    } catch (const Error& error) {
        table_.fail(fmt::format("{}: {}", name, error.what()));
    }
}

std::vector<Input> TraceReader::read_inputs() {
    if (const auto frame_column = table_.column("frame")) return read_numbered_inputs(*frame_column);
    std::vector<Input> inputs;
    bool has_state = false;
    for (bool more = true; more;) {
        more = next_row();
        if (more && inputs.empty()) has_state = row_has_state();
        const std::size_t blanks = has_state ? 0 : table_.blank_rows_passed();
        rows_ += blanks;
        if (rows_ > limits::frames) table_.fail(too_long);
        blank_steps_ += blanks;
        inputs.insert(inputs.end(), blanks, Input{});
        if (more) inputs.push_back(input_);
    }
    return inputs;
}

std::vector<Input> TraceReader::read_numbered_inputs(std::size_t frame_column) {
    std::vector<Input> inputs;
    std::optional<Value> previous;
    while (next_row()) {
        inputs.push_back(input_);
        const Value frame = value("frame", {}, table_.cells()[frame_column]);
        if (previous && (frame <= *previous || frame - 1 != *previous)) {
            table_.fail(fmt::format("frame {} follows frame {}; a trace needs one row for each frame, in order", frame,
                                    *previous));
        }
        previous = frame;
    }
    return inputs;
}

std::vector<Input> read_trace_inputs(const Path& path, Pad allowed) { return TraceReader(path, allowed).read_inputs(); }
}  // namespace subpixel
