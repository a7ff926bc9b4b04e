#include "subpixel/sonic/maps.hpp"
#include "tools/arguments.hpp"

using namespace subpixel;
using namespace subpixel::c;

struct subpixel_sonic_map {
    std::vector<sonic::MapObject> objects;
};

subpixel_status subpixel_sonic_map_load(const char* path, subpixel_sonic_map** map) {
    return hand_over(map,
                     [&] { return subpixel_sonic_map{sonic::read_map(path_from(required(path, "path"))).objects}; });
}

void subpixel_sonic_map_destroy(subpixel_sonic_map* map) { delete map; }

subpixel_status subpixel_sonic_map_objects(const subpixel_sonic_map* map, subpixel_sonic_map_object* objects,
                                           size_t capacity, size_t* needed) {
    return guard([&] {
        std::vector<subpixel_sonic_map_object> all;
        for (const sonic::MapObject& each : required(map, "map")->objects) {
            all.push_back({each.type.c_str(), each.name.c_str(), each.id, each.x, each.y, each.left, each.top,
                           each.width, each.height, each.flip_x, each.flip_y, each.rotation});
        }
        write_array(objects, capacity, needed, all);
    });
}

subpixel_status subpixel_sonic_map_property(const subpixel_sonic_map* map, size_t object, const char* name,
                                            const char** value) {
    return guard([&] {
        const auto& properties = row_at(required(map, "map")->objects, object, "object").properties;
        const auto found = properties.find(required(name, "name"));
        write(value, found != properties.end() ? found->second.c_str() : nullptr, "value");
    });
}
