// sdl_game MAP [KEYS]: Sonic 2's movement with the Drop Dash, on a Tiled map, with a bumper of the game's own.
// The arrows move and Space jumps. With KEYS, such as "R*60 RA*20", it plays those and ends.
#include <SDL.h>
#include <subpixel/core/keys.hpp>
#include <subpixel/sonic/genesis.hpp>
#include <subpixel/sonic/maps.hpp>

#include <cstdio>

using namespace subpixel;
using namespace subpixel::sonic;

constexpr int width = 424, height = 240, zoom = 3;
constexpr SDL_Point spawn{128, 332};
constexpr SDL_Rect bumper{880, 360, 24, 24};
constexpr genesis::Rules rules = [] {
    genesis::Rules changed = genesis::sonic2_rules;
    changed.drop_dash = true;
    return changed;
}();

Pad read_keyboard() {
    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    const auto held = [&](SDL_Scancode key, Pad pad) { return keys[key] != 0 ? pad : Pad{}; };
    return held(SDL_SCANCODE_LEFT, button::left) | held(SDL_SCANCODE_RIGHT, button::right) |
           held(SDL_SCANCODE_UP, button::up) | held(SDL_SCANCODE_DOWN, button::down) |
           held(SDL_SCANCODE_SPACE, button::a);
}

SDL_Rect box_of(const genesis::State& player) {
    const auto [x_radius, y_radius] = genesis::radii(player, rules);
    return {player.x - x_radius, player.y - y_radius, 2 * x_radius + 1, 2 * y_radius + 1};
}

/// The library moves the player, and then the game's own objects have their say.
void update(genesis::State& player, Pad pad, const World& world) {
    const Events events = genesis::step(player, pad, rules, world);
    if (events.any(event::drop_dashed)) std::puts("Drop Dash!");
    if (events.any(player_lost)) player = genesis::start_at(spawn.x, spawn.y);

    const SDL_Rect box = box_of(player);
    if (SDL_HasIntersection(&box, &bumper) == SDL_TRUE) genesis::launch(player, player.x_vel, -0x700);
}

void draw(SDL_Renderer* renderer, const genesis::State& player, const Terrain& terrain) {
    const SDL_Point camera{player.x - width / 2, player.y - height / 2};
    const auto fill = [&](SDL_Rect box, SDL_Color colour) {
        box.x -= camera.x;
        box.y -= camera.y;
        SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, SDL_ALPHA_OPAQUE);
        SDL_RenderFillRect(renderer, &box);
    };
    fill({camera.x, camera.y, width, height}, {24, 28, 48, 0});
    const int plane = Terrain::plane(player.path_b, Solid::top);
    for (int x = camera.x; x < camera.x + width; ++x) {
        for (int y = camera.y; y < camera.y + height; ++y) {
            const int top = y;
            while (y < camera.y + height && terrain.is_solid(plane, x, y)) ++y;
            if (y > top) fill({x, top, 1, y - top}, {72, 160, 88, 0});
        }
    }
    for (const Spring& spring : terrain.springs()) fill({spring.x - 8, spring.y - 8, 16, 16}, {240, 208, 64, 0});
    fill(bumper, {240, 96, 128, 0});
    fill(box_of(player), player.drop_dash ? SDL_Color{255, 255, 255, 0} : SDL_Color{64, 128, 255, 0});
    SDL_RenderPresent(renderer);
}

int main(int argc, char** argv) try {
    if (argc < 2) throw std::runtime_error("usage: sdl_game MAP [KEYS]");
    const World world(read_terrain(argv[1]));
    const std::vector<Input> script = parse_keys(argc > 2 ? argv[2] : "");

    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (SDL_CreateWindowAndRenderer(width * zoom, height * zoom, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0) {
        throw std::runtime_error(SDL_GetError());
    }
    SDL_RenderSetLogicalSize(renderer, width, height);

    genesis::State player = genesis::start_at(spawn.x, spawn.y);
    const Uint64 began = SDL_GetTicks64();
    std::size_t frame = 0;
    while (!SDL_QuitRequested() && (script.empty() || frame < script.size())) {
        SDL_FlushEvents(SDL_KEYDOWN, SDL_LASTEVENT);
        // The mechanics take 60 steps a second, whatever the screen does.
        for (const Uint64 due = (SDL_GetTicks64() - began) * 60 / 1000; frame < due; ++frame) {
            update(player, frame < script.size() ? script[frame].pads[0] : read_keyboard(), world);
        }
        draw(renderer, player, *world.terrain);
        SDL_Delay(4);
    }
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
