#include "handles.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/formats/inputs.hpp"
#include "subpixel/jobs/scenario.hpp"

using namespace subpixel;
using namespace subpixel::c;

namespace {
Overrides overrides_of(const char* settings) { return {.settings = split_keys(optional_text(settings))}; }
}  // namespace

subpixel_status subpixel_load(const char* path, const char* settings, subpixel_game** game) {
    return hand_over(game,
                     [&] { return at_start(load_scenario(required(path, "path"), overrides_of(settings)).engine); });
}

subpixel_status subpixel_load_text(const char* toml, const char* folder, const char* settings, subpixel_game** game) {
    return hand_over(game, [&] {
        const std::string name = "the scenario";
        Node document = Node::parse(required(toml, "toml"), name);
        const Path path = Path(optional_text(folder)) / name;
        return at_start(make_scenario(std::move(document), path, overrides_of(settings)).engine);
    });
}

subpixel_status subpixel_load_inputs(const subpixel_game* game, const char* path, subpixel_input* inputs,
                                     size_t capacity, size_t* needed) {
    return guard([&] {
        std::vector<std::string> notes;
        const InputOptions options{.game = &engine_of(game).game()};
        write_array(inputs, capacity, needed, to_c(read_inputs(required(path, "path"), options, notes)));
    });
}
