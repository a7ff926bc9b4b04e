/* Your own objects in any Sonic game, the camera, the pose and a world that changes.
 *
 *     subpixel_sonic_open_world(game);
 *     ...
 *     subpixel_sonic_begin_frame(game, buttons);
 *     subpixel_sonic_move_body(&lift, 0, -SUBPIXEL_SONIC_FINE_PIXEL);
 *     subpixel_sonic_platform(game, &lift, &lift_memory, NULL);
 *     subpixel_sonic_end_frame(game, &events);
 */
#ifndef SUBPIXEL_C_SONIC_CONTACT_H
#define SUBPIXEL_C_SONIC_CONTACT_H

#include "subpixel/c/sonic.h"

/* Call this once, before anything here but the pose, the probe and `subpixel_sonic_get_bounds`. The game gets its own
 * copy of the world, a camera and the fields that objects need, so states saved before it no longer fit. Later clones
 * and batches share that world, as two players would: do not change it while another thread steps one of them, or call
 * this on the clone to part them. A saved state holds neither the world nor your objects. */
SUBPIXEL_API subpixel_status subpixel_sonic_open_world(subpixel_game* game);

/* Whole pixels. `right` and `bottom` are the first column and row outside it. */
typedef struct subpixel_sonic_rect {
    int32_t left;
    int32_t top;
    int32_t right;
    int32_t bottom;
} subpixel_sonic_rect;

enum { SUBPIXEL_SONIC_FINE_PIXEL = 65536 };

/* An object's rectangle, where it is on this frame. It needs a size, and edges within 32,768 px of 0. */
typedef struct subpixel_sonic_body {
    int32_t left;
    int32_t top;
    int32_t width;
    int32_t height;
    int32_t dx; /* The move that brought it here on this frame, in 1/65536 pixel. */
    int32_t dy;
    uint16_t left_fraction; /* In the same unit. */
    uint16_t top_fraction;
} subpixel_sonic_body;

/* Makes this frame's move, in 1/65536 pixel. A body that stops has to be told so, by a move of nothing. */
SUBPIXEL_API subpixel_status subpixel_sonic_move_body(subpixel_sonic_body* body, int32_t dx, int32_t dy);

/* What one object remembers of one player. Start it at 0, and pass it to the same routine on every frame. An object
 * that is far from him may be skipped while this is 0. */
typedef uint16_t subpixel_sonic_memory;

/* The side of an object that he is against. It is TOP on every frame that he stands there. */
enum {
    SUBPIXEL_SONIC_SIDE_NONE,
    SUBPIXEL_SONIC_SIDE_TOP,
    SUBPIXEL_SONIC_SIDE_BOTTOM,
    SUBPIXEL_SONIC_SIDE_LEFT,
    SUBPIXEL_SONIC_SIDE_RIGHT,
    SUBPIXEL_SONIC_SIDE_CRUSHED
};

/* These two take the place of `subpixel_step`. The first moves him and runs the level's own objects; the second moves
 * the camera, and gives all the frame's `events`, which is optional. Save or clone the game only between frames. */
SUBPIXEL_API subpixel_status subpixel_sonic_begin_frame(subpixel_game* game, subpixel_input input);
SUBPIXEL_API subpixel_status subpixel_sonic_end_frame(subpixel_game* game, subpixel_events* events);

/* The routines from here to `subpixel_sonic_give_air` need an open frame, and may be called in any order. None but
 * `subpixel_sonic_respawn` does anything to a dead player. `side`, `fired`, `was_hurt` and `taken` are optional. */

/* Solid on every side, and solid from above only. They carry him as they move. */
SUBPIXEL_API subpixel_status subpixel_sonic_box(subpixel_game* game, const subpixel_sonic_body* body,
                                                subpixel_sonic_memory* memory, int32_t* side);
SUBPIXEL_API subpixel_status subpixel_sonic_platform(subpixel_game* game, const subpixel_sonic_body* body,
                                                     subpixel_sonic_memory* memory, int32_t* side);
/* A platform whose top is `heights` above the body's bottom. They are spread evenly over its columns, from the left. */
SUBPIXEL_API subpixel_status subpixel_sonic_slope(subpixel_game* game, const subpixel_sonic_body* body,
                                                  const uint8_t* heights, size_t height_count,
                                                  subpixel_sonic_memory* memory, int32_t* side);
/* A whole spring; and its throw alone, wherever he is. */
SUBPIXEL_API subpixel_status subpixel_sonic_meet_spring(subpixel_game* game, const subpixel_sonic_spring* spring,
                                                        subpixel_sonic_memory* memory, int32_t* fired);
SUBPIXEL_API subpixel_status subpixel_sonic_throw_from(subpixel_game* game, const subpixel_sonic_spring* spring);

SUBPIXEL_API subpixel_status subpixel_sonic_touches(const subpixel_game* game, const subpixel_sonic_body* body,
                                                    int32_t* touches);
SUBPIXEL_API subpixel_status subpixel_sonic_is_attacking(const subpixel_game* game, int32_t* attacking);
/* The bounce off an enemy that he has destroyed. */
SUBPIXEL_API subpixel_status subpixel_sonic_rebound(subpixel_game* game, const subpixel_sonic_body* body);
/* Costs him his shield, his rings or his life, unless he cannot be hurt now. */
SUBPIXEL_API subpixel_status subpixel_sonic_hurt(subpixel_game* game, const subpixel_sonic_body* body,
                                                 int32_t* was_hurt);
SUBPIXEL_API subpixel_status subpixel_sonic_kill(subpixel_game* game);
/* A new life, standing with his centre at a pixel, with the camera on him. */
SUBPIXEL_API subpixel_status subpixel_sonic_respawn(subpixel_game* game, int32_t x, int32_t y);
/* In 1/65536 pixel, keeping his speeds. */
SUBPIXEL_API subpixel_status subpixel_sonic_move_by(subpixel_game* game, int32_t dx, int32_t dy);

/* The Genesis games treat every shield as BLUE. */
enum {
    SUBPIXEL_SONIC_NO_SHIELD,
    SUBPIXEL_SONIC_BLUE_SHIELD,
    SUBPIXEL_SONIC_FIRE_SHIELD,
    SUBPIXEL_SONIC_LIGHTNING_SHIELD,
    SUBPIXEL_SONIC_BUBBLE_SHIELD
};

/* A whole ring, by its centre. The field `rings` has his count. */
SUBPIXEL_API subpixel_status subpixel_sonic_ring(subpixel_game* game, int32_t x, int32_t y, int32_t* taken);
SUBPIXEL_API subpixel_status subpixel_sonic_give_rings(subpixel_game* game, int32_t count);
SUBPIXEL_API subpixel_status subpixel_sonic_give_shield(subpixel_game* game, int32_t shield);
SUBPIXEL_API subpixel_status subpixel_sonic_give_invincibility(subpixel_game* game);
/* What a large bubble does. */
SUBPIXEL_API subpixel_status subpixel_sonic_give_air(subpixel_game* game);

/* How to draw him. */
typedef struct subpixel_sonic_pose {
    size_t size;       /* Set it to sizeof. */
    const char* name;  /* Such as "idle", "walk", "run", "ball", "push" or "hurt". */
    int32_t animation; /* The game's own number for it. */
    int32_t frame;
    int32_t rotation; /* Clockwise, in 512ths of a turn. */
    int32_t facing_left;
    int32_t visible; /* He blinks after a hit. */
    subpixel_sonic_rect hitbox;
} subpixel_sonic_pose;

SUBPIXEL_API subpixel_status subpixel_sonic_get_pose(const subpixel_game* game, subpixel_sonic_pose* pose);
/* What the camera shows. */
SUBPIXEL_API subpixel_status subpixel_sonic_get_view(const subpixel_game* game, subpixel_sonic_rect* view);

enum { SUBPIXEL_SONIC_LOOK_DOWN, SUBPIXEL_SONIC_LOOK_LEFT, SUBPIXEL_SONIC_LOOK_UP, SUBPIXEL_SONIC_LOOK_RIGHT };

typedef struct subpixel_sonic_surface {
    int32_t found;
    int32_t distance; /* The free pixels before it; negative if the point is inside. */
    int32_t angle;
} subpixel_sonic_surface;

/* The floor, wall or ceiling in a pixel's tile or the next, for things that are not the player. */
SUBPIXEL_API subpixel_status subpixel_sonic_probe(const subpixel_game* game, int32_t x, int32_t y, int32_t look,
                                                  int32_t path_b, subpixel_sonic_surface* surface);

/* These may be called at any time, and their cost does not depend on the level's size. */
SUBPIXEL_API subpixel_status subpixel_sonic_get_bounds(const subpixel_game* game, subpixel_sonic_bounds* bounds);
SUBPIXEL_API subpixel_status subpixel_sonic_set_bounds(subpixel_game* game, const subpixel_sonic_bounds* bounds);
SUBPIXEL_API subpixel_status subpixel_sonic_place_cell(subpixel_game* game, int32_t column, int32_t row,
                                                       const subpixel_sonic_shape* shape, int32_t solid, int32_t paths);
SUBPIXEL_API subpixel_status subpixel_sonic_break_cell(subpixel_game* game, int32_t column, int32_t row, int32_t paths);

enum {
    SUBPIXEL_SONIC_KIND_BOX,
    SUBPIXEL_SONIC_KIND_PLATFORM,
    SUBPIXEL_SONIC_KIND_ENEMY,
    SUBPIXEL_SONIC_KIND_HAZARD,
    SUBPIXEL_SONIC_KIND_RING,
    SUBPIXEL_SONIC_KIND_SPRING,
    SUBPIXEL_SONIC_KIND_BLOCK,
    SUBPIXEL_SONIC_KIND_SPIKES
};

/* One of the objects that the level runs by itself. */
typedef struct subpixel_sonic_sighting {
    int32_t index; /* Among those. */
    int32_t kind;
    subpixel_sonic_rect rect;
    int32_t gone; /* Taken or destroyed. */
} subpixel_sonic_sighting;

/* Those whose tracks overlap `area`, for drawing them. */
SUBPIXEL_API subpixel_status subpixel_sonic_objects_in(const subpixel_game* game, const subpixel_sonic_rect* area,
                                                       subpixel_sonic_sighting* seen, size_t capacity, size_t* needed);

/* All of a Tiled map's objects, whatever their types. A library built without SUBPIXEL_TOOLS lacks these four
 * functions. Their strings last as long as the map. */
typedef struct subpixel_sonic_map subpixel_sonic_map;

typedef struct subpixel_sonic_map_object {
    const char* type; /* Or its class, in lower case and with `_` for spaces and dashes. */
    const char* name;
    int32_t id;
    int32_t x; /* Its middle. */
    int32_t y;
    int32_t left; /* The upright box round it. That of a point has no size. */
    int32_t top;
    int32_t width;
    int32_t height;
    int32_t flip_x;
    int32_t flip_y;
    double rotation; /* Degrees, clockwise. */
} subpixel_sonic_map_object;

SUBPIXEL_API subpixel_status subpixel_sonic_map_load(const char* path, subpixel_sonic_map** map);
/* NULL is ignored. */
SUBPIXEL_API void subpixel_sonic_map_destroy(subpixel_sonic_map* map);
SUBPIXEL_API subpixel_status subpixel_sonic_map_objects(const subpixel_sonic_map* map,
                                                        subpixel_sonic_map_object* objects, size_t capacity,
                                                        size_t* needed);
/* As text, or NULL if the object with that index lacks it. `name` is spelt as a type is. */
SUBPIXEL_API subpixel_status subpixel_sonic_map_property(const subpixel_sonic_map* map, size_t object, const char* name,
                                                         const char** value);

#endif
