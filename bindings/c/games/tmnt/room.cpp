#include "handles.hpp"
#include "subpixel/tmnt/tmnt.hpp"

using namespace subpixel;
using namespace subpixel::c;

subpixel_status subpixel_tmnt_create(const char* settings, const uint16_t* rows, size_t row_count, int32_t x, int32_t y,
                                     subpixel_game** game) {
    return hand_over(game, [&] {
        const RuleSet rules = rules_of("tmnt", settings);
        tmnt::Room room;
        check_size("row_count", row_count, room.solid.size());
        copy_bytes(room.solid.data(), required(rows, "rows"), sizeof room.solid);
        tmnt::State start;
        set_field(rules.game().field("x"), &start, x);
        set_field(rules.game().field("y"), &start, y);
        return at_start(tmnt::make_engine(rules, room, start));
    });
}
