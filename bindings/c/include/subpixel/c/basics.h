/* Errors and input, which every other part uses.
 *
 * - A call that fails changes no handle.
 * - No pointer may be NULL unless its comment says "optional" or its count is 0. None needs to be aligned, and none is
 *   kept after the call.
 * - A result of unknown length takes a buffer, its capacity and an optional `needed`. A NULL buffer with capacity 0
 *   only asks for `needed`; one that is too small is SUBPIXEL_ERROR_SIZE. For text, both count the final NUL.
 * - A struct that begins with `size` can grow. Set that to the struct's sizeof; members that your version lacks
 *   count as 0. The other structs that you allocate never change.
 * - Text is UTF-8. Strings that the library returns last as long as it is loaded.
 * - Separate handles are safe on separate threads, and so is one handle while all threads take it as const.
 */
#ifndef SUBPIXEL_C_BASICS_H
#define SUBPIXEL_C_BASICS_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define SUBPIXEL_LINKAGE extern "C"
#else
#define SUBPIXEL_LINKAGE extern
#endif

#if !defined(SUBPIXEL_BUILDING)
#define SUBPIXEL_API SUBPIXEL_LINKAGE
#elif defined(_WIN32)
#define SUBPIXEL_API SUBPIXEL_LINKAGE __declspec(dllexport)
#else
#define SUBPIXEL_API SUBPIXEL_LINKAGE __attribute__((used, visibility("default")))
#endif

typedef int32_t subpixel_status;
enum {
    SUBPIXEL_OK = 0,
    SUBPIXEL_ERROR_NULL = 1,    /* A handle or pointer is NULL. */
    SUBPIXEL_ERROR_SIZE = 2,    /* A buffer or count has the wrong size. */
    SUBPIXEL_ERROR_UNKNOWN = 3, /* No game, field, rule or event has that name or index. */
    SUBPIXEL_ERROR_INVALID = 4, /* A value, setting, state, level or file was refused. */
    SUBPIXEL_ERROR_GAME = 5,    /* The handle or the saved state belongs to another game. */
    SUBPIXEL_ERROR_MEMORY = 6,
    SUBPIXEL_ERROR_INTERNAL = 7,
    SUBPIXEL_ERROR_CANCELLED = 8 /* You stopped a job that had no best answer so far. */
};

/* Why this thread's last failed call failed, fit to show a user. Its next failure overwrites the text. */
SUBPIXEL_API const char* subpixel_last_error(void);
SUBPIXEL_API const char* subpixel_version(void);

/* The buttons held during one step. Player 2's are shifted left by SUBPIXEL_PLAYER_2. */
typedef uint32_t subpixel_input;
enum {
    SUBPIXEL_UP = 1 << 0,
    SUBPIXEL_DOWN = 1 << 1,
    SUBPIXEL_LEFT = 1 << 2,
    SUBPIXEL_RIGHT = 1 << 3,
    SUBPIXEL_A = 1 << 4,
    SUBPIXEL_B = 1 << 5,
    SUBPIXEL_C = 1 << 6,
    SUBPIXEL_X = 1 << 7,
    SUBPIXEL_Y = 1 << 8,
    SUBPIXEL_Z = 1 << 9,
    SUBPIXEL_START = 1 << 10,
    SUBPIXEL_SELECT = 1 << 11,
    SUBPIXEL_MODE = 1 << 12
};
enum { SUBPIXEL_PLAYER_2 = 16 };

/* An input also carries its lag, in the bits that the pads leave: the video frames that passed without a step just
 * before it. Only a game that counts video frames can tell. Write `SUBPIXEL_RIGHT | SUBPIXEL_LAG(2)`. */
enum { SUBPIXEL_MOST_LAG = 63 };
#define SUBPIXEL_LAG(frames) ((7u & (subpixel_input)(frames)) << 13 | (subpixel_input)(frames) >> 3 << 29)
#define SUBPIXEL_LAG_OF(input) ((7u & (subpixel_input)(input) >> 13) | (subpixel_input)(input) >> 29 << 3)

/* What happened to player 1 during a step, one bit for each thing. `subpixel_find_event` gives the bits besides this
 * one. */
typedef uint32_t subpixel_events;
enum { SUBPIXEL_PLAYER_LOST = 1 };

/* Turns typed input such as "R*30 RA*4 .*20" into one input a step, and back. */
SUBPIXEL_API subpixel_status subpixel_parse_keys(const char* keys, subpixel_input* inputs, size_t capacity,
                                                 size_t* needed);
SUBPIXEL_API subpixel_status subpixel_format_keys(const subpixel_input* inputs, size_t count, char* keys,
                                                  size_t capacity, size_t* needed);

#endif
