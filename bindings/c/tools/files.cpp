#include "subpixel/commands/by_name.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/formats/inputs.hpp"
#include "tools/arguments.hpp"

using namespace subpixel;
using namespace subpixel::c;

namespace {
subpixel_game game_of(Scenario scenario) {
    subpixel_game game = at_start(scenario.engine);
    game.scenario = std::make_shared<Scenario>(std::move(scenario));
    return game;
}

Overrides overrides_of(const char* settings) { return {.settings = split_keys(optional_text(settings))}; }
}  // namespace

subpixel_status subpixel_load(const char* path, const char* settings, subpixel_game** game) {
    return hand_over(game,
                     [&] { return game_of(load_scenario(path_from(required(path, "path")), overrides_of(settings))); });
}

subpixel_status subpixel_load_with(const char* path, const char* options, const subpixel_control* control,
                                   subpixel_game** game) {
    return hand_over(game, [&] {
        const Callbacks callbacks(control);
        const Overrides overrides = commands::overrides_from_json(optional_text(options));
        Scenario scenario = load_scenario(path_from(required(path, "path")), overrides);
        callbacks.notes(scenario.notes);
        return game_of(std::move(scenario));
    });
}

subpixel_status subpixel_load_text(const char* toml, const char* folder, const char* settings, subpixel_game** game) {
    return hand_over(game, [&] {
        const std::string name = "the scenario";
        Node document = Node::parse(required(toml, "toml"), name);
        const Path path = path_from(optional_text(folder)) / name;
        return game_of(make_scenario(std::move(document), path, overrides_of(settings)));
    });
}

subpixel_status subpixel_load_inputs(const subpixel_game* game, const char* path, subpixel_input* inputs,
                                     size_t capacity, size_t* needed) {
    return guard([&] {
        std::vector<std::string> notes;
        const InputOptions options{.game = &engine_of(game).game()};
        write_array(inputs, capacity, needed, to_c(read_inputs(path_from(required(path, "path")), options, notes)));
    });
}
