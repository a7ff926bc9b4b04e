#include "checks/tolerance.hpp"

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
}  // namespace

bool is_fraction(std::string_view column) { return column.ends_with(fraction_suffix); }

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

void convert_to_pixels(Table& table, const GameInfo& game, double tolerance) {
    for (Table::Column& column : table.columns) {
        const Field* field = game.find_field(column.name);
        for (const GameInfo* extension : game.extensions)
            field = field != nullptr ? field : extension->find_field(column.name);
        if (field == nullptr || field->domain.unit.per_pixel == 0 || !column.words.empty()) continue;
        for (double& value : column.values) value /= field->domain.unit.per_pixel;
        column.tolerance = tolerance;
    }
    for (Table::Column& column : table.columns) {
        const Table::Column* fraction = table.find(column.name + std::string(fraction_suffix));
        if (fraction == nullptr || !column.words.empty()) continue;
        // An empty fraction must not turn its position into an empty cell, which would match anything.
        for (std::size_t row = 0; row < table.rows; ++row)
            column.values[row] += std::isnan(fraction->values[row]) ? 0 : fraction->values[row];
    }
    std::erase_if(table.columns, [](const Table::Column& column) { return is_fraction(column.name); });
}

void tolerate_measurements(Table& a, const Table& b, double tolerance) {
    for (Table::Column& column : a.columns) {
        if (is_measurement(column, *b.find(column.name))) column.tolerance = tolerance;
    }
}
}  // namespace subpixel
