/* The command line's jobs, with its reports. A library built without SUBPIXEL_TOOLS has none of these functions.
 *
 *     subpixel_verify_request request = {sizeof request};
 *     request.paths = &path;
 *     request.path_count = 1;
 *     subpixel_report* report;
 *     if (subpixel_verify(&request, NULL, &report) == SUBPIXEL_OK) puts(report->json);
 *     subpixel_report_destroy(report);
 *
 * A request's members are the command's options, and 0 or NULL is the default of each. `control` is optional.
 */
#ifndef SUBPIXEL_C_JOBS_H
#define SUBPIXEL_C_JOBS_H

#include "subpixel/c/tools.h"

/* How you follow a job and stop it. The functions are optional, and their texts last only for the call. */
typedef struct subpixel_control {
    size_t size;
    void* user;
    /* Called about ten times a second. `done` is from 0 to 1, or negative if the job cannot tell. Return anything but 0
     * to stop the job, which then reports its best so far or, having none, fails with SUBPIXEL_ERROR_CANCELLED. */
    int32_t (*on_progress)(void* user, const char* text, double done);
    /* What the command line prints beside a result: what was left out, assumed or rounded. */
    void (*on_note)(void* user, const char* text);
} subpixel_control;

/* A job's result, which is yours to destroy. Only the library makes these, so later versions may add members. */
typedef struct subpixel_report {
    int32_t yes;      /* The command would exit with 0: a route was found, the traces agree, and so on. */
    const char* json; /* As with --json. */
    const char* text; /* As without it. */
    const void* data; /* A search's route, as subpixel_inputs, or a patch's bytes. */
    size_t count;     /* Of those. */
} subpixel_report;
/* NULL is ignored. */
SUBPIXEL_API void subpixel_report_destroy(subpixel_report* report);

typedef struct subpixel_search_request {
    size_t size;
    subpixel_objective objective;
    const char* allow;   /* Fields, with spaces between. */
    const char* against; /* For a hunt: the second game's settings. */
    const char* apart;   /* For a hunt, such as "x=32". */
    /* Input from the game's present state. Its first `at` steps are kept, and the rest is the route to beat. */
    const subpixel_input* inputs;
    size_t input_count;
    size_t at;
    size_t max_frames;
    size_t memory; /* Bytes. */
    uint64_t max_states;
    double time_limit;
    subpixel_input buttons;
    int32_t opposites;
    int32_t threads;
} subpixel_search_request;

/* `solve` and `hunt`, from the game's present state. */
SUBPIXEL_API subpixel_status subpixel_search(const subpixel_game* game, const subpixel_search_request* request,
                                             const subpixel_control* control, subpixel_report** report);
SUBPIXEL_API subpixel_status subpixel_hunt(const subpixel_game* game, const subpixel_search_request* request,
                                           const subpixel_control* control, subpixel_report** report);

typedef struct subpixel_window_request {
    size_t size;
    subpixel_objective objective;
    const char* keys; /* With ranges or without. */
    size_t max_frames;
    double jitter_ms; /* Negative for none at all. */
} subpixel_window_request;

/* `window`, from the game's start. */
SUBPIXEL_API subpixel_status subpixel_report_window(const subpixel_game* game, const subpixel_window_request* request,
                                                    const subpixel_control* control, subpixel_report** report);

typedef struct subpixel_tune_request {
    size_t size;
    const char* plan; /* A path. */
    const char* settings;
    const char* disassembly;
    const char* page; /* Where to write the HTML report. */
    size_t trials;
    uint32_t seed;
    int32_t threads;
    int32_t force;
} subpixel_tune_request;

SUBPIXEL_API subpixel_status subpixel_tune(const subpixel_tune_request* request, const subpixel_control* control,
                                           subpixel_report** report);

typedef struct subpixel_verify_request {
    size_t size;
    const char* const* paths; /* Scenarios, or folders to search for them. */
    size_t path_count;
    const char* settings;
    const char* disassembly;
    const char* rom;
    int32_t resync;
} subpixel_verify_request;

/* A case that cannot be loaded is no error of the call's: the report lists it, and says no. */
SUBPIXEL_API subpixel_status subpixel_verify(const subpixel_verify_request* request, const subpixel_control* control,
                                             subpixel_report** report);

typedef struct subpixel_diff_request {
    size_t size;
    const char* first; /* The paths of two traces. */
    const char* second;
    const char* const* names; /* Each is "THEIRS=OURS". */
    size_t name_count;
    const double* tolerance; /* With it, the traces are compared in decimal pixels. */
    const char* game;
    const char* plot; /* Where to write the SVG. */
    const char* scenario;
    int32_t force;
} subpixel_diff_request;

SUBPIXEL_API subpixel_status subpixel_diff(const subpixel_diff_request* request, const subpixel_control* control,
                                           subpixel_report** report);

typedef struct subpixel_patch_request {
    size_t size;
    const char* format;     /* "genie", "par", "cht", "ips", "bps" or "diff". */
    const char* characters; /* With spaces between. */
    const char* rom;
    const char* disassembly;
    const char* output; /* The report has the file's bytes with or without it. */
    int32_t modified_rom;
    int32_t force;
} subpixel_patch_request;

/* Turns the game's present rules into codes, a patch or a diff. */
SUBPIXEL_API subpixel_status subpixel_patch(const subpixel_game* game, const subpixel_patch_request* request,
                                            const subpixel_control* control, subpixel_report** report);

#endif
