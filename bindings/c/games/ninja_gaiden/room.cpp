#include "handles.hpp"
#include "subpixel/ninja_gaiden/ninja_gaiden.hpp"

using namespace subpixel;
using namespace subpixel::c;

subpixel_status subpixel_ninja_gaiden_create(const char* settings, const uint8_t* cells, size_t cell_count, int32_t x,
                                             int32_t y, subpixel_game** game) {
    return hand_over(game, [&] {
        const RuleSet rules = rules_of("ninja-gaiden", settings);
        ninja_gaiden::Room room;
        check_size("cell_count", cell_count, sizeof room.cells);
        copy_bytes(room.cells.data(), required(cells, "cells"), sizeof room.cells);
        ninja_gaiden::State start;
        set_field(rules.game().field("x"), &start, x);
        set_field(rules.game().field("y"), &start, y);
        return at_start(ninja_gaiden::make_engine(rules, room, start));
    });
}
