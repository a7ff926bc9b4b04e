/* Teenage Mutant Ninja Turtles in a room of your own. */
#ifndef SUBPIXEL_C_TMNT_H
#define SUBPIXEL_C_TMNT_H

#include "subpixel/c/game.h"

enum { SUBPIXEL_TMNT_COLUMNS = 16, SUBPIXEL_TMNT_ROWS = 12 };

/* `rows` is one screen of 16 px cells from the top, with bit n set where column n is solid. `row_count` must be
 * SUBPIXEL_TMNT_ROWS. The turtle starts with his centre at `x`, `y`, which is 20 px above his floor. */
SUBPIXEL_API subpixel_status subpixel_tmnt_create(const char* settings, const uint16_t* rows, size_t row_count,
                                                  int32_t x, int32_t y, subpixel_game** game);

#endif
