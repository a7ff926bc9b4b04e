#include "act/world.hpp"

#include "subpixel/core/error.hpp"

namespace subpixel::sonic::act {
namespace {
constexpr Zone plain_zone{};

void refuse_over(std::size_t count, int limit, const char* what) {
    if (count <= static_cast<std::size_t>(limit)) return;
    throw Error("an act has room for " + std::to_string(limit) + " " + what + ", and this one has " +
                std::to_string(count));
}

void check_place(int x, int y, const char* what) {
    if (x >= 0 && x < INT16_MAX && y == word(y)) return;
    throw Error(std::string(what) + " at (" + std::to_string(x) + ", " + std::to_string(y) +
                ") is out of an act's range, which starts at x = 0");
}

template <class Visit>
void for_each_kind(Visit visit) {
    for (const Kind& kind : common_kinds()) visit(kind);
    for (const Zone* zone : zones()) {
        for (const Kind& kind : zone->kinds) visit(kind);
    }
}
}  // namespace

std::optional<int> id_of(std::string_view type) {
    std::optional<int> id;
    for_each_kind([&](const Kind& kind) {
        if (kind.name == type) id = kind.id;
    });
    return id;
}

bool has_signpost(std::string_view zone, int number) {
    return zone == "mtz" ? number < 3 : number == 1 && zone != "scz" && zone != "wfz" && zone != "dez";
}

World::World(Plan plan)
    : sonic::World(std::move(plan.world)),
      zone_name(std::move(plan.zone)),
      zone(&plain_zone),
      number(plan.number),
      has_sidekick(plan.sidekick && zone_name != "scz" && zone_name != "wfz" && zone_name != "dez"),
      signpost_lock(plan.signpost_lock),
      title_card(plan.title_card),
      played(std::move(plan.played)),
      object_terrain(plan.object_terrain ? std::move(plan.object_terrain) : terrain) {
    if (scroll_x != 0) throw Error("an act moves its own bounds; remove scroll_x");
    if (left < 0) throw Error("an act cannot reach left of x = 0; set left = 0 under [world]");
    for (const Zone* known : zones()) {
        if (known->name == zone_name) zone = known;
    }
    reads = zone->reads;
    if (water_y) reads |= reads::random | reads::level_frame;
    if (has_sidekick) reads |= reads::level_frame | reads::pad;
    list_kinds();
    list_objects(std::move(plan.objects));
    list_rings(std::move(plan.rings));
}

void World::list_kinds() {
    for_each_kind([&](const Kind& kind) { kinds[kind.id] = &kind; });
    for (std::size_t id = 0; id < kinds.size(); ++id) {
        if (kinds[id] == nullptr) kinds[id] = kinds[left_out_id];
        steps[id] = kinds[id]->step;
    }
}

void World::list_objects(std::vector<Placement> placements) {
    refuse_over(placements.size(), most_objects, "objects");
    std::stable_sort(placements.begin(), placements.end(), [](const auto& a, const auto& b) { return a.x < b.x; });
    entries.emplace_back();
    int marks = 0;
    for (const Placement& placement : placements) {
        check_place(placement.x, placement.y, "an object");
        const Kind& kind = *kinds[byte(placement.id)];
        const bool left_out = kind.id == left_out_id || (kind.models != nullptr && !kind.models(*this, placement));
        entries.push_back({placement, placement.remember ? ++marks : 0, left_out});
        if (!left_out) reads |= kind.reads;
    }
    refuse_over(static_cast<std::size_t>(marks), most_remembered_objects, "remembered objects");
}

void World::list_rings(std::vector<std::array<int, 2>> places) {
    refuse_over(places.size(), most_placed_rings, "rings");
    std::sort(places.begin(), places.end());
    for (const auto [x, y] : places) {
        check_place(x, y, "a ring");
        rings.push_back({word(x), word(y)});
    }
    rings.push_back({INT16_MAX, 0});
    std::uint16_t first = 0;
    for (int x = 0; x <= INT16_MAX; x += ring_strip_width) {
        while (rings[first].x < x) ++first;
        ring_strips.push_back(first);
    }
}
}  // namespace subpixel::sonic::act
