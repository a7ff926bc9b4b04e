#include "subpixel/puyo/panels.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "field_picture.hpp"
#include "subpixel/draw/svg.hpp"

namespace subpixel::puyo {
namespace {
Cells added_cells(const Board& before, const Board& after) {
    Cells added;
    for (int x = 0; x < board_width; ++x) added.columns[x] = after.filled(x) & ~before.filled(x);
    return added;
}

void add_links(std::vector<Panel>& panels, std::span<const Link> links, const Rules& rules) {
    const std::vector<int> garbage = garbage_sent(links, rules);
    for (std::size_t i = 0; i < links.size(); ++i) {
        const Pop& pop = links[i].pop;
        const int cleared = pop.cells.count() - pop.puyos;
        panels.push_back({fmt::format("Link {}", i + 1),
                          links[i].before,
                          pop.cells,
                          {fmt::format("pops {}{}", pop.puyos, cleared > 0 ? fmt::format(" + {} O", cleared) : ""),
                           fmt::format("{} points", pop.points), fmt::format("{} garbage", garbage[i]),
                           fmt::format("{} frames", links[i].frames)}});
    }
}

std::string cell_text(const Panel& panel, int x, int y, bool coloured) {
    const Cell cell = panel.board.at(x, y);
    const char letter = cell_letters[static_cast<std::size_t>(cell)];
    std::string text = panel.marked.has(x, y) ? fmt::format("[{}]", letter) : fmt::format(" {} ", letter);
    if (cell == Cell::empty) return y < top_visible_row ? "   " : text;
    if (!coloured) return text;
    constexpr std::array ansi_backgrounds{0, 250, 203, 77, 75, 220, 141};
    return fmt::format("\x1b[38;5;16;48;5;{}m{}\x1b[0m", ansi_backgrounds[static_cast<std::size_t>(cell)], text);
}

/// One row of panels, without the rows that are empty in all of them.
void append_strip(std::string& text, std::span<const Panel> strip, bool coloured) {
    constexpr int width = 3 * board_width;
    const auto add_line = [&](const auto& part_of) {
        std::string line;
        for (const Panel& panel : strip) line += part_of(panel) + "  ";
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    };
    unsigned rows = 1U << bottom_row;
    std::size_t caption_lines = 0;
    for (const Panel& panel : strip) {
        rows |= panel.board.filled_rows();
        caption_lines = std::max(caption_lines, panel.caption.size());
    }
    add_line([](const Panel& panel) { return fmt::format(" {:{}}", panel.title, width - 1); });
    for (int y = std::countr_zero(rows); y < board_height; ++y) {
        add_line([&](const Panel& panel) {
            std::string row;
            for (int x = 0; x < board_width; ++x) row += cell_text(panel, x, y, coloured);
            return row;
        });
    }
    for (std::size_t i = 0; i < caption_lines; ++i) {
        add_line([i](const Panel& panel) {
            return fmt::format(" {:{}}", i < panel.caption.size() ? panel.caption[i] : "", width - 1);
        });
    }
    text += '\n';
}

std::string frames_caption(const Route& route) { return frames_text(route) + " frames"; }
}  // namespace

std::string frames_text(const Route& route) { return std::to_string(route.frames) + (route.proved ? "" : "?"); }

std::vector<int> garbage_sent(std::span<const Link> links, const Rules& rules) {
    std::vector<int> garbage;
    int unspent = 0;
    for (const Link& link : links) {
        unspent = std::min(unspent + link.pop.points, 0xFFFF);
        garbage.push_back(unspent / rules.target_points);
        unspent %= rules.target_points;
    }
    return garbage;
}

std::string_view side_name(Rotation rotation) {
    return games().front()->field("rotation").domain.labels[static_cast<std::size_t>(rotation)];
}

std::string describe(Placement placement) {
    return fmt::format("column {}, {}", placement.x + 1, side_name(placement.rotation));
}

std::vector<Panel> chain_panels(std::span<const Link> links, const Board& after, const Rules& rules) {
    std::vector<Panel> panels;
    add_links(panels, links, rules);
    panels.push_back({links.empty() ? "Nothing pops" : after.is_clear() ? "All clear" : "What is left", after, {}, {}});
    return panels;
}

std::vector<Panel> plan_panels(const Plan& plan, const Rules& rules) {
    std::vector<Panel> panels;
    for (const PlayedMove& move : plan.moves) {
        panels.push_back({fmt::format("Move {}: {}", &move - plan.moves.data() + 1, to_string(move.pair)),
                          move.placed,
                          added_cells(move.before, move.placed),
                          {describe(move.placement), frames_caption(move.route)}});
        if (plan.moves.front().given) panels.back().caption.emplace_back(move.given ? "the link's move" : "our move");
        if (move.route.cancels) panels.back().caption.emplace_back("motion cancel");
        if (move.links.empty()) continue;
        const std::vector<Panel> chain = chain_panels(move.links, move.after, rules);
        panels.insert(panels.end(), chain.begin(), chain.end());
    }
    return panels;
}

std::vector<Panel> finesse_panels(const Board& board, Pair pair, std::span<const Finesse> table) {
    std::vector<Panel> panels;
    for (const Finesse& row : table) {
        Board after = board;
        if (row.fastest) place(after, pair, row.placement);
        panels.push_back({describe(row.placement),
                          after,
                          added_cells(board, after),
                          {row.fastest ? frames_caption(*row.fastest) : "out of reach"}});
        if (row.saving() > 0) panels.back().caption.push_back(fmt::format("cancel saves {}", row.saving()));
    }
    return panels;
}

std::string panels_text(std::span<const Panel> panels, bool coloured) {
    constexpr std::size_t across = 4;  // They fit 80 columns.
    std::string text;
    for (std::size_t i = 0; i < panels.size(); i += across) {
        append_strip(text, panels.subspan(i, std::min(across, panels.size() - i)), coloured);
    }
    return text;
}

std::string panels_svg(std::span<const Panel> panels, std::string_view title) {
    using namespace draw;
    constexpr std::size_t most_across = 8;
    constexpr double margin = 22, heading = 30, line = 15, least_width = 440;
    std::size_t caption_lines = 0;
    for (const Panel& panel : panels) caption_lines = std::max(caption_lines, panel.caption.size());
    const std::size_t strips = std::max<std::size_t>((panels.size() + most_across - 1) / most_across, 1);
    const std::size_t across = (panels.size() + strips - 1) / strips;
    const Point pitch{field_width + margin, line + field_height + line * caption_lines + margin + 6};

    Picture picture{Text{{margin, margin + 2}, std::string(title), palette::ink, 15}};
    for (std::size_t i = 0; i < panels.size(); ++i) {
        const std::size_t strip = i / across;
        const Point at{margin + pitch.x * (i % across), margin + heading + pitch.y * strip};
        picture.emplace_back(Text{{at.x, at.y + 4}, panels[i].title, palette::ink, 12});
        const FieldPainter field(picture, {at.x, at.y + line});
        field.backdrop();
        field.board(panels[i].board, panels[i].marked);
        double y = at.y + line + field_height;
        for (const std::string& text : panels[i].caption) {
            picture.emplace_back(Text{{at.x, y += line}, text, palette::faint_ink, 11});
        }
    }
    Svg svg(std::max(margin + pitch.x * across, least_width), margin + heading + pitch.y * strips, title);
    svg.paint(picture);
    return svg.finish();
}
}  // namespace subpixel::puyo
