/* The command line's jobs, with its reports. A library built without SUBPIXEL_TOOLS has none of these functions.
 *
 *     subpixel_report* report;
 *     if (subpixel_job("verify", "{\"path\": \"reference\"}", NULL, NULL, &report) == SUBPIXEL_OK) puts(report->text);
 *     subpixel_report_destroy(report);
 */
#ifndef SUBPIXEL_C_JOBS_H
#define SUBPIXEL_C_JOBS_H

#include "subpixel/c/game.h"

/* How you follow a job and stop it. The functions are optional, and their texts last only for the call. They may
 * be called on another thread than yours, but never on two at once. */
typedef struct subpixel_control {
    size_t size;
    void* user;
    /* Called as the work goes on. `done` is from 0 to 1, or negative if the job cannot tell. Return anything but 0
     * to stop the job, which then reports its best so far or, having none, fails with SUBPIXEL_ERROR_CANCELLED. */
    int32_t (*on_progress)(void* user, const char* text, double done);
    /* What the command line prints beside a result: what was left out, assumed or rounded. */
    void (*on_note)(void* user, const char* text);
} subpixel_control;

/* A job's result, which is yours to destroy. Only the library makes these, so later versions may add members. */
typedef struct subpixel_report {
    int32_t yes;        /* The command would exit with 0: a route was found, the traces agree, and so on. */
    const char* json;   /* As with --json. */
    const char* text;   /* As without it. */
    const void* data;   /* A route, as subpixel_inputs, from solve, hunt, window or chain; or patch's bytes. */
    size_t count;       /* Of those. */
    const char* errors; /* Bad input that did not stop the rest of the job, a line for each; usually empty. */
} subpixel_report;
/* NULL is ignored. */
SUBPIXEL_API void subpixel_report_destroy(subpixel_report* report);

/* Runs the job that has a command's name, such as "solve". `code decode` and `code encode` are "decode" and "encode",
 * and the job "jobs" lists all the others with their options.
 *
 * `options` is optional. It is a JSON object of the command's options, with `_` for `-` and positional ones in lower
 * case. A list may be given as its only item, and NAME=VALUE pairs as an object:
 *
 *     {"scenario": "gap.toml", "goal": ["x >= 150", "airborne == false"], "set": {"gravity": 40}, "time_limit": 2}
 *
 * `game` is optional. For run, solve, hunt, window and patch it stands for the scenario: the job begins in the game's
 * present state, under its present rules, and leaves it as it is. `control` is optional. */
SUBPIXEL_API subpixel_status subpixel_job(const char* name, const char* options, const subpixel_game* game,
                                          const subpixel_control* control, subpixel_report** report);

/* A job that is advanced a slice at a time, for a host that has one thread. */
typedef struct subpixel_task subpixel_task;

/* As `subpixel_job`. The task keeps a copy of the game, with its world, and of the control, so only `user` must
 * outlive it. */
SUBPIXEL_API subpixel_status subpixel_job_start(const char* name, const char* options, const subpixel_game* game,
                                                const subpixel_control* control, subpixel_task** task);
/* Works for about so long, and reports progress. `done` becomes 1 once the work is over or stopped. Only solve, hunt,
 * window and tune can be sliced; the others do all their work in the first call. A job that fails cannot go on. */
SUBPIXEL_API subpixel_status subpixel_job_advance(subpixel_task* task, double seconds, int32_t* done);
/* Writes the job's files and gives its report, once. Before the work is done, this stops it as `on_progress` can. */
SUBPIXEL_API subpixel_status subpixel_job_finish(subpixel_task* task, subpixel_report** report);
/* NULL is ignored. Do not call it from the task's own callbacks. */
SUBPIXEL_API void subpixel_job_destroy(subpixel_task* task);

#endif
