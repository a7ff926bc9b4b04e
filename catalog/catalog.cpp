#include "subpixel/catalog/catalog.hpp"

#include "games.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
std::span<const Adapter> catalog() {
    static const std::vector<Adapter> all = [] {
        std::vector<Adapter> adapters;
        for (const auto make : adapter_makers) {
            for (Adapter& adapter : make()) adapters.push_back(std::move(adapter));
        }
        return adapters;
    }();
    return all;
}

const Adapter& find_game(std::string_view name) {
    std::vector<std::string_view> known;
    for (const Adapter& adapter : catalog()) {
        if (plain_name(adapter.game->name) == plain_name(name)) return adapter;
        known.push_back(adapter.game->name);
    }
    throw Error(unknown_name("game", name, known));
}
}  // namespace subpixel
