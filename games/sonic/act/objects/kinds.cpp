#include "act/objects/breath.hpp"
#include "act/objects/capsule.hpp"
#include "act/objects/checkpoint.hpp"
#include "act/objects/dust.hpp"
#include "act/objects/invisible_block.hpp"
#include "act/objects/left_out.hpp"
#include "act/objects/lost_ring.hpp"
#include "act/objects/monitor.hpp"
#include "act/objects/path_swapper.hpp"
#include "act/objects/platform.hpp"
#include "act/objects/projectile.hpp"
#include "act/objects/signpost.hpp"
#include "act/objects/spikes.hpp"
#include "act/objects/spring.hpp"

namespace subpixel::sonic::act {
std::span<const Kind> common_kinds() {
    static constexpr std::array kinds{animal,       boss_explosion,  breath,   capsule,    checkpoint, dust,
                                      explosion,    invisible_block, left_out, lost_ring,  monitor,    monitor_icon,
                                      path_swapper, platform,        points,   projectile, results,    scenery,
                                      signpost,     sparkle,         spikes,   spring};
    return kinds;
}
}  // namespace subpixel::sonic::act
