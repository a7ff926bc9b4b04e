// The game itself. It decides what its objects are and how they move, and the library does all that they do to Sonic.
#pragma once
#include <subpixel/sonic/genesis.hpp>
#include <subpixel/sonic/mania.hpp>
#include <subpixel/sonic/maps.hpp>

#include <algorithm>
#include <cstdio>

using namespace subpixel;
using namespace subpixel::sonic;

// For Sonic 2's movement, write `genesis` and `genesis::sonic2_rules`. Nothing else changes.
namespace engine = mania;
inline constexpr engine::Rules rules = mania::stock_rules;

// A map's other objects, such as its decorations, are left alone.
inline constexpr std::array kinds{"box", "platform", "enemy", "ring", "spring", "checkpoint"};

struct Thing {
    std::string type;
    Body body;
    std::int32_t dx = 0;  // In 1/65536 pixel a frame.
    std::int32_t dy = 0;
    int frames = 0;  // Before it turns back.
    Memory memory{};
    bool used = false;
};

class Game {
public:
    explicit Game(const Map& map) : world(map.terrain), restart_(map.start) {
        for (const MapObject& object : map.objects) {
            if (object.type == "water") {
                world.water_y = object.top;
            } else if (std::ranges::count(kinds, object.type) > 0) {
                things.push_back(thing_of(object));
            }
        }
        player = engine::start_at(restart_[0], restart_[1]);
        camera = engine::camera_on(player, world);
    }

    void play_frame(Pad pad) {
        // Sonic moves, and meets the water and the map's springs. Then each thing has its turn.
        engine::Contact sonic = engine::begin_frame(player, pad, rules, world);
        for (Thing& thing : things) {
            if (!thing.used) run(thing, sonic);
        }
        if (frames_dead_ > 90) {
            sonic.respawn(restart_[0], restart_[1]);
            camera = engine::camera_on(player, world);
        }
        const Events events = sonic.end_frame(camera);

        frames_dead_ = events.any(player_lost) ? frames_dead_ + 1 : 0;
        ++frame_;
        if (events.any(event::drop_dashed)) std::puts("Drop Dash!");
        if (events.any(event::enemy_destroyed)) std::puts("Pop!");
    }

    World world;
    std::vector<Thing> things;
    engine::State player;
    engine::Camera camera;

private:
    static Thing thing_of(const MapObject& object) {
        const auto speed = [&](const char* name) {
            return static_cast<std::int32_t>(object.number(name).value_or(0) * Body::pixel);
        };
        const Body body = object.width == 0 || object.height == 0
                              ? Body(object.x - 8, object.y - 8, 16, 16)
                              : Body(object.left, object.top, object.width, object.height);
        return {object.type, body, speed("dx"), speed("dy"), static_cast<int>(object.number("frames").value_or(0))};
    }

    void run(Thing& thing, engine::Contact& sonic) {
        if (thing.type == "box") {
            sonic.box(thing.body, thing.memory);
        } else if (thing.type == "platform") {
            const int way = thing.frames > 0 && frame_ / thing.frames % 2 == 1 ? -1 : 1;
            thing.body.move_finely(way * thing.dx, way * thing.dy);
            sonic.platform(thing.body, thing.memory);
        } else if (thing.type == "enemy") {
            run_badnik(thing, sonic);
        } else if (thing.type == "ring") {
            thing.used = sonic.ring(thing.body.x(), thing.body.y());
        } else if (thing.type == "checkpoint" && sonic.touches(thing.body)) {
            thing.used = true;
            restart_ = {thing.body.x(), thing.body.top()};
            std::printf("Checkpoint! Rings: %d\n", sonic.rings());
        }
    }

    // It walks along the ground, and turns where that is no longer level.
    void run_badnik(Thing& badnik, engine::Contact& sonic) {
        const Rect rect = badnik.body.rect();
        const auto floor =
            engine::probe(world, badnik.dx < 0 ? rect.left : rect.right, rect.bottom - 1, Direction::down);
        if (!floor || floor->distance != 0) badnik.dx = -badnik.dx;
        badnik.body.move_finely(badnik.dx, 0);

        if (!sonic.touches(badnik.body)) return;
        badnik.used = sonic.is_attacking();
        if (badnik.used) {
            sonic.rebound(badnik.body);
        } else {
            sonic.hurt(badnik.body);
        }
    }

    std::array<int, 2> restart_;
    int frame_ = 0;
    int frames_dead_ = 0;
};
