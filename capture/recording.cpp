#include "recording.hpp"

#include <algorithm>
#include <utility>

#include "subpixel/formats/trace.hpp"

namespace subpixel::emulation {
namespace {
/// Fields that read one row of a recording, as a game's own read its state.
template <std::size_t... Column>
constexpr auto column_readers(std::index_sequence<Column...> /*columns*/) {
    return std::array{Access{[](const void* row) { return static_cast<const Value*>(row)[Column]; }}...};
}
}  // namespace

void forget_act(Recording& recording) {
    const std::span act_columns = std::exchange(recording.act, nullptr)->columns;
    const std::size_t width = recording.columns.size();
    while (std::any_of(act_columns.begin(), act_columns.end(),
                       [&](const RamValue& column) { return column.name == recording.columns.back().name; }))
        recording.columns.pop_back();
    std::vector<Value> kept;
    for (const Value* row = recording.values.data(); kept.size() < recording.inputs.size() * recording.columns.size();
         row += width)
        kept.insert(kept.end(), row, row + recording.columns.size());
    recording.values = std::move(kept);
}

void write_recording(OutputFile& file, const Recording& recording) {
    constexpr auto readers = column_readers(std::make_index_sequence<48>());
    const std::size_t width = recording.columns.size();
    std::vector<Field> fields(width);
    std::vector<const Field*> columns;
    for (std::size_t i = 0; i < width; ++i) {
        fields[i].name = recording.columns[i].name;
        fields[i].access = readers.at(i);
        columns.push_back(&fields[i]);
    }
    TraceWriter writer(file, columns, 1, nullptr);
    for (std::size_t i = 0; i < recording.inputs.size(); ++i) {
        writer.add_row(recording.inputs[i], &recording.values[i * width]);
    }
    writer.finish();
}
}  // namespace subpixel::emulation
