/* What every game can do: step, show its fields, change its rules, save and restore. */
#ifndef SUBPIXEL_C_GAME_H
#define SUBPIXEL_C_GAME_H

#include "subpixel/c/basics.h"

/* A game's rules, its world, its start and its present state. */
typedef struct subpixel_game subpixel_game;

/* Makes any game in a plain world: a flat floor, or an empty board. Each game's header has a maker for your own world.
 * `settings` is optional wherever it appears. It changes the stock rules as `--set` does: "gravity=0x30
 * drop_dash=true". Every maker leaves NULL in `game` if it fails. */
SUBPIXEL_API subpixel_status subpixel_create(const char* name, const char* settings, subpixel_game** game);
/* A copy that shares the prepared level, and so costs little. */
SUBPIXEL_API subpixel_status subpixel_clone(const subpixel_game* game, subpixel_game** copy);
/* NULL is ignored. */
SUBPIXEL_API void subpixel_destroy(subpixel_game* game);

/* Plays one step. `events` is optional. */
SUBPIXEL_API subpixel_status subpixel_step(subpixel_game* game, subpixel_input input, subpixel_events* events);
/* Plays `count` steps. `events` is optional, and has room for one entry a step. */
SUBPIXEL_API subpixel_status subpixel_run(subpixel_game* game, const subpixel_input* inputs, size_t count,
                                          subpixel_events* events);
/* The same, and `companion_events`, which is optional too, receives what happened to a sidekick. */
SUBPIXEL_API subpixel_status subpixel_run_both(subpixel_game* game, const subpixel_input* inputs, size_t count,
                                               subpixel_events* events, subpixel_events* companion_events);
/* `subpixel_run` that also reads fields, by index, after each step. `values` has room for `field_count` columns of
 * `count` values each, one column after another. */
SUBPIXEL_API subpixel_status subpixel_run_columns(subpixel_game* game, const subpixel_input* inputs, size_t count,
                                                  const size_t* fields, size_t field_count, int64_t* values,
                                                  subpixel_events* events);
/* Goes back to the start. */
SUBPIXEL_API subpixel_status subpixel_reset(subpixel_game* game);

/* What a field reads on frames where it means nothing. */
#define SUBPIXEL_ABSENT INT64_MIN

/* Reads a field that is not text. The index, from `subpixel_find_field`, is several times faster than the name. */
SUBPIXEL_API subpixel_status subpixel_get(const subpixel_game* game, const char* field, int64_t* value);
SUBPIXEL_API subpixel_status subpixel_get_at(const subpixel_game* game, size_t field, int64_t* value);
/* Reads any field as a trace shows it: a number, a label or text. */
SUBPIXEL_API subpixel_status subpixel_get_text(const subpixel_game* game, const char* field, char* text,
                                               size_t capacity, size_t* needed);
/* Writes one field of the present state. Whatever hidden state depends on it is brought into line: `rolling` also
 * changes Sonic's size and animation, for one. */
SUBPIXEL_API subpixel_status subpixel_set(subpixel_game* game, const char* field, int64_t value);
SUBPIXEL_API subpixel_status subpixel_set_at(subpixel_game* game, size_t field, int64_t value);
/* Changes a field of the start, as a scenario's [start] table does, and goes back to the start. */
SUBPIXEL_API subpixel_status subpixel_set_start(subpixel_game* game, const char* field, int64_t value);

/* Rules may change between any two steps; the state is kept. */
SUBPIXEL_API subpixel_status subpixel_get_rule(const subpixel_game* game, const char* rule, int64_t* value);
SUBPIXEL_API subpixel_status subpixel_set_rule(subpixel_game* game, const char* rule, int64_t value);
/* Applies all of `settings` or none. It also takes labels, pixels and presets: "character=tails gravity=0.2px". */
SUBPIXEL_API subpixel_status subpixel_set_rules(subpixel_game* game, const char* settings);

/* Saves the state, without the rules or the world. Its size is fixed for each handle. */
SUBPIXEL_API subpixel_status subpixel_save(const subpixel_game* game, void* bytes, size_t capacity, size_t* needed);
/* Refuses bytes of the wrong size, of another game, or of a state that would be unsafe to step. */
SUBPIXEL_API subpixel_status subpixel_restore(subpixel_game* game, const void* bytes, size_t size);

/* Many states of one game, which step together. It keeps the rules and the world that it was made with. */
typedef struct subpixel_batch subpixel_batch;

/* Makes `count` copies of the game's present state. */
SUBPIXEL_API subpixel_status subpixel_batch_create(const subpixel_game* game, size_t count, subpixel_batch** batch);
/* NULL is ignored. */
SUBPIXEL_API void subpixel_batch_destroy(subpixel_batch* batch);
/* Steps state n by input n. `count` must be the batch's own. `events` is optional. */
SUBPIXEL_API subpixel_status subpixel_batch_step(subpixel_batch* batch, const subpixel_input* inputs, size_t count,
                                                 subpixel_events* events);
/* Reads one field, by index, of every state. `count` must be the batch's own. */
SUBPIXEL_API subpixel_status subpixel_batch_get(const subpixel_batch* batch, size_t field, int64_t* values,
                                                size_t count);
/* Writes that field of every state or, if one value is refused, of none. */
SUBPIXEL_API subpixel_status subpixel_batch_set(subpixel_batch* batch, size_t field, const int64_t* values,
                                                size_t count);
/* Saves or restores one state, in the same form as a game's. */
SUBPIXEL_API subpixel_status subpixel_batch_save(const subpixel_batch* batch, size_t index, void* bytes,
                                                 size_t capacity, size_t* needed);
SUBPIXEL_API subpixel_status subpixel_batch_restore(subpixel_batch* batch, size_t index, const void* bytes,
                                                    size_t size);

#endif
