/* Puyo's chain builder: where to put a pair so that a long chain can come of it. See docs/puyo-builder.md. */
#ifndef SUBPIXEL_C_PUYO_BUILDER_H
#define SUBPIXEL_C_PUYO_BUILDER_H

#include "subpixel/c/puyo.h"

/* A member that is 0 has its usual value, and so have all if you pass NULL. */
typedef struct subpixel_puyo_build_settings {
    size_t size;
    int32_t width;      /* The boards kept after each move. */
    int32_t depth;      /* The moves looked ahead. */
    int32_t guesses;    /* How many queues of unseen pairs are tried. */
    int32_t colours;    /* In the game, 3 to 5. */
    int32_t target;     /* A chain of fewer points is fired only as a last resort. */
    int32_t moves_left; /* If the game ends after so many moves, this one among them. */
} subpixel_puyo_build_settings;

/* A placement of the first pair, and what the search made of it. */
typedef struct subpixel_puyo_candidate {
    subpixel_puyo_placement placement;
    uint8_t survives;          /* The next pair has room. */
    uint8_t trigger_puyos;     /* So many puyos... */
    int32_t trigger_colour;    /* ...of this colour... */
    int32_t trigger_x;         /* ...in this column... */
    subpixel_puyo_chain ready; /* ...would then set off this chain. All are 0 if there is none. */
    subpixel_puyo_chain fired; /* What the move itself sets off. */
    subpixel_puyo_chain best;  /* The best chain found after it in any guess. */
    int32_t expected;          /* The points of the best chain found after it, averaged over the guesses. */
    char why[128];             /* One sentence. */
} subpixel_puyo_candidate;

typedef struct subpixel_puyo_builder subpixel_puyo_builder;

/* Begins a search. `pairs` are those in sight, the present one first. */
SUBPIXEL_API subpixel_status subpixel_puyo_builder_create(const subpixel_puyo_board* board,
                                                          const subpixel_puyo_pair* pairs, size_t pair_count,
                                                          const subpixel_puyo_build_settings* settings,
                                                          subpixel_puyo_builder** builder);
/* NULL is ignored. */
SUBPIXEL_API void subpixel_puyo_builder_destroy(subpixel_puyo_builder* builder);
/* Takes up to `steps` steps, each of which tries at most 22 x width boards; SIZE_MAX finishes the search. `done`, which
 * may be NULL, becomes 1 once the search is over. */
SUBPIXEL_API subpixel_status subpixel_puyo_builder_advance(subpixel_puyo_builder* builder, size_t steps, int32_t* done);
/* The answer so far, the best first. There are at most SUBPIXEL_PUYO_PLACEMENTS, and none if the game is lost. */
SUBPIXEL_API subpixel_status subpixel_puyo_builder_candidates(const subpixel_puyo_builder* builder,
                                                              subpixel_puyo_candidate* candidates, size_t capacity,
                                                              size_t* needed);

enum { SUBPIXEL_PUYO_SOLO_MOVES = 50 };

typedef struct subpixel_puyo_solo_game {
    subpixel_puyo_chain best; /* The game's score is this chain's. */
    int32_t died;
    int32_t move_count;
    subpixel_puyo_pair pairs[SUBPIXEL_PUYO_SOLO_MOVES];
    subpixel_puyo_placement placements[SUBPIXEL_PUYO_SOLO_MOVES];
} subpixel_puyo_solo_game;

/* One game of the solo benchmark, which has its own `target` and `moves_left`. */
SUBPIXEL_API subpixel_status subpixel_puyo_play_solo(uint32_t seed, const subpixel_puyo_build_settings* settings,
                                                     subpixel_puyo_solo_game* game);

#endif
