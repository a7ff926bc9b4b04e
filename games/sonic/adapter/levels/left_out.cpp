#include "left_out.hpp"

#include "subpixel/core/text.hpp"

namespace subpixel::sonic {
LeftOut::LeftOut(const MapObject& object)
    : x(object.x), y(object.y), name(in_quotes(object.type.empty() ? object.name : object.type)) {
    is_decoration = object.type.empty() && object.name.empty();
    if (is_decoration) name = "untyped object";
}

std::vector<LeftOut> beyond_terrain(const ImportedLevel& level) {
    std::vector<LeftOut> others;
    for (const MapObject& object : level.objects) {
        if (!is_in_terrain(object)) others.emplace_back(object);
    }
    if (!level.act) return others;
    for (const ActObject& object : level.act->objects) {
        if (!is_in_terrain(object, *level.world.terrain)) others.emplace_back(object);
    }
    return others;
}

std::string describe(std::span<const LeftOut> objects) {
    std::map<std::string_view, int> counts;
    for (const LeftOut& object : objects) ++counts[object.name];

    constexpr std::size_t most_listed = 40;
    std::string note = "objects left out: ";
    std::size_t listed = 0;
    for (const auto& [name, count] : counts) {
        if (listed > 0) note += ", ";
        if (listed++ == most_listed) return note + "and " + std::to_string(counts.size() - most_listed) + " more kinds";
        note += std::to_string(count) + " x " + std::string(name);
    }
    return note;
}
}  // namespace subpixel::sonic
