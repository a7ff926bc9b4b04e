#include "subpixel/draw/heat_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace subpixel::draw {
namespace {
constexpr double smallest_cell = 5;

/// Brightness rises all the way, so the order shows without colour vision too.
Colour colour_of(double heat) {
    constexpr std::array stops{palette::panel, rgb(0x27508C), rgb(0x2A9D8F), palette::yellow};
    const double place = std::clamp(heat, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t low = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const auto blend = [&](std::uint8_t Colour::*channel) {
        return static_cast<std::uint8_t>(
            std::lerp(stops[low].*channel, stops[low + 1].*channel, place - static_cast<double>(low)));
    };
    return {blend(&Colour::red), blend(&Colour::green), blend(&Colour::blue), 255};
}

/// Calls `label(share of the axis, text)` for round numbers, of which there is room for `most`.
template <class Label>
void for_each_tick(const HeatMap::Axis& axis, double most, Label label) {
    if (axis.label.empty()) return;
    std::size_t step = 1;
    for (int turn = 0; static_cast<double>(axis.count) > most * static_cast<double>(step); ++turn) {
        step = turn % 3 == 1 ? step / 2 * 5 : step * 2;  // 1, 2, 5, 10...
    }
    for (std::size_t value = (axis.first + step - 1) / step * step; value < axis.first + axis.count; value += step) {
        label((static_cast<double>(value - axis.first) + 0.5) / static_cast<double>(axis.count), std::to_string(value));
    }
}

void add_cells(Picture& picture, Box grid, const HeatMap& map) {
    const std::size_t columns = std::min(map.x.count, static_cast<std::size_t>(grid.width / smallest_cell));
    const std::size_t rows = std::min(map.y.count, static_cast<std::size_t>(grid.height / smallest_cell));
    const double width = grid.width / static_cast<double>(columns);
    const double height = grid.height / static_cast<double>(rows);
    const double dot = std::min(std::min(width, height) / 5, 4.0);
    const double gap = std::min(width, height) > 2 * smallest_cell ? 1 : 0;
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column < columns; ++column) {
            const HeatMap::Cell cell = map.cell(column * map.x.count / columns, row * map.y.count / rows);
            const Point corner{grid.x + static_cast<double>(column) * width,
                               grid.bottom() - static_cast<double>(row + 1) * height};
            picture.emplace_back(Rect{{corner.x, corner.y, width - gap, height - gap}, {.fill = colour_of(cell.heat)}});
            if (!cell.dotted) continue;
            const Point centre{corner.x + (width - gap) / 2, corner.y + (height - gap) / 2};
            picture.emplace_back(Ellipse{centre, dot, dot, {.fill = cell.heat > 0.6 ? palette::page : palette::ink}});
        }
    }
    const auto share = [](std::size_t index, std::size_t count) {
        return static_cast<double>(index) / static_cast<double>(count);
    };
    const Box ring{grid.x + share(map.ringed_column, map.x.count) * grid.width,
                   grid.bottom() - share(map.ringed_row, map.y.count) * grid.height - height, width - gap,
                   height - gap};
    picture.emplace_back(Rect{ring, {.stroke = palette::red, .stroke_width = 2.5}, 2});
}

void add_scale(Picture& picture, Box bar) {
    constexpr int shades = 20;
    for (int shade = 0; shade < shades; ++shade) {
        const double top = bar.bottom() - (shade + 1) * bar.height / shades;
        picture.emplace_back(
            Rect{{bar.x, top, bar.width, bar.height / shades + 0.5}, {.fill = colour_of((shade + 0.5) / shades)}});
    }
    picture.emplace_back(Text{{bar.right() + 5, bar.y + 5}, "100%", palette::faint_ink, 11});
    picture.emplace_back(Text{{bar.right() + 5, bar.bottom() - 5}, "0%", palette::faint_ink, 11});
}
}  // namespace

void add_heat_map(Picture& picture, Box area, const HeatMap& map) {
    const Box grid{area.x + 52, area.y + 24, area.width - 52 - 76, area.height - 24 - 44};
    add_cells(picture, grid, map);
    add_scale(picture, {grid.right() + 12, grid.y, 10, grid.height});
    for_each_tick(map.x, grid.width / 36, [&](double share, const std::string& text) {
        picture.emplace_back(
            Text{{grid.x + share * grid.width, grid.bottom() + 11}, text, palette::faint_ink, 11, Align::centre});
    });
    for_each_tick(map.y, grid.height / 16, [&](double share, const std::string& text) {
        picture.emplace_back(
            Text{{grid.x - 7, grid.bottom() - share * grid.height}, text, palette::faint_ink, 11, Align::right});
    });
    picture.emplace_back(
        Text{{grid.x + grid.width / 2, grid.bottom() + 30}, map.x.label, palette::ink, 12, Align::centre});
    picture.emplace_back(Text{{area.x + 24, area.y + 10}, map.y.label});
}
}  // namespace subpixel::draw
