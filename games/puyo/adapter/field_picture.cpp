#include "field_picture.hpp"

namespace subpixel::puyo {
namespace {
using namespace draw;

constexpr Colour white = rgb(0xFFFFFF), pupil = rgb(0x1B2230), well = rgb(0x161C28), wall = rgb(0x46546B);
constexpr double radius = 7.4;
constexpr double join_width = 9;

/// Each colour looks another way, which tells them apart without their colours.
Point gaze_of(Cell cell) {
    constexpr std::array<Point, 7> gazes{{{}, {}, {0, 0}, {0, -0.9}, {0, 0.9}, {0.8, 0}, {-0.8, 0}}};
    return gazes[static_cast<std::size_t>(cell)];
}

void draw_eyes(Picture& picture, Point centre, Cell cell, Pose pose) {
    const double size = pose.scale;
    const Point gaze = gaze_of(cell);
    for (const double side : {-2.6, 2.6}) {
        const Point eye{centre.x + side * size, centre.y - 0.4 * size};
        if (cell != Cell::garbage) {
            picture.emplace_back(Ellipse{eye, 2.2 * size, 2.7 * size * (1 - pose.squash), {white.faded(pose.opacity)}});
        }
        picture.emplace_back(Ellipse{{eye.x + gaze.x * size, eye.y + gaze.y * size},
                                     1.1 * size,
                                     (cell == Cell::garbage ? 1.0 : 1.5) * size,
                                     {pupil.faded(pose.opacity)}});
    }
}
}  // namespace

Colour colour_of(Cell cell) {
    constexpr std::array colours{Colour{},      rgb(0xA9B4C4), rgb(0xF2545B), rgb(0x3FC463),
                                 rgb(0x3F8CF5), rgb(0xF5C531), rgb(0xB36BEB)};
    return colours[static_cast<std::size_t>(cell)];
}

void draw_puyo(Picture& picture, Point centre, Cell cell, Pose pose) {
    const double size = radius * pose.scale * (cell == Cell::garbage ? 0.9 : 1);
    centre.y += size * pose.squash;  // It flattens towards the ground.
    const Style body{colour_of(cell).faded(pose.opacity), pose.lit ? white : Colour{}, 1.5};
    picture.emplace_back(Ellipse{centre, size * (1 + pose.squash / 2), size * (1 - pose.squash), body});
    picture.emplace_back(Ellipse{{centre.x - size * 0.3, centre.y - size * (0.66 - pose.squash * 0.7)},
                                 size * 0.28,
                                 size * 0.13,
                                 {white.faded(0.45 * pose.opacity)}});
    draw_eyes(picture, centre, cell, pose);
}

void FieldPainter::backdrop() const {
    constexpr double hidden = top_visible_row * cell_size;
    const Box visible{origin_.x, origin_.y + hidden, field_width, field_height - hidden};
    picture_.emplace_back(Rect{{origin_.x, origin_.y, field_width, hidden}, {well.faded(0.45)}});
    picture_.emplace_back(Rect{visible, {well}});
    for (int x = 1; x < board_width; x += 2) {
        picture_.emplace_back(
            Rect{{visible.x + x * cell_size, visible.y, cell_size, visible.height}, {white.faded(0.025)}});
    }
    const double left = visible.x - 1, right = visible.right() + 1, bottom = visible.bottom() + 1;
    picture_.emplace_back(Line{{{left, visible.y}, {left, bottom}, {right, bottom}, {right, visible.y}}, wall, 2});
    picture_.emplace_back(Line{{{left, visible.y}, {right, visible.y}}, wall, 1, true});
    const Point spawn = centre(spawn_x, spawn_y);
    for (const double arm : {-4.0, 4.0}) {
        picture_.emplace_back(
            Line{{{spawn.x - 4, spawn.y - arm}, {spawn.x + 4, spawn.y + arm}}, palette::red.faded(0.5), 2});
    }
}

void FieldPainter::landed(const Board& board, Pair pair, const Piece& piece, Pose pose) const {
    const int child_x = piece.x + child_dx(piece.rotation);
    puyo(piece.x, board.landing_row(piece.x, piece.y) - int{piece.rotation == Rotation::down}, pair.axis, pose);
    puyo(child_x, board.landing_row(child_x, piece.y) - int{piece.rotation == Rotation::up}, pair.child, pose);
}

void FieldPainter::board(const Board& board, const Cells& lit) const {
    for (int x = 0; x < board_width; ++x) {
        for (int y = top_visible_row; y < board_height; ++y) {
            const Cell cell = board.at(x, y);
            if (!is_coloured(cell)) continue;
            const Point at = centre(x, y);
            if (x + 1 < board_width && board.at(x + 1, y) == cell) {
                picture_.emplace_back(Rect{{at.x, at.y - join_width / 2, cell_size, join_width}, {colour_of(cell)}});
            }
            if (y < bottom_row && board.at(x, y + 1) == cell) {
                picture_.emplace_back(Rect{{at.x - join_width / 2, at.y, join_width, cell_size}, {colour_of(cell)}});
            }
        }
    }
    for (int x = 0; x < board_width; ++x) {
        for (int y = 0; y < board_height; ++y) {
            if (board.at(x, y) == Cell::empty) continue;
            puyo(x, y, board.at(x, y), {.opacity = y < top_visible_row ? 0.55 : 1, .lit = lit.has(x, y)});
        }
    }
}
}  // namespace subpixel::puyo
