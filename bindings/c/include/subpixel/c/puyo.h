/* Puyo Puyo Tsu: whole placements for programs that play, and matches frame by frame. A library built without
 * SUBPIXEL_PUYO has none of these functions.
 *
 * Columns are x = 0..5 from the left. Rows are y = 0..13 from the top, and row 2 is the highest visible one. Floating
 * puyos fall before anything is placed or resolved.
 */
#ifndef SUBPIXEL_C_PUYO_H
#define SUBPIXEL_C_PUYO_H

#include "subpixel/c/game.h"

enum { SUBPIXEL_PUYO_WIDTH = 6, SUBPIXEL_PUYO_HEIGHT = 14, SUBPIXEL_PUYO_PLACEMENTS = 22 };

enum {
    SUBPIXEL_PUYO_EMPTY,
    SUBPIXEL_PUYO_GARBAGE,
    SUBPIXEL_PUYO_RED,
    SUBPIXEL_PUYO_GREEN,
    SUBPIXEL_PUYO_BLUE,
    SUBPIXEL_PUYO_YELLOW,
    SUBPIXEL_PUYO_PURPLE
};

/* Bit y of planes[n][x] is bit n of the cell at x, y. All other bits are 0, so all zeros is the empty board. */
typedef struct subpixel_puyo_board {
    uint16_t planes[3][8];
} subpixel_puyo_board;

/* The child turns around the axis. */
typedef struct subpixel_puyo_pair {
    uint8_t axis;
    uint8_t child;
} subpixel_puyo_pair;

/* The side of the axis that the child is on. */
enum { SUBPIXEL_PUYO_UP, SUBPIXEL_PUYO_RIGHT, SUBPIXEL_PUYO_DOWN, SUBPIXEL_PUYO_LEFT };

typedef struct subpixel_puyo_placement {
    int8_t x; /* The axis's column. */
    uint8_t rotation;
} subpixel_puyo_placement;

typedef struct subpixel_puyo_chain {
    int32_t links;
    int32_t score; /* Without an all-clear bonus. */
} subpixel_puyo_chain;

typedef struct subpixel_puyo_outcome {
    subpixel_puyo_board board; /* Once the chain is over. */
    subpixel_puyo_chain chain;
    subpixel_puyo_placement placement;
} subpixel_puyo_outcome;

/* As text, a board is up to 14 rows of 6 letters from ".RGBYPO", with the bottom row last. */
SUBPIXEL_API subpixel_status subpixel_puyo_parse_board(const char* text, subpixel_puyo_board* board);
SUBPIXEL_API subpixel_status subpixel_puyo_format_board(const subpixel_puyo_board* board, char* text, size_t capacity,
                                                        size_t* needed);
SUBPIXEL_API subpixel_status subpixel_puyo_get_cell(const subpixel_puyo_board* board, int32_t x, int32_t y,
                                                    int32_t* cell);
SUBPIXEL_API subpixel_status subpixel_puyo_set_cell(subpixel_puyo_board* board, int32_t x, int32_t y, int32_t cell);

/* The placements that a pair can be steered to. There are at most SUBPIXEL_PUYO_PLACEMENTS. */
SUBPIXEL_API subpixel_status subpixel_puyo_list_placements(const subpixel_puyo_board* board,
                                                           subpixel_puyo_placement* placements, size_t capacity,
                                                           size_t* needed);
/* Drops a pair without popping anything. It need not be reachable, but there must be room. */
SUBPIXEL_API subpixel_status subpixel_puyo_place(subpixel_puyo_board* board, subpixel_puyo_pair pair,
                                                 subpixel_puyo_placement placement);
/* Pops and drops until nothing is left to pop. */
SUBPIXEL_API subpixel_status subpixel_puyo_resolve(subpixel_puyo_board* board, subpixel_puyo_chain* chain);
/* The same for `count` boards and as many chains, which is faster. If a board is refused, some of those before it may
 * have been resolved. */
SUBPIXEL_API subpixel_status subpixel_puyo_resolve_batch(subpixel_puyo_board* boards, size_t count,
                                                         subpixel_puyo_chain* chains);
/* Places and resolves a pair in every reachable way, which is much faster than a call for each. */
SUBPIXEL_API subpixel_status subpixel_puyo_play_all(const subpixel_puyo_board* board, subpixel_puyo_pair pair,
                                                    subpixel_puyo_outcome* outcomes, size_t capacity, size_t* needed);

/* The fastest input for a placement that a millisecond finds (puyo_opponent.h has the exhaustive search), one a frame,
 * from a pair's appearance to its lock. `speed` is in 1/65536 cell a frame, or 0 for a round's first speed. If no input
 * reaches the placement, that is SUBPIXEL_ERROR_INVALID. */
SUBPIXEL_API subpixel_status subpixel_puyo_keys(const subpixel_puyo_board* board, subpixel_puyo_placement placement,
                                                const char* settings, int32_t speed, subpixel_input* inputs,
                                                size_t capacity, size_t* needed);

/* How one player starts. `subpixel_set_start` changes the rest, such as `ready` and `speed`. */
typedef struct subpixel_puyo_side {
    int32_t level;       /* 0 to 4, as on the menu, where 2 is the default. */
    int32_t no_handicap; /* Levels 1 and 4 otherwise begin with 12 garbage puyos. */
    subpixel_puyo_board board;
    const subpixel_puyo_pair* pairs; /* Replace the first pairs that the seed gives. */
    size_t pair_count;
    const uint8_t* garbage_orders; /* For each of the first garbage falls, the six columns in the order dealt. */
    size_t garbage_order_count;
} subpixel_puyo_side;

/* The random generator's state when the console is first switched on. */
#define SUBPIXEL_PUYO_POWER_ON_SEED 0x35879DE2u

/* A match of one side or two, to step frame by frame. */
SUBPIXEL_API subpixel_status subpixel_puyo_create(const char* settings, uint32_t seed, const subpixel_puyo_side* sides,
                                                  size_t side_count, subpixel_game** game);
/* The present board of player 0 or 1. */
SUBPIXEL_API subpixel_status subpixel_puyo_get_board(const subpixel_game* game, int32_t player,
                                                     subpixel_puyo_board* board);

#endif
