/* Which games there are, and each one's fields, rules and events. Look-ups by name ignore letter case. */
#ifndef SUBPIXEL_C_TABLES_H
#define SUBPIXEL_C_TABLES_H

#include "subpixel/c/game.h"

/* The name of one of this build's games, or NULL past the last. */
SUBPIXEL_API const char* subpixel_game_name(size_t index);

typedef struct subpixel_game_info {
    const char* name;
    const char* title;
    double steps_per_second;
    size_t fields; /* How many there are. */
    size_t rules;
    size_t events;
    int32_t players;
    subpixel_input buttons; /* Those that the mechanics read. */
} subpixel_game_info;

enum { SUBPIXEL_INTEGER, SUBPIXEL_FLAG, SUBPIXEL_ENUMERATION, SUBPIXEL_TEXT };

/* A field or a rule. */
typedef struct subpixel_value_info {
    const char* name;
    const char* meaning;
    const char* unit;
    const char* labels;    /* An enumeration's names in order of value, with spaces between. */
    const char* certainty; /* "recorded", "read from code", "inferred", "ours" or "borrowed". */
    int64_t min;
    int64_t max;
    int64_t stock;     /* A rule's value in the original game. */
    int32_t kind;      /* SUBPIXEL_INTEGER and so on. */
    int32_t per_pixel; /* How many make a pixel, or a pixel a step; 0 if this is no length or speed. */
    int32_t writable;
    int32_t traced; /* A trace of this game, under its present rules, has the field as a column. */
} subpixel_value_info;

typedef struct subpixel_event_info {
    const char* name;
    const char* meaning;
    subpixel_events bit;
} subpixel_event_info;

SUBPIXEL_API subpixel_status subpixel_describe(const subpixel_game* game, subpixel_game_info* info);
SUBPIXEL_API subpixel_status subpixel_describe_field(const subpixel_game* game, size_t index,
                                                     subpixel_value_info* info);
SUBPIXEL_API subpixel_status subpixel_describe_rule(const subpixel_game* game, size_t index, subpixel_value_info* info);
SUBPIXEL_API subpixel_status subpixel_describe_event(const subpixel_game* game, size_t index,
                                                     subpixel_event_info* info);

SUBPIXEL_API subpixel_status subpixel_find_field(const subpixel_game* game, const char* name, size_t* index);
SUBPIXEL_API subpixel_status subpixel_find_rule(const subpixel_game* game, const char* name, size_t* index);
SUBPIXEL_API subpixel_status subpixel_find_event(const subpixel_game* game, const char* name, subpixel_events* bit);

#endif
