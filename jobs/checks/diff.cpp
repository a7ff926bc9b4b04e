#include "subpixel/jobs/diff.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>

#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
constexpr std::string_view fraction_suffix = "_sub";

TableOptions table_options(const DiffOptions& options) {
    TableOptions table{.decimals = options.tolerance.has_value()};
    for (const std::string& pair : options.names) {
        const std::size_t equals = pair.find('=');
        if (equals == std::string::npos)
            throw Error(fmt::format("--map {} needs the form THEIRS=OURS, as in pos_x=x", in_quotes(pair)));
        table.names[plain_name(pair.substr(0, equals))] = plain_name(pair.substr(equals + 1));
    }
    return table;
}

bool has_subpixels(const Table& table) {
    return std::any_of(table.columns.begin(), table.columns.end(),
                       [](const Table::Column& column) { return column.name.ends_with(fraction_suffix); });
}

const GameInfo& best_fitting_game(const Table& table) {
    const auto misfits = [&](const Adapter& adapter) {
        const GameInfo& game = *adapter.game;
        return std::count_if(game.fields.begin(), game.fields.end(),
                             [&](const Field& field) { return field.traced && table.find(field.name) == nullptr; }) +
               std::count_if(table.columns.begin(), table.columns.end(),
                             [&](const Table::Column& column) { return game.find_field(column.name) == nullptr; });
    };
    return *std::min_element(catalog().begin(), catalog().end(), [&](const Adapter& a, const Adapter& b) {
                return misfits(a) < misfits(b);
            })->game;
}

/// Turns every length and speed into decimal pixels, and folds each fraction into its position.
void convert_to_pixels(Table& table, const GameInfo& game, double tolerance) {
    for (Table::Column& column : table.columns) {
        const Field* field = game.find_field(column.name);
        if (field == nullptr || field->domain.unit.per_pixel == 0 || !column.words.empty()) continue;
        for (double& value : column.values) value /= field->domain.unit.per_pixel;
        column.tolerance = tolerance;
    }
    for (Table::Column& column : table.columns) {
        const Table::Column* fraction = table.find(column.name + std::string(fraction_suffix));
        if (fraction == nullptr || !column.words.empty()) continue;
        for (std::size_t row = 0; row < table.rows; ++row) column.values[row] += fraction->values[row];
    }
    std::erase_if(table.columns, [](const Table::Column& column) { return column.name.ends_with(fraction_suffix); });
}

void apply_tolerance(TraceDiff& diff, const DiffOptions& options) {
    const double tolerance = *options.tolerance + 1e-9;  // A difference of exactly the tolerance must survive rounding.
    bool converted = false;
    for (std::size_t side = 0; side < diff.tables.size(); ++side) {
        Table& table = diff.tables.at(side);
        if (!has_subpixels(table)) continue;
        const GameInfo& game = options.game != nullptr ? *options.game : best_fitting_game(table);
        convert_to_pixels(table, game, tolerance);
        converted = true;
        diff.notes.push_back(
            fmt::format("{} is turned into pixels from the units of {}", diff.paths.at(side).string(), game.name));
    }
    if (converted) return;
    for (Table::Column& column : diff.tables[0].columns) column.tolerance = tolerance;
}

void note_what_is_left_out(TraceDiff& diff) {
    for (std::size_t side = 0; side < diff.tables.size(); ++side) {
        const Table& table = diff.tables.at(side);
        const Table& other = diff.tables.at(1 - side);
        const std::string name = diff.paths.at(side).string();
        std::vector<std::string_view> alone = names_of(table.columns);
        std::erase_if(alone, [&](std::string_view column) { return other.find(column) != nullptr; });
        if (!alone.empty())
            diff.notes.push_back(fmt::format("not compared, as only {} has them: {}", name, join(alone)));
        if (table.first_frame < other.first_frame) {
            diff.notes.push_back(
                fmt::format("only {} has frames before {}, so the comparison starts there", name, other.first_frame));
        }
    }
}

std::string cell_at(const Table& table, std::string_view name, std::int64_t frame) {
    return frame >= table.first_frame && frame < table.end_frame() ? table.find(name)->text(table.row_of(frame)) : "";
}
}  // namespace

TraceDiff diff_traces(const Path& a, const Path& b, const DiffOptions& options) {
    const TableOptions reading = table_options(options);
    std::future<Table> second = std::async(std::launch::async, [&] { return read_table(b, reading); });
    TraceDiff diff{{a, b}, {read_table(a, reading), second.get()}};
    for (const auto& [theirs, ours] : reading.names) {
        if (ours == "frame" || (diff.tables[0].find(ours) != nullptr && diff.tables[1].find(ours) != nullptr)) continue;
        throw Error(fmt::format("--map {}={} pairs nothing: one file needs a column {} and the other {}", theirs, ours,
                                in_quotes(theirs), in_quotes(ours)));
    }
    if (options.tolerance) apply_tolerance(diff, options);
    diff.divergence = first_divergence(diff.tables[0], diff.tables[1]);
    note_what_is_left_out(diff);
    return diff;
}

std::string describe(const TraceDiff& diff) {
    const auto& [a, b] = diff.tables;
    if (!diff.divergence) {
        return fmt::format("The traces agree on all {} frames and {} columns.",
                           a.end_frame() - std::max(a.first_frame, b.first_frame), shared_columns(a, b).size());
    }
    const Divergence& at = *diff.divergence;
    if (at.fields.empty()) {
        return fmt::format("The traces agree until {} ends, after frame {}.",
                           diff.paths.at(a.end_frame() == at.frame ? 0 : 1).string(), at.frame - 1);
    }
    const std::string& field = at.fields.front();
    const auto shown = [&](const Table& table) {
        const std::string text = cell_at(table, field, at.frame);
        return text.empty() ? "unchanged" : text;
    };
    std::string text = fmt::format("They first differ on frame {}: {} is {} in {} but {} in {}.", at.frame, field,
                                   shown(a), diff.paths[0].string(), shown(b), diff.paths[1].string());
    if (at.shift == 0) return text;
    const int size = std::abs(at.shift);
    const std::string late = diff.paths.at(at.shift > 0 ? 1 : 0).string();
    const std::string_view plural = size == 1 ? "" : "s";
    if (at.lag)
        return text +
               fmt::format("\n{} has {} lag frame{} there: it stands still, then agrees again.", late, size, plural);
    return text + fmt::format("\nThis is a shift: from there {} does the same {} frame{} later.", late, size, plural);
}

std::vector<std::vector<std::string>> context_rows(const TraceDiff& diff) {
    constexpr int reach = 3;
    constexpr std::size_t most_columns = 5;
    if (!diff.divergence || diff.divergence->fields.empty()) return {};
    const auto& [a, b] = diff.tables;
    const Divergence& at = *diff.divergence;
    std::vector<std::string> names(
        at.fields.begin(), at.fields.begin() + static_cast<std::ptrdiff_t>(std::min(most_columns, at.fields.size())));
    if (a.find("input") != nullptr && b.find("input") != nullptr && names.front() != "input")
        names.insert(names.begin(), "input");

    std::vector<std::vector<std::string>> rows{{"", "frame"}};
    rows[0].insert(rows[0].end(), names.begin(), names.end());
    const std::int64_t end = std::min({at.frame + reach + 1, a.end_frame(), b.end_frame()});
    for (std::int64_t frame = std::max({at.frame - reach, a.first_frame, b.first_frame}); frame < end; ++frame) {
        std::vector<std::string>& row =
            rows.emplace_back(std::vector<std::string>{frame == at.frame ? ">" : "", std::to_string(frame)});
        for (const std::string& name : names) {
            const std::string first = cell_at(a, name, frame);
            const std::string second = cell_at(b, name, frame);
            row.push_back(first == second ? first : fmt::format("{} / {}", first, second));
        }
    }
    return rows;
}
}  // namespace subpixel
