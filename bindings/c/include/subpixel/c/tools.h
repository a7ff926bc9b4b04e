/* Files and analysis. A library built without SUBPIXEL_TOOLS has none of these functions. */
#ifndef SUBPIXEL_C_TOOLS_H
#define SUBPIXEL_C_TOOLS_H

#include "subpixel/c/jobs.h"

/* Makes the game that a scenario file describes. `settings` go on top of its rules. */
SUBPIXEL_API subpixel_status subpixel_load(const char* path, const char* settings, subpixel_game** game);
/* The same with any of the options set, code, disassembly, rom, game and solid, in JSON as for `subpixel_job`. The
 * option `fields` asks for a state that has those fields. `options` is optional, and so is `control`, for notes. */
SUBPIXEL_API subpixel_status subpixel_load_with(const char* path, const char* options, const subpixel_control* control,
                                                subpixel_game** game);
/* `subpixel_load` from a scenario's text. The files that it names are looked for in `folder`, which is optional. */
SUBPIXEL_API subpixel_status subpixel_load_text(const char* toml, const char* folder, const char* settings,
                                                subpixel_game** game);
/* Reads a movie, a trace or a key file, as one input for each of the game's steps. */
SUBPIXEL_API subpixel_status subpixel_load_inputs(const subpixel_game* game, const char* path, subpixel_input* inputs,
                                                  size_t capacity, size_t* needed);

/* Conditions such as "x >= 150". A run succeeds on the first frame after which every goal holds. It fails if the player
 * is lost, or any condition to avoid holds, on or before that frame. */
typedef struct subpixel_objective {
    const char* const* goals;
    size_t goal_count;
    const char* const* avoid;
    size_t avoid_count;
} subpixel_objective;

/* 0 is the default of each. */
typedef struct subpixel_search_options {
    subpixel_input buttons; /* Those that may be pressed; by default, all. */
    int32_t threads;        /* By default, one a core. */
    size_t max_frames;      /* By default, no limit. */
    size_t memory;          /* Bytes; by default, 2 GiB. */
    double time_limit;      /* Seconds; by default, 10. */
} subpixel_search_options;

typedef struct subpixel_solution {
    int32_t found;
    int32_t optimal;              /* It is proved that nothing takes fewer frames. */
    const subpixel_input* inputs; /* One a frame. */
    size_t frames;
    uint64_t states; /* Steps taken. */
    double seconds;
} subpixel_solution;

/* Finds the fewest frames from the game's present state to the objective. `options` is optional. Finding nothing is no
 * error. The solution is yours to destroy. `subpixel_job` has more options, and can be followed and stopped. */
SUBPIXEL_API subpixel_status subpixel_solve(const subpixel_game* game, const subpixel_objective* objective,
                                            const subpixel_search_options* options, subpixel_solution** solution);
/* NULL is ignored. */
SUBPIXEL_API void subpixel_solution_destroy(subpixel_solution* solution);

typedef struct subpixel_window {
    size_t attempts;
    size_t successes;
    double chance; /* Of success at the best aim. */
} subpixel_window;

/* How forgiving a move is, from the game's start. `pattern` is keys with ranges, such as "R*{0..20} RA*{1..12} R*60",
 * and each combination of lengths is one attempt. A person misses each length by a normal error of `jitter_ms`, for
 * which the command line assumes 60. `aim` is optional, and receives the best length for each range. */
SUBPIXEL_API subpixel_status subpixel_measure_window(const subpixel_game* game, const char* pattern,
                                                     const subpixel_objective* objective, double jitter_ms,
                                                     subpixel_window* window, size_t* aim, size_t aim_capacity);

#endif
