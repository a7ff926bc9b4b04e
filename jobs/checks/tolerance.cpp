#include "checks/tolerance.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "subpixel/catalog/catalog.hpp"

namespace subpixel {
namespace {
constexpr std::string_view fraction_suffix = "_sub";

std::vector<const GameInfo*> games_and_extensions() {
    std::vector<const GameInfo*> games;
    for (const Adapter& adapter : catalog()) {
        games.push_back(adapter.game);
        games.insert(games.end(), adapter.game->extensions.begin(), adapter.game->extensions.end());
    }
    return games;
}

/// A column with fractions measures something. Of the rest, a field's unit tells, and else whether it is only 0 and 1.
bool is_measurement(const Table::Column& a, const Table::Column& b) {
    const auto any_value = [&](auto test) {
        return std::any_of(a.values.begin(), a.values.end(), test) ||
               std::any_of(b.values.begin(), b.values.end(), test);
    };
    if (any_value([](double value) { return value > std::floor(value); })) return true;
    for (const GameInfo* game : games_and_extensions()) {
        if (const Field* field = game->find_field(a.name)) return field->domain.unit.per_pixel > 0;
    }
    return any_value([](double value) { return value < 0 || value > 1; });
}

const GameInfo& best_fitting_game(std::span<const std::string> columns) {
    const auto misfits = [&](const GameInfo* game) {
        const auto is_missing = [&](const Field& field) {
            return field.traced && std::find(columns.begin(), columns.end(), field.name) == columns.end();
        };
        const auto is_foreign = [&](const std::string& column) { return game->find_field(column) == nullptr; };
        return std::count_if(game->fields.begin(), game->fields.end(), is_missing) +
               std::count_if(columns.begin(), columns.end(), is_foreign);
    };
    const std::vector<const GameInfo*> games = games_and_extensions();
    return **std::min_element(games.begin(), games.end(), [&](auto* a, auto* b) { return misfits(a) < misfits(b); });
}
}  // namespace

bool is_fraction(std::string_view column) { return column.ends_with(fraction_suffix); }

Tolerance::Tolerance(const DiffRequest& request, std::array<Table, 2>& tables,
                     const std::array<std::span<const std::string>, 2>& columns, const Control& control)
    : tables_(tables),
      pixels_(*request.tolerance + 1e-9) {  // A difference of exactly the tolerance must survive rounding.
    const GameInfo* named = request.game ? find_game(*request.game).game : nullptr;
    for (std::size_t side = 0; side < tables.size(); ++side) {
        if (std::none_of(columns[side].begin(), columns[side].end(), is_fraction)) continue;
        games_[side] = named != nullptr ? named : &best_fitting_game(columns[side]);
        for (Table::Column& column : tables[side].columns) column.is_compared = !is_fraction(column.name);
        control.note(fmt::format("{} is turned into pixels from the units of {}", request.paths[side].string(),
                                 games_[side]->name));
    }
    if (named != nullptr && !converts())
        control.note("--game does nothing, since neither file has subpixels to convert");
}

void Tolerance::convert(std::size_t side, std::size_t first_row) const {
    const GameInfo* game = games_.at(side);
    if (game == nullptr) return;
    Table& table = tables_.at(side);
    for (Table::Column& column : table.columns) {
        const Field* field = game->find_field(column.name);
        for (const GameInfo* extension : game->extensions)
            field = field != nullptr ? field : extension->find_field(column.name);
        if (field == nullptr || field->domain.unit.per_pixel == 0 || !column.words.empty()) continue;
        for (double& value : std::span(column.values).subspan(first_row)) value /= field->domain.unit.per_pixel;
        column.tolerance = pixels_;
    }
    for (Table::Column& column : table.columns) {
        const Table::Column* fraction = table.find(column.name + std::string(fraction_suffix));
        if (fraction == nullptr || !column.words.empty()) continue;
        // An empty fraction must not turn its position into an empty cell, which would match anything.
        for (std::size_t row = first_row; row < table.rows; ++row)
            column.values[row] += std::isnan(fraction->values[row]) ? 0 : fraction->values[row];
    }
}

/// Between two logs that are in pixels already, it applies to all but flags and counters.
void Tolerance::prepare() const {
    if (converts()) return;
    for (Table::Column& column : tables_[0].columns) {
        if (is_measurement(column, *tables_[1].find(column.name))) column.tolerance = pixels_;
    }
}
}  // namespace subpixel
