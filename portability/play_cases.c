/* play_cases FILE: plays what pack_cases wrote, through the C interface alone, and prints the signature of every column
 * of every frame. It stops at the first case that differs. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <subpixel/c/ninja_gaiden.h>
#include <subpixel/subpixel.h>

enum { MOST_TERRAINS = 64, MOST_FIELDS = 256, LONGEST_TEXT = 256, LONGEST_STATE = 1024, LAYERS = 4 };

static const char* unread;
static uint64_t signature = 0xCBF29CE484222325U;
static unsigned long frames;
static subpixel_sonic_level terrains[MOST_TERRAINS];
static subpixel_sonic_layer layers[MOST_TERRAINS][LAYERS];
static size_t terrain_count;

static void require(int condition, const char* problem) {
    if (condition) return;
    fprintf(stderr, "play_cases: %s\n", problem);
    exit(1);
}

static void check(subpixel_status status) { require(status == SUBPIXEL_OK, subpixel_last_error()); }

/* The next part of the file, where it lies: the interface takes unaligned arrays. */
static const void* next_items(size_t item_size, size_t* count) {
    uint32_t size;
    memcpy(&size, unread, sizeof size);
    const char* items = unread + sizeof size;
    unread = items + size;
    *count = size / item_size;
    return items;
}

static const void* next_part(void) {
    size_t size;
    return next_items(1, &size);
}

static int64_t next_number(void) {
    int64_t number;
    memcpy(&number, next_part(), sizeof number);
    return number;
}

/* FNV-1a, as Signature in core/replay.hpp. */
static void sign(int64_t value) {
    for (int shift = 0; shift < 64; shift += 8) {
        signature = (signature ^ ((uint64_t)value >> shift & 0xFF)) * 0x100000001B3U;
    }
}

static void read_terrain(void) {
    require(terrain_count < MOST_TERRAINS, "there are too many terrains");
    subpixel_sonic_layer* own_layers = layers[terrain_count];
    subpixel_sonic_level* level = &terrains[terrain_count++];
    level->columns = (int32_t)next_number();
    level->rows = (int32_t)next_number();
    level->repeats = (int32_t)next_number();
    level->shapes = next_items(sizeof *level->shapes, &level->shape_count);
    for (int i = 0; i < LAYERS; ++i) {
        own_layers[i].cells = next_items(sizeof(subpixel_sonic_cell), &own_layers[i].cell_count);
        own_layers[i].paths = i < LAYERS / 2 ? SUBPIXEL_SONIC_PATH_A : SUBPIXEL_SONIC_PATH_B;
    }
    level->layers = own_layers;
    level->layer_count = LAYERS;
    level->swappers = next_items(sizeof *level->swappers, &level->swapper_count);
    level->springs = next_items(sizeof *level->springs, &level->spring_count);
}

static subpixel_status make_sonic(const char* settings, subpixel_game** game) {
    const char* name = next_part();
    subpixel_sonic_level level = terrains[next_number()];
    memcpy(&level.bounds, next_part(), sizeof level.bounds);
    return subpixel_sonic_create(name, settings, &level, 0, 0, game);
}

static subpixel_status make_tmnt(const char* settings, subpixel_game** game) {
    size_t count;
    const uint16_t* rows = next_items(sizeof *rows, &count);
    return subpixel_tmnt_create(settings, rows, count, 0, 0, game);
}

static subpixel_status make_ninja_gaiden(const char* settings, subpixel_game** game) {
    size_t count;
    const uint8_t* cells = next_items(sizeof *cells, &count);
    return subpixel_ninja_gaiden_create(settings, cells, count, 0, 0, game);
}

static subpixel_status make_puyo(const char* settings, subpixel_game** game) {
    subpixel_puyo_side sides[2] = {{0}};
    const uint32_t seed = (uint32_t)next_number();
    const size_t count = (size_t)next_number();
    for (size_t i = 0; i < count; ++i) {
        sides[i].level = (int32_t)next_number();
        sides[i].pairs = next_items(sizeof(subpixel_puyo_pair), &sides[i].pair_count);
        sides[i].garbage_orders = next_items(SUBPIXEL_PUYO_WIDTH, &sides[i].garbage_order_count);
    }
    return subpixel_puyo_create(settings, seed, sides, count, game);
}

static void sign_field(const subpixel_game* game, size_t index, const subpixel_value_info* field) {
    if (field->kind == SUBPIXEL_TEXT) {
        char text[LONGEST_TEXT];
        check(subpixel_get_text(game, field->name, text, sizeof text, NULL));
        for (const char* letter = text; *letter != '\0'; ++letter) sign(*letter);
    } else {
        int64_t value;
        check(subpixel_get_at(game, index, &value));
        sign(value);
    }
}

/* A saved state is a label, which the new game has already, and then the state's own bytes. */
static void restore_start(subpixel_game* game) {
    static char saved[LONGEST_STATE];
    size_t saved_size;
    size_t size;
    const void* start = next_items(1, &size);
    check(subpixel_save(game, saved, sizeof saved, &saved_size));
    require(size <= saved_size, "a start is of another kind of game");
    memcpy(saved + saved_size - size, start, size);
    check(subpixel_restore(game, saved, saved_size));
}

static void play(subpixel_status (*make)(const char* settings, subpixel_game** game)) {
    subpixel_game* game;
    check(make(next_part(), &game));
    restore_start(game);

    subpixel_game_info info;
    static subpixel_value_info fields[MOST_FIELDS];
    check(subpixel_describe(game, &info));
    require(info.fields <= MOST_FIELDS, "there are too many fields");
    for (size_t i = 0; i < info.fields; ++i) check(subpixel_describe_field(game, i, &fields[i]));

    size_t count;
    const subpixel_input* inputs = next_items(sizeof *inputs, &count);
    for (size_t frame = 0; frame < count; ++frame, ++frames) {
        check(subpixel_run(game, inputs + frame, 1, NULL));
        for (size_t i = 0; i < info.fields; ++i) {
            if (fields[i].traced) sign_field(game, i, &fields[i]);
        }
    }
    subpixel_destroy(game);

    const char* path = next_part();
    if (signature == (uint64_t)next_number()) return;
    fprintf(stderr, "play_cases: %s differs\n", path);
    exit(1);
}

static void resolve_chains(void) {
    size_t count;
    const void* given = next_items(sizeof(subpixel_puyo_board), &count);
    subpixel_puyo_board* boards = malloc(count * sizeof *boards);
    subpixel_puyo_chain* chains = malloc(count * sizeof *chains);
    require(boards != NULL && chains != NULL, "out of memory");
    memcpy(boards, given, count * sizeof *boards);
    check(subpixel_puyo_resolve_batch(boards, count, chains));
    require(memcmp(chains, next_part(), count * sizeof *chains) == 0, "a Puyo chain differs");
    free(chains);
    free(boards);
}

static char* read_file(const char* path) {
    FILE* file = fopen(path, "rb");
    require(file != NULL && fseek(file, 0, SEEK_END) == 0, "cannot open the cases");
    const size_t size = (size_t)ftell(file);
    char* bytes = malloc(size);
    require(bytes != NULL && fseek(file, 0, SEEK_SET) == 0 && fread(bytes, 1, size, file) == size,
            "cannot read the cases");
    fclose(file);
    return bytes;
}

int main(int argc, char** argv) {
    require(argc == 2, "usage: play_cases FILE");
    /* Errors are exceptions inside the library, and each platform has its own way with those. */
    subpixel_game* none;
    require(subpixel_create("no such game", NULL, &none) == SUBPIXEL_ERROR_UNKNOWN, "an error went unreported");

    char* bytes = read_file(argv[1]);
    unread = bytes;
    for (const char* kind = next_part(); strcmp(kind, "end") != 0; kind = next_part()) {
        if (strcmp(kind, "terrain") == 0) read_terrain();
        if (strcmp(kind, "sonic") == 0) play(make_sonic);
        if (strcmp(kind, "tmnt") == 0) play(make_tmnt);
        if (strcmp(kind, "ninja-gaiden") == 0) play(make_ninja_gaiden);
        if (strcmp(kind, "puyo") == 0) play(make_puyo);
        if (strcmp(kind, "chains") == 0) resolve_chains();
    }
    printf("%lu frames, signature %08lx%08lx\n", frames, (unsigned long)(signature >> 32),
           (unsigned long)(signature & 0xFFFFFFFFU));
    free(bytes);
    return 0;
}
