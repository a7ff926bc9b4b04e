/* The Sonic games on terrain from your own arrays, simple pushes, and the Drop Dash by itself. For objects of
 * your own, see sonic_contact.h.
 *
 * Places are in pixels, and y grows downwards. Speeds are in the game's own unit: 1/256 pixel a frame, or 1/65536 in
 * Mania. An angle is a byte: 0 is a floor, 64 a wall with the solid on its left, 128 a ceiling, and 224 a floor that
 * climbs to the right at 45 degrees. An odd angle marks a square tile.
 */
#ifndef SUBPIXEL_C_SONIC_H
#define SUBPIXEL_C_SONIC_H

#include "subpixel/c/game.h"

enum { SUBPIXEL_SONIC_TILE_SIZE = 16, SUBPIXEL_SONIC_ANGLE_FROM_MASK = -1 };

/* The collision of one tile, as the Genesis games store it. */
typedef struct subpixel_sonic_shape {
    int8_t heights[SUBPIXEL_SONIC_TILE_SIZE]; /* By column: n pixels up from the bottom, or -n down from the top. */
    int8_t widths[SUBPIXEL_SONIC_TILE_SIZE];  /* By row: n pixels against the right edge, or -n against the left. */
    uint8_t angle;
} subpixel_sonic_shape;

/* The shape of a picture. `rows` has a tile's 16 rows from the top, with bit n set where column n is solid. `angle` is
 * 0 to 255, or SUBPIXEL_SONIC_ANGLE_FROM_MASK. */
SUBPIXEL_API subpixel_status subpixel_sonic_shape_of(const uint16_t* rows, size_t row_count, int32_t angle,
                                                     subpixel_sonic_shape* shape);

/* Feet see TOP, so TOP alone is a one-way platform. */
enum { SUBPIXEL_SONIC_EMPTY, SUBPIXEL_SONIC_TOP, SUBPIXEL_SONIC_SIDES, SUBPIXEL_SONIC_SOLID };
enum { SUBPIXEL_SONIC_FLIP_X = 1, SUBPIXEL_SONIC_FLIP_Y = 2 };

typedef struct subpixel_sonic_cell {
    uint16_t shape; /* An index into the level's shapes. */
    uint8_t solid;
    uint8_t flip;
} subpixel_sonic_cell;

/* The player collides with one of two paths at a time, which is how a loop crosses itself. */
enum { SUBPIXEL_SONIC_BOTH_PATHS, SUBPIXEL_SONIC_PATH_A, SUBPIXEL_SONIC_PATH_B };

typedef struct subpixel_sonic_layer {
    const subpixel_sonic_cell* cells; /* Row by row. */
    size_t cell_count;                /* The level's columns times its rows. */
    int32_t paths;
} subpixel_sonic_layer;

/* A line that changes the path of a player whose centre crosses it. */
typedef struct subpixel_sonic_swapper {
    int32_t x; /* Its middle. */
    int32_t y;
    int32_t radius;     /* Half its length. */
    uint8_t horizontal; /* It lies flat, and is crossed by moving in y. */
    uint8_t b_before;   /* Crossing towards smaller x (or y) gives path b rather than a. */
    uint8_t b_after;    /* The same towards larger x (or y). */
    uint8_t grounded_only;
} subpixel_sonic_swapper;

enum {
    SUBPIXEL_SONIC_AIM_UP,
    SUBPIXEL_SONIC_AIM_DOWN,
    SUBPIXEL_SONIC_AIM_LEFT,
    SUBPIXEL_SONIC_AIM_RIGHT,
    SUBPIXEL_SONIC_AIM_UP_LEFT,
    SUBPIXEL_SONIC_AIM_UP_RIGHT,
    SUBPIXEL_SONIC_AIM_DOWN_LEFT,
    SUBPIXEL_SONIC_AIM_DOWN_RIGHT
};

typedef struct subpixel_sonic_spring {
    int32_t x; /* Its centre. */
    int32_t y;
    uint8_t aim;
    uint8_t red; /* Red is stronger than yellow. */
} subpixel_sonic_spring;

/* All zeros is the terrain's own edges, with no water. Mania refuses the last two. */
typedef struct subpixel_sonic_bounds {
    int32_t left; /* What the camera may show: the sides stop the player and the bottom kills him. */
    int32_t right;
    int32_t top;
    int32_t bottom;
    int32_t has_water;
    int32_t water_y;
    int32_t boss_lock; /* Sonic 1 and 2 stop the player sooner on the right during a boss fight. */
    int32_t scroll_x;  /* `left` and `right` move this far after every frame. */
} subpixel_sonic_bounds;

/* Leave as zeros whatever you do not need. */
typedef struct subpixel_sonic_level {
    int32_t columns;
    int32_t rows;
    const subpixel_sonic_shape* shapes;
    size_t shape_count;
    const subpixel_sonic_layer* layers;
    size_t layer_count;
    const subpixel_sonic_swapper* swappers;
    size_t swapper_count;
    const subpixel_sonic_spring* springs;
    size_t spring_count;
    subpixel_sonic_bounds bounds;
    int32_t repeats; /* Sensors beyond an edge see the opposite one. The size must be a power of two each way. */
} subpixel_sonic_level;

/* `name` is "sonic1", "sonic2", "sonic3k" or "mania". The player starts at rest with his centre at `x`, `y`, which is
 * 20 px above his floor (16 for Tails). The level is copied. */
SUBPIXEL_API subpixel_status subpixel_sonic_create(const char* name, const char* settings,
                                                   const subpixel_sonic_level* level, int32_t x, int32_t y,
                                                   subpixel_game** game);

/* Fills one byte a pixel, row by row, with the solidity of a rectangle of the terrain on the player's present path:
 * SUBPIXEL_SONIC_EMPTY, TOP, SIDES or SOLID. `size` must be `width` times `height`. */
SUBPIXEL_API subpixel_status subpixel_sonic_read_terrain(const subpixel_game* game, int32_t x, int32_t y, int32_t width,
                                                         int32_t height, uint8_t* pixels, size_t size);

/* Call these between steps. To change a speed alone, use `subpixel_set` on ground_speed, x_vel or y_vel. */

/* Puts his centre at a pixel, without crossing the swappers on the way. It brings a dead player back to life. */
SUBPIXEL_API subpixel_status subpixel_sonic_move_to(subpixel_game* game, int32_t x, int32_t y);
/* Throws him into the air, as a bumper would. Letting go of jump will not cut the rise short. */
SUBPIXEL_API subpixel_status subpixel_sonic_launch(subpixel_game* game, int32_t x_vel, int32_t y_vel);
/* Lands him on an object of yours whose highest solid row is `surface_y`. He stays at that height until he jumps, or
 * you call `subpixel_sonic_leave_object`. A charged Drop Dash fires as it would on the terrain. `events` is optional.
 */
SUBPIXEL_API subpixel_status subpixel_sonic_land(subpixel_game* game, int32_t surface_y, subpixel_events* events);
SUBPIXEL_API subpixel_status subpixel_sonic_leave_object(subpixel_game* game);
SUBPIXEL_API subpixel_status subpixel_sonic_give_speed_shoes(subpixel_game* game);

/* The Drop Dash alone, for a game that keeps its own collision. Set your counter to READY on a jump, and to NONE on
 * landing. Mania charges in SUBPIXEL_DROP_DASH_FRAMES. */
enum { SUBPIXEL_DROP_DASH_NONE, SUBPIXEL_DROP_DASH_READY, SUBPIXEL_DROP_DASH_FRAMES = 20 };

/* Call this on each frame of a jump until it sets `charged`, except while the player rises faster than 4 pixels a
 * frame. Letting go merely pauses the count; once it is charged, letting go should cancel it. */
SUBPIXEL_API subpixel_status subpixel_drop_dash_charge(uint8_t* counter, int32_t jump_pressed, int32_t jump_held,
                                                       int32_t frames, int32_t* charged);

/* The player on the frame after touchdown. Speeds may be in any unit, as long as it is the same one throughout. */
typedef struct subpixel_drop_dash_landing {
    int32_t ground_speed;
    int32_t x_vel; /* As rebuilt from the ground speed. Only its sign matters. */
    uint8_t angle;
    uint8_t facing_left;
    uint8_t left_held;
    uint8_t right_held;
} subpixel_drop_dash_landing;

/* Replaces the landing's `ground_speed` and `facing_left` with those of the dash. In Mania `base` is 8 pixels a frame
 * and `cap` is 12; Super Sonic has 12 and 13. */
SUBPIXEL_API subpixel_status subpixel_drop_dash_launch(subpixel_drop_dash_landing* landing, int32_t base, int32_t cap);

#endif
