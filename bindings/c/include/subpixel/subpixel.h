/* Subpixel's C99 interface. docs/c-interface.md is its manual.
 *
 *     subpixel_game* game;
 *     int64_t x;
 *     if (subpixel_create("sonic2", "drop_dash=true", &game) != SUBPIXEL_OK) puts(subpixel_last_error());
 *     subpixel_step(game, SUBPIXEL_RIGHT | SUBPIXEL_A, NULL);
 *     subpixel_get(game, "x", &x);
 *     subpixel_destroy(game);
 */
#ifndef SUBPIXEL_H
#define SUBPIXEL_H

#include "subpixel/c/basics.h"
#include "subpixel/c/game.h"
#include "subpixel/c/jobs.h"
#include "subpixel/c/ninja_gaiden.h"
#include "subpixel/c/puyo.h"
#include "subpixel/c/puyo_builder.h"
#include "subpixel/c/puyo_opponent.h"
#include "subpixel/c/sonic.h"
#include "subpixel/c/sonic_contact.h"
#include "subpixel/c/tables.h"
#include "subpixel/c/tmnt.h"
#include "subpixel/c/tools.h"

#endif
