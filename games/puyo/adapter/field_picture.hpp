#pragma once
#include "subpixel/draw/picture.hpp"
#include "subpixel/puyo/state.hpp"

// One player's field, as the stage and the chain pictures both draw it.
namespace subpixel::puyo {
inline constexpr double cell_size = 16;
inline constexpr double field_width = board_width * cell_size;
inline constexpr double field_height = board_height * cell_size;

draw::Colour colour_of(Cell cell);

struct Pose {
    double squash = 0;  ///< 0 is round; 0.25 is a quarter flatter.
    double scale = 1;
    double opacity = 1;
    bool lit = false;  ///< With a white rim.
};

void draw_puyo(draw::Picture& picture, draw::Point centre, Cell cell, Pose pose = {});

/// Draws in cell coordinates. The origin is the top left corner of row 0.
class FieldPainter {
public:
    FieldPainter(draw::Picture& picture, draw::Point origin) : picture_(picture), origin_(origin) {}

    [[nodiscard]] draw::Point centre(double x, double y) const {
        return {origin_.x + (x + 0.5) * cell_size, origin_.y + (y + 0.5) * cell_size};
    }

    /// The well, the two rows above it and the cell that must stay free.
    void backdrop() const;
    /// Puyos of one colour that touch are joined. Those in `lit` have a rim.
    void board(const Board& board, const Cells& lit = {}) const;
    /// A pair where its puyos would come to rest, if it were let go at `piece`.
    void landed(const Board& board, Pair pair, const Piece& piece, Pose pose) const;
    void puyo(double x, double y, Cell cell, Pose pose = {}) const { draw_puyo(picture_, centre(x, y), cell, pose); }

private:
    draw::Picture& picture_;
    draw::Point origin_;
};
}  // namespace subpixel::puyo
