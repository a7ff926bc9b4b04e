/* Sonic 2 with the Drop Dash added, on a level made from arrays. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <subpixel/subpixel.h>

enum { COLUMNS = 128, ROWS = 16, FLOOR_ROW = 12 };

static void check(subpixel_status status) {
    if (status == SUBPIXEL_OK) return;
    fprintf(stderr, "%s\n", subpixel_last_error());
    exit(1);
}

static subpixel_game* make_game(void) {
    uint16_t mask[SUBPIXEL_SONIC_TILE_SIZE];
    subpixel_sonic_shape block;
    memset(mask, 0xFF, sizeof mask);
    check(subpixel_sonic_shape_of(mask, SUBPIXEL_SONIC_TILE_SIZE, SUBPIXEL_SONIC_ANGLE_FROM_MASK, &block));

    static subpixel_sonic_cell cells[ROWS * COLUMNS];
    for (int i = FLOOR_ROW * COLUMNS; i < ROWS * COLUMNS; ++i) cells[i].solid = SUBPIXEL_SONIC_SOLID;
    const subpixel_sonic_layer layer = {.cells = cells, .cell_count = ROWS * COLUMNS};
    const subpixel_sonic_level level = {
        .columns = COLUMNS, .rows = ROWS, .shapes = &block, .shape_count = 1, .layers = &layer, .layer_count = 1};

    subpixel_game* game;
    check(subpixel_sonic_create("sonic2", "drop_dash=true", &level, 100, FLOOR_ROW * 16 - 20, &game));
    return game;
}

int main(void) {
    subpixel_game* game = make_game();
    subpixel_events dashed;
    check(subpixel_find_event(game, "drop_dashed", &dashed));

    /* Jump, let go for one frame, then hold the button through the landing. */
    for (int frame = 1; frame <= 90; ++frame) {
        subpixel_events events;
        check(subpixel_step(game, frame == 15 ? 0 : SUBPIXEL_A, &events));
        if ((events & dashed) == 0) continue;
        int64_t speed;
        check(subpixel_get(game, "ground_speed", &speed));
        printf("Drop Dash on frame %d, at %.2f pixels a frame\n", frame, (double)speed / 256);
    }
    subpixel_destroy(game);
    return 0;
}
