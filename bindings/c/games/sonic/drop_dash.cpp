#include "subpixel/sonic/drop_dash.hpp"

#include "boundary.hpp"
#include "subpixel/core/domain.hpp"

using namespace subpixel;
using namespace subpixel::c;

static_assert(sonic::jump_ability::ready == SUBPIXEL_DROP_DASH_READY);
static_assert(sonic::drop_dash_charge_frames == SUBPIXEL_DROP_DASH_FRAMES);

subpixel_status subpixel_drop_dash_charge(uint8_t* counter, int32_t jump_pressed, int32_t jump_held, int32_t frames,
                                          int32_t* charged) {
    return guard([&] {
        required(counter, "counter");
        required(charged, "charged");
        range(1, UINT8_MAX - sonic::jump_ability::charging).check("frames", frames);
        write_if_wanted(charged, sonic::charge_drop_dash(*counter, jump_pressed != 0, jump_held != 0, frames));
    });
}

subpixel_status subpixel_drop_dash_launch(subpixel_drop_dash_landing* landing, int32_t base, int32_t cap) {
    return guard([&] {
        subpixel_drop_dash_landing player = read(landing, "landing");
        const sonic::DropDashLaunch dash =
            sonic::launch_drop_dash({player.ground_speed, player.x_vel, player.angle, player.facing_left != 0,
                                     player.left_held != 0, player.right_held != 0},
                                    {base, cap});
        player.ground_speed = dash.ground_speed;
        player.facing_left = dash.facing_left;
        write_if_wanted(landing, player);
    });
}
