#include "match_stage.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "field_picture.hpp"
#include "subpixel/puyo/chain.hpp"
#include "subpixel/puyo/match.hpp"

namespace subpixel::puyo {
namespace {
using namespace draw;

enum Overlay : std::uint8_t { offset_overlay, grace_overlay, crossings_overlay, phase_overlay, landing_overlay };

constexpr double field_top = 14;
constexpr double panel_width = 44;
constexpr double panel_gap = 8;
constexpr double label_size = 8.5;  ///< A phone shows the stage at little more than its own size.
constexpr int half_cell = 0x8000;

/// Where a player's field and side panel start.
struct Seating {
    Point field;
    double panel_x = 0;
};

Seating seating_of(int player, int players) {
    constexpr double margin = 10;
    if (player == 1) {
        const double x = screen_width - margin - field_width;
        return {{x, field_top}, x - panel_gap - panel_width};
    }
    const double x = players == 1 ? (screen_width - field_width - panel_gap - panel_width) / 2 : margin;
    return {{x, field_top}, x + field_width + panel_gap};
}

double squash_of(Animation animation) {
    constexpr std::array by_position{0.0, 0.15, 0.0, -0.12, 0.0, 0.25, 0.0, -0.12, 0.0};
    return animation.script == Animation::Script::bounce ? by_position[animation.position] : 0;
}

void draw_piece(const FieldPainter& field, const Player& player, double opacity) {
    const Piece& piece = player.piece;
    // As in the game, the pair moves by half cells and reaches its own cell at the middle of `offset`.
    const double x = piece.x + piece.slide / cell_size;
    const double y = piece.y - (piece.offset < half_cell ? 0.5 : 0);
    const double turn = piece.angle * 2 * std::numbers::pi / 256;
    const bool blinks = piece.axis.script == Animation::Script::blink && piece.axis.position != 2;
    field.puyo(x + std::sin(turn), y - std::cos(turn), player.queue[0].child,
               {.squash = squash_of(piece.child), .opacity = opacity});
    field.puyo(x, y, player.queue[0].axis,
               {.squash = squash_of(piece.axis), .opacity = opacity, .lit = blinks && opacity == 1});
}

void draw_landing(const FieldPainter& field, Landing landing, Cell colour, int frames_fallen) {
    if (landing.frames_left == 0) return;
    const double rows_to_go = std::max(landing.rows - split_fall_pixels(frames_fallen) / cell_size, 0.0);
    const double squash = rows_to_go > 0 ? 0 : 0.2 * std::sin(landing.frames_left * std::numbers::pi / 3.5);
    field.puyo(landing.x, landing.y - rows_to_go, colour, {.squash = squash});
}

void draw_garbage(const FieldPainter& field, const Player& player) {
    for (int x = 0; x < board_width; ++x) {
        const double lowest = std::min<double>(hidden_row + garbage_fall_pixels(x, player.elapsed + 1) / cell_size,
                                               player.board.landing_row(x, ghost_row));
        for (int i = 0; i < player.garbage[x].puyos && lowest - i >= 0; ++i) field.puyo(x, lowest - i, Cell::garbage);
    }
}

/// The board is compacted when the phase starts, so puyos are drawn back up where they came from.
void draw_fall(const FieldPainter& field, const Player& player) {
    Board still = player.board;
    for (int x = 0; x < board_width; ++x) {
        for (int y = bottom_row, from = bottom_row; y >= hidden_row; --y, --from) {
            while (from > 0 && player.popped.has(x, from)) --from;
            const Cell cell = still.at(x, y);
            const double now = from + player.elapsed / 2.0;
            if (cell == Cell::empty || now >= y) continue;
            still.set(x, y, Cell::empty);
            field.puyo(x, now, cell);
        }
    }
    field.board(still);
}

void draw_sparks(Picture& picture, const FieldPainter& field, const Player& player) {
    const double progress = std::min(player.elapsed / 20.0, 1.0);
    for (int x = 0; x < board_width; ++x) {
        for (int y = 0; y < board_height; ++y) {
            if (!player.popped.has(x, y)) continue;
            const Point at = field.centre(x, y);
            const double reach = 3 + 7 * progress, size = 2.4 * (1 - progress);
            for (const Point way : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
                picture.emplace_back(Ellipse{{at.x + way.x * reach, at.y + way.y * reach}, size, size, {palette::ink}});
            }
        }
    }
}

void draw_banner(Picture& picture, const FieldPainter& field, double row, std::string text, Colour colour) {
    const Point at = field.centre((board_width - 1) / 2.0, row);
    picture.emplace_back(Rect{{at.x - 36, at.y - 10, 72, 20}, {palette::page.faded(0.8)}, 6});
    picture.emplace_back(Text{at, std::move(text), colour, 13, Align::centre});
}

void draw_field(Picture& picture, const FieldPainter& field, const Player& player) {
    if (player.phase == Phase::fall) {
        draw_fall(field, player);
    } else {
        const bool flashes = player.phase == Phase::flash && player.elapsed % 4 < 2;
        field.board(player.board, flashes ? find_pop(player.board, 1).cells : Cells{});
    }
    if (player.phase <= Phase::locked) draw_piece(field, player, 1);
    if (player.phase == Phase::burst) draw_sparks(picture, field, player);
    if (player.phase == Phase::garbage) draw_garbage(field, player);
    draw_landing(field, player.landings[0], player.queue[0].axis, player.elapsed);
    draw_landing(field, player.landings[1], player.queue[0].child, player.elapsed - 1);
    if (player.phase == Phase::dead) {
        draw_banner(picture, field, 6, "Lost", palette::red);
    } else if (player.chain > 0) {
        draw_banner(picture, field, 0.5, fmt::format("{} chain", player.chain), palette::yellow);
    }
}

/// Labels and values, down a side panel.
class Panel {
public:
    Panel(Picture& picture, double x, double y) : picture_(picture), x_(x), y_(y) {}

    void entry(std::string label, std::string value, Colour colour = palette::ink) {
        picture_.emplace_back(Text{{x_, y_}, std::move(label), palette::faint_ink, label_size});
        picture_.emplace_back(Text{{x_, y_ + 10}, std::move(value), colour, 9});
        y_ += 23;
    }

    void gauge(std::string label, std::string value, double share, Colour colour) {
        picture_.emplace_back(Rect{{x_, y_ + 15.5, panel_width, 3}, {palette::grid}});
        picture_.emplace_back(Rect{{x_, y_ + 15.5, panel_width * std::clamp(share, 0.0, 1.0), 3}, {colour}});
        entry(std::move(label), std::move(value));
        y_ += 3;
    }

private:
    Picture& picture_;
    double x_, y_;
};

void draw_queue(Picture& picture, double x, const Player& player) {
    picture.emplace_back(Rect{{x, field_top + 8, panel_width, 42}, {palette::panel}, 5});
    picture.emplace_back(Text{{x, field_top + 1}, "next", palette::faint_ink, label_size});
    for (const auto& [place, offset, scale] : {std::tuple{1, 13.0, 1.0}, std::tuple{2, 32.0, 0.75}}) {
        const double middle = field_top + 29;
        draw_puyo(picture, {x + offset, middle - scale * cell_size / 2}, player.queue[place].child, {.scale = scale});
        draw_puyo(picture, {x + offset, middle + scale * cell_size / 2}, player.queue[place].axis, {.scale = scale});
    }
}

void draw_overlays(Panel& panel, const Player& player, const Engine& engine, Look look) {
    const Piece piece = player.phase <= Phase::locked ? player.piece : Piece{};
    const auto share_of = [&engine](int value, std::string_view rule) {
        return value / static_cast<double>(engine.rules().get(rule));
    };
    if (look.shows(offset_overlay)) {
        const double share = piece.offset / (2.0 * half_cell);
        panel.gauge("counter", fmt::format("{:.4g} px", share * cell_size), share,
                    piece.offset < half_cell ? palette::blue : palette::green);
    }
    if (look.shows(grace_overlay)) {
        panel.gauge("grace", std::to_string(piece.grace), share_of(piece.grace, "grace_period"), palette::orange);
    }
    if (look.shows(crossings_overlay)) {
        panel.gauge("touches", std::to_string(piece.crossings), share_of(piece.crossings, "crossing_limit"),
                    palette::purple);
    }
    if (look.shows(phase_overlay)) {
        panel.entry("phase", engine.game().field("phase").domain.format(static_cast<Value>(player.phase)));
    }
}

/// A puyo for each one that is coming, and a big one for each row. Those that are not ready yet are pale.
void draw_incoming(Picture& picture, Point field, const Player& player) {
    double x = field.x + 5;
    for (auto [count, opacity] : {std::pair<int, double>{player.ready, 1}, {player.pending, 0.45}}) {
        for (; count > 0 && x < field.x + field_width; x += count >= board_width ? 12 : 10) {
            const bool is_row = count >= board_width;
            draw_puyo(picture, {x, field.y - 7}, Cell::garbage, {.scale = is_row ? 0.85 : 0.5, .opacity = opacity});
            count -= is_row ? board_width : 1;
        }
    }
}

class MatchStage final : public Stage {
public:
    explicit MatchStage(int players) : players_(players) {}

    [[nodiscard]] Box extent() const override { return {0, 0, screen_width, screen_height}; }
    [[nodiscard]] std::optional<Point> focus(const void* /*state*/) const override { return {}; }

    void draw_level(Picture& picture, Box view, Look /*look*/) const override {
        picture.emplace_back(Rect{view, {rgb(0x0D1118)}});
        for (int i = 0; i < players_; ++i) FieldPainter(picture, seating_of(i, players_).field).backdrop();
    }

    void draw_state(Picture& picture, Box /*view*/, const Engine& engine, const void* state, Look look) const override {
        for (int i = 0; i < players_; ++i) {
            const Player& player = static_cast<const State*>(state)->players[i];
            const auto [origin, panel_x] = seating_of(i, players_);
            const FieldPainter field(picture, origin);
            if (look.ghost) {
                if (player.phase <= Phase::locked) draw_piece(field, player, 0.35);
                continue;
            }
            if (look.shows(landing_overlay) && player.phase == Phase::control)
                field.landed(player.board, player.queue[0], player.piece, {.scale = 0.45, .opacity = 0.8});
            draw_field(picture, field, player);
            draw_incoming(picture, origin, player);
            draw_queue(picture, panel_x, player);
            picture.emplace_back(Text{{origin.x + field_width, origin.y + field_height + 10},
                                      fmt::format("{:08}", player.score),
                                      palette::ink,
                                      11,
                                      Align::right});
            Panel panel(picture, panel_x, field_top + 62);
            panel.entry("garbage", player.pending > 0 ? fmt::format("{} + {}", player.ready, player.pending)
                                                      : std::to_string(player.ready));
            draw_overlays(panel, player, engine, look);
        }
    }

private:
    int players_;
};
}  // namespace

Point field_origin(int player, int players) { return seating_of(player, players).field; }

std::shared_ptr<const Stage> make_stage(int players) { return std::make_shared<MatchStage>(players); }
}  // namespace subpixel::puyo
