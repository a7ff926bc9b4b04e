/* Puyo Puyo Tsu: keys for people, the review of a placement, and a computer player. docs/puyo-opponent.md explains
 * them. A library built without SUBPIXEL_PUYO has none of these functions. */
#ifndef SUBPIXEL_C_PUYO_OPPONENT_H
#define SUBPIXEL_C_PUYO_OPPONENT_H

#include "subpixel/c/puyo.h"

enum {
    SUBPIXEL_PUYO_QUICK,     /* The fastest keys that a millisecond finds. */
    SUBPIXEL_PUYO_SIMPLEST,  /* The fewest presses within four frames of those, in another millisecond. */
    SUBPIXEL_PUYO_EXHAUSTIVE /* The fastest keys, nearly always with a proof. It can take half a second. */
};

typedef struct subpixel_puyo_route {
    size_t size;     /* Set it to sizeof(subpixel_puyo_route). */
    int32_t frames;  /* From the pair's appearance until both puyos are on the board. */
    int32_t presses; /* How many times a button goes down. */
    int32_t cancels; /* It is a motion cancel. */
    int32_t proved;  /* No input is faster. */
} subpixel_puyo_route;

/* Keys of one of the kinds above, as `subpixel_puyo_keys` gives them. `route` is optional. */
SUBPIXEL_API subpixel_status subpixel_puyo_find_route(const subpixel_puyo_board* board,
                                                      subpixel_puyo_placement placement, const char* settings,
                                                      int32_t speed, int32_t kind, subpixel_input* inputs,
                                                      size_t capacity, size_t* needed, subpixel_puyo_route* route);

enum { SUBPIXEL_PUYO_NO_CANCEL, SUBPIXEL_PUYO_CANCEL_LANDED, SUBPIXEL_PUYO_CANCEL_EARLY, SUBPIXEL_PUYO_CANCEL_LATE };

typedef struct subpixel_puyo_review {
    size_t size; /* Set it to sizeof(subpixel_puyo_review). */
    subpixel_puyo_placement placement;
    int32_t frames;      /* From the pair's appearance until both puyos were on the board. */
    int32_t frames_lost; /* Against the quick keys to the same placement. */
    int32_t cancel;
    int32_t frames_off; /* How early or late the cancel was. */
} subpixel_puyo_review;

/* Judges player 1's pad in `inputs`, which start on the frame after a pair appeared with nothing held, and must go on
 * until it locks. */
SUBPIXEL_API subpixel_status subpixel_puyo_review_keys(const subpixel_puyo_board* board, const char* settings,
                                                       int32_t speed, const subpixel_input* inputs, size_t count,
                                                       subpixel_puyo_review* review);

typedef struct subpixel_puyo_computer subpixel_puyo_computer;

/* `strength` is "greedy", "easy", "normal" or "hard", and `player` is 0 or 1. */
SUBPIXEL_API subpixel_status subpixel_puyo_computer_create(const char* strength, int32_t player,
                                                           subpixel_puyo_computer** computer);
/* NULL is ignored. */
SUBPIXEL_API void subpixel_puyo_computer_destroy(subpixel_puyo_computer* computer);
/* The buttons that it holds for the game's next step, in its own player's half of an input: OR them with the other
 * player's. The game may be in any state, and may have been restored since the last call. */
SUBPIXEL_API subpixel_status subpixel_puyo_computer_play(subpixel_puyo_computer* computer, const subpixel_game* game,
                                                         subpixel_input* input);

#endif
