// sdl_game MAP [KEYS]: a small whole game on a Tiled map. This file has its window, keyboard and pictures.
// The arrows move and Space jumps. With KEYS, such as "R*60 RA*20", it plays those and ends.
#include <SDL.h>
#include <subpixel/core/keys.hpp>

#include <cmath>
#include <numbers>

#include "game.hpp"

constexpr int zoom = 3;

Pad read_keyboard() {
    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    const auto held = [&](SDL_Scancode key, Pad pad) { return keys[key] != 0 ? pad : Pad{}; };
    return held(SDL_SCANCODE_LEFT, button::left) | held(SDL_SCANCODE_RIGHT, button::right) |
           held(SDL_SCANCODE_UP, button::up) | held(SDL_SCANCODE_DOWN, button::down) |
           held(SDL_SCANCODE_SPACE, button::a);
}

struct Canvas {
    SDL_Renderer* renderer;
    Rect view;

    void fill(const Rect& rect, SDL_Color colour) const {
        const SDL_Rect box{rect.left - view.left, rect.top - view.top, rect.right - rect.left, rect.bottom - rect.top};
        SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderFillRect(renderer, &box);
    }

    void dot(int x, int y, int radius, SDL_Color colour) const {
        for (int row = -radius; row < radius; ++row) {
            const auto half = static_cast<int>(std::lround(std::sqrt(radius * radius - (row + 0.5) * (row + 0.5))));
            fill({x - half, y + row, x + half, y + row + 1}, colour);
        }
    }
};

constexpr SDL_Color sky{24, 28, 48, 255}, grass{72, 160, 88, 255}, water{64, 160, 255, 80}, wood{168, 116, 64, 255};
constexpr SDL_Color gold{240, 208, 64, 255}, red{240, 80, 96, 255}, blue{64, 128, 255, 255}, white{255, 255, 255, 255};

void draw_terrain(const Canvas& canvas, const Terrain& terrain, bool path_b) {
    const int plane = Terrain::plane(path_b, Solid::top);
    for (int x = canvas.view.left; x < canvas.view.right; ++x) {
        for (int y = canvas.view.top; y < canvas.view.bottom; ++y) {
            const int top = y;
            while (y < canvas.view.bottom && terrain.is_solid(plane, x, y)) ++y;
            if (y > top) canvas.fill({x, top, x + 1, y}, grass);
        }
    }
}

void draw_thing(const Canvas& canvas, const Thing& thing) {
    const Body& body = thing.body;
    if (thing.type == "checkpoint") {
        canvas.fill({body.x() - 1, body.top(), body.x() + 1, body.rect().bottom}, white);
        canvas.dot(body.x(), body.top(), 6, thing.used ? red : blue);
    } else if (thing.type == "ring" && !thing.used) {
        canvas.dot(body.x(), body.y(), 7, gold);
        canvas.dot(body.x(), body.y(), 4, sky);
    } else if (!thing.used) {
        canvas.fill(body.rect(), thing.type == "enemy" ? red : thing.type == "spring" ? gold : wood);
    }
}

// A game with sprites would pick one by `pose.name` and `pose.frame`. This one makes him of dots.
void draw_sonic(const Canvas& canvas, const Pose& pose) {
    if (!pose.visible) return;
    const Rect& box = pose.hitbox;
    const int height = (box.bottom - box.top) / 2;
    const double turn = pose.rotation * std::numbers::pi / 256;
    const auto part = [&](double ahead, double below, int radius, SDL_Color colour) {
        const double right = pose.facing_left ? -ahead : ahead;
        canvas.dot((box.left + box.right) / 2 + static_cast<int>(right * std::cos(turn) - below * std::sin(turn)),
                   box.top + height + static_cast<int>(right * std::sin(turn) + below * std::cos(turn)), radius,
                   colour);
    };
    const double cycle = pose.frame * std::numbers::pi / 4;
    if (pose.name == "ball" || pose.name == "spindash" || pose.name == "drop_dash") {
        part(0, height - 14, 14, pose.name == "ball" ? blue : white);
        part(8 * std::cos(cycle), height - 14 + 8 * std::sin(cycle), 3, sky);
        return;
    }
    part(0, height - 14, 8, blue);
    part(pose.name == "push" ? 5 : 1, 9 - height, 9, pose.name == "hurt" || pose.name == "die" ? red : blue);
    part(6, 8 - height, 3, white);
    for (const int leg : {-1, 1}) part(leg * 7 * std::cos(cycle), height - 4, 4, white);
}

void draw(SDL_Renderer* renderer, const Game& game) {
    const Canvas canvas{renderer, game.camera.view()};
    const Rect& view = canvas.view;
    canvas.fill(view, sky);
    draw_terrain(canvas, *game.world.terrain, game.player.path_b);
    for (const Thing& thing : game.things) draw_thing(canvas, thing);
    draw_sonic(canvas, pose_of(game.player, rules));
    if (game.world.water_y) canvas.fill({view.left, *game.world.water_y, view.right, game.world.bottom}, water);
    for (int ring = 0; ring < game.player.rings; ++ring) canvas.dot(view.left + 10 + 8 * ring, view.top + 10, 3, gold);
    SDL_RenderPresent(renderer);
}

int main(int argc, char** argv) try {
    if (argc < 2) throw std::runtime_error("usage: sdl_game MAP [KEYS]");
    Game game(read_map(argv[1]));
    const std::vector<Input> script = parse_keys(argc > 2 ? argv[2] : "");

    const int width = game.camera.view().right - game.camera.view().left;
    const int height = game.camera.view().bottom - game.camera.view().top;
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (SDL_CreateWindowAndRenderer(width * zoom, height * zoom, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0) {
        throw std::runtime_error(SDL_GetError());
    }
    SDL_RenderSetLogicalSize(renderer, width, height);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);

    const Uint64 began = SDL_GetTicks64();
    std::size_t frame = 0;
    while (!SDL_QuitRequested() && (script.empty() || frame < script.size())) {
        SDL_FlushEvents(SDL_KEYDOWN, SDL_LASTEVENT);
        // The mechanics take 60 steps a second, whatever the screen does.
        for (const Uint64 due = (SDL_GetTicks64() - began) * 60 / 1000; frame < due; ++frame) {
            game.play_frame(frame < script.size() ? script[frame].pads[0] : read_keyboard());
        }
        draw(renderer, game);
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
