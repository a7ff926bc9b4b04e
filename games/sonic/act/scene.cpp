// What people are shown of an act.
#include "act/objects/left_out.hpp"

namespace subpixel::sonic::act {
namespace {
const World& world_of(const Engine& engine) { return *static_cast<const World*>(engine.world()); }

Sighting sighting_of(const Object& o, int index, const World& world) {
    const Kind& kind = *world.kinds[o.id];
    const World::Entry& entry = world.entries[o.placement];
    const bool is_stranger = kind.id == left_out_id;
    Sighting seen{.slot = first_slot + index,
                  .id = is_stranger ? entry.id : o.id,
                  .name = is_stranger ? stranger_of(entry).name : kind.name,
                  .x = o.x,
                  .y = o.y,
                  .subtype = o.subtype,
                  .flip_x = o.flip_x,
                  .flip_y = o.flip_y};
    if (kind.outline != nullptr) {
        kind.outline(o, seen.outlines);
    } else if (o.role != Role::none) {
        seen.outlines.push_back({o.role, o.role == Role::bubble ? square(o.x, o.y, o.half_height) : o.box()});
    }
    if (o.touch != Touch::none) seen.touch_box = o.touch_box();
    return seen;
}
}  // namespace

std::vector<Omission> omissions(const Engine& engine) {
    std::vector<Omission> omitted;
    for (const World::Entry& entry : world_of(engine).entries) {
        const Stranger stranger = stranger_of(entry);
        if (entry.left_out && !stranger.is_scenery()) omitted.push_back({entry, stranger.name});
    }
    return omitted;
}

bool omits_events(const Engine& engine) {
    const World& world = world_of(engine);
    return (world.zone->whole_acts >> (world.number & 7) & 1) == 0;
}

Scene scene_of(const Engine& engine, const void* state) {
    const World& world = world_of(engine);
    const auto& s = *static_cast<const State*>(state);
    Scene scene{.view = s.camera.view(), .bounds = bounds_of(s, s.limits, world)};
    if (world.has_sidekick) scene.sidekick = s.players[follower];
    for (int index = 0; index < s.slots_used; ++index) {
        const Object& o = s.objects[static_cast<std::size_t>(index)];
        if (o.id == 0) continue;
        if (index + 1 == s.near_left_out) scene.near_left_out = scene.objects.size();
        scene.objects.push_back(sighting_of(o, index, world));
    }
    return scene;
}

std::vector<std::array<int, 2>> rings_in(const Engine& engine, const void* state, const Rect& area) {
    const World& world = world_of(engine);
    const auto& s = *static_cast<const State*>(state);
    std::vector<std::array<int, 2>> rings;
    for (std::size_t index = world.first_ring_from(area.left);
         world.rings[index].x < std::min(area.right, INT16_MAX + 0); ++index) {
        const auto [x, y] = world.rings[index];
        if (y >= area.top && y < area.bottom && (s.rings_taken[index / 8] >> index % 8 & 1) == 0)
            rings.push_back({x, y});
    }
    return rings;
}
}  // namespace subpixel::sonic::act
