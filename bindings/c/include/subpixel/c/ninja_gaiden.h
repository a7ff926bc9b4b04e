/* Ninja Gaiden in a room of your own. */
#ifndef SUBPIXEL_C_NINJA_GAIDEN_H
#define SUBPIXEL_C_NINJA_GAIDEN_H

#include "subpixel/c/game.h"

enum { SUBPIXEL_NINJA_GAIDEN_COLUMNS = 16, SUBPIXEL_NINJA_GAIDEN_ROWS = 12 };

/* A cell is any sum of these. Right and left are the side of Ryu that the cell is on. */
enum {
    SUBPIXEL_NINJA_GAIDEN_STOPS_RIGHT = 1,
    SUBPIXEL_NINJA_GAIDEN_HOLD_ON_RIGHT = 2,
    SUBPIXEL_NINJA_GAIDEN_STOPS_LEFT = 4,
    SUBPIXEL_NINJA_GAIDEN_HOLD_ON_LEFT = 8,
    SUBPIXEL_NINJA_GAIDEN_FLOOR = 16,
    SUBPIXEL_NINJA_GAIDEN_LADDER = 32
};

/* `cells` is one screen of 16 px cells, row by row, whose first row begins at y = 64. `cell_count` must be
 * SUBPIXEL_NINJA_GAIDEN_COLUMNS * SUBPIXEL_NINJA_GAIDEN_ROWS. Ryu starts with his feet at `x`, `y`. */
SUBPIXEL_API subpixel_status subpixel_ninja_gaiden_create(const char* settings, const uint8_t* cells, size_t cell_count,
                                                          int32_t x, int32_t y, subpixel_game** game);

#endif
