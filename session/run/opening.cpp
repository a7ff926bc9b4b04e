#include "subpixel/session/opening.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "subpixel/core/text.hpp"

namespace subpixel {
bool opens_as_run(const Path& path) { return extension_of(path) == ".toml" || is_map(path); }

Overrides wanted_by(const Path& path, const Overrides& own) {
    return !is_map(path) && has_real_act(Node::load(path)) ? own : Overrides{};
}

OpenedRun open_run(const Path& path, Overrides overrides, const InputRequest& input) {
    try {
        return {open_session(load_scenario(path, overrides), input)};
    } catch (const SolidLayersUnknown& refusal) {
        overrides.solid = refusal.suggestion;
    }
    Scenario scenario = load_scenario(path, overrides);
    scenario.notes.insert(scenario.notes.begin(),
                          fmt::format("Nothing says which of the map's layers are solid, so this is a guess: {}. "
                                      "Tick the right ones in the View panel.",
                                      fmt::join(overrides.solid, ", ")));
    return {open_session(std::move(scenario), input), true};
}

Scenario with_layer_flipped(const Scenario& scenario, std::size_t index) {
    const std::vector<LayerChoice> layers = scenario.stage->layers();
    const LayerChoice& flipped = layers.at(index);
    Overrides overrides = scenario.overrides;
    overrides.solid.clear();
    for (const LayerChoice& layer : layers) {
        // A scenario names its layers, so those that share a name go together.
        if (layer.name == flipped.name ? !flipped.solid : layer.solid) overrides.solid.push_back(layer.name);
    }
    if (overrides.solid.empty()) throw Error("at least one layer must be solid; tick another first");
    return load_scenario(scenario.path, overrides);
}

bool has_camera(const GameInfo& game) {
    const std::span<const GameInfo* const> larger = game.base().extensions;
    return std::any_of(larger.begin(), larger.end(), [](const GameInfo* one) { return one->find_field("camera_x"); });
}

Scenario with_camera(const Scenario& scenario) {
    Overrides overrides = scenario.overrides;
    overrides.fields.emplace_back("camera_x");
    return load_scenario(scenario.path, overrides);
}

std::uint32_t overlay_bits(const Adapter& adapter, std::span<const std::string> names) {
    std::uint32_t bits = 0;
    for (const std::string& name : names) {
        if (name == "all") return ~0U;
        const auto overlay =
            std::find_if(adapter.overlays.begin(), adapter.overlays.end(),
                         [&](std::string_view known) { return plain_name(known) == plain_name(name); });
        if (overlay == adapter.overlays.end()) throw Error(unknown_name("overlay", name, adapter.overlays));
        bits |= 1U << (overlay - adapter.overlays.begin());
    }
    return bits;
}

std::uint32_t usual_overlays(const Adapter& adapter) {
    std::uint32_t bits = 0;
    for (std::size_t index = 0; index < adapter.overlays.size(); ++index) {
        const std::string name = plain_name(adapter.overlays[index]);
        if (name == "collision" || name == "landing") bits |= 1U << index;
    }
    return bits;
}
}  // namespace subpixel
