#include "requests.hpp"
#include "subpixel/formats/inputs.hpp"

using namespace subpixel;
using namespace subpixel::c;

namespace {
subpixel_game game_of(Scenario scenario) {
    subpixel_game game = at_start(scenario.engine);
    game.scenario = std::make_shared<Scenario>(std::move(scenario));
    return game;
}
}  // namespace

subpixel_status subpixel_load(const char* path, const char* settings, subpixel_game** game) {
    return hand_over(game, [&] { return game_of(load_scenario(path_from(path, "path"), overrides_of(settings))); });
}

subpixel_status subpixel_load_text(const char* toml, const char* folder, const char* settings, subpixel_game** game) {
    return hand_over(game, [&] {
        const std::string name = "the scenario";
        Node document = Node::parse(required(toml, "toml"), name);
        const Path path = optional_path(folder).value_or(Path()) / name;
        return game_of(make_scenario(std::move(document), path, overrides_of(settings)));
    });
}

subpixel_status subpixel_load_inputs(const subpixel_game* game, const char* path, subpixel_input* inputs,
                                     size_t capacity, size_t* needed) {
    return guard([&] {
        std::vector<std::string> notes;
        const InputOptions options{.game = &engine_of(game).game()};
        write_array(inputs, capacity, needed, to_c(read_inputs(path_from(path, "path"), options, notes)));
    });
}
