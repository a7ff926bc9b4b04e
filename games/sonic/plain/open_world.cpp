#include "subpixel/sonic/open_world.hpp"

#include <cstring>

#include "plain/either_engine.hpp"
#include "plain/step.hpp"
#include "subpixel/core/error.hpp"

namespace subpixel::sonic {
namespace {
const plain::World& opened_world(const Engine& engine) {
    if (!is_world_open(engine)) throw Error("the game's world is not open; open it first");
    return *plain::world_of(engine);
}

template <class Family>
plain::Head<typename Family::Contact>& head_of(Family /*family*/, void* state) {
    return *static_cast<plain::Head<typename Family::Contact>*>(state);
}

/// The player of a state that had nothing else, in the start of one among plain objects.
Snapshot widened(const Engine& engine, const Snapshot& narrow) {
    Snapshot state = engine.start();
    plain::in_engine_of(engine.game(), [&]<class Family>(Family family) {
        auto& head = head_of(family, state.data());
        std::memcpy(&head.player, narrow.data(), sizeof head.player);
        // What follows a Genesis player is what the springs remember, and they are now the only objects.
        if (narrow.size() > sizeof head.player)
            std::memcpy(&head.memories, &narrow[sizeof head.player], sizeof head.memories);
        head.camera =
            Family::camera_for(head.player, engine.rules().as<typename Family::Alone::Rules>(), opened_world(engine));
    });
    return state;
}
}  // namespace

std::shared_ptr<const Engine> open_world(const Engine& engine, Snapshot& state) {
    const GameInfo& game = engine.game();
    const plain::World* among_objects = plain::world_of(engine);
    if (among_objects == nullptr && (!plain::is_sonic(game) || game.extends != nullptr)) {
        throw Error("only a Sonic game on a level with plain objects, or none, can take objects of yours");
    }
    const auto world = among_objects != nullptr
                           ? std::make_shared<plain::World>(*among_objects)
                           : std::make_shared<plain::World>(game, *static_cast<const World*>(engine.world()),
                                                            std::span<const plain::Object>());
    world->terrain = world->own_terrain = world->terrain->copy();
    std::shared_ptr<const Engine> opened = plain::engine_in(engine.rules(), world, engine.start().data());
    if (among_objects == nullptr) state = widened(*opened, state);
    return opened;
}

bool is_world_open(const Engine& engine) {
    const plain::World* world = plain::world_of(engine);
    return world != nullptr && world->own_terrain != nullptr;
}

Terrain& terrain_to_change(const Engine& engine) { return *opened_world(engine).own_terrain; }

void set_bounds(const Engine& engine, const Bounds& bounds) {
    // `open_world` made it, and not as a constant.
    auto& world = const_cast<plain::World&>(opened_world(engine));
    World changed = world;
    static_cast<Bounds&>(changed) = bounds;
    plain::is_mania(engine.game()) ? mania::check(changed) : check_bounds(changed);
    static_cast<Bounds&>(world) = bounds;
}

OpenFrames::OpenFrames(std::shared_ptr<const Engine> engine, void* state) : engine_(std::move(engine)), state_(state) {
    opened_world(*engine_);
    plain::in_engine_of(engine_->game(), [&]<class Family>(Family /*family*/) {
        rules_ = engine_->rules().as<typename Family::Alone::Rules>();
    });
}

void OpenFrames::begin_frame(Pad pad) {
    if (is_open()) throw Error("a frame is open already; end it first");
    plain::in_engine_of(engine_->game(), [&]<class Family>(Family family) {
        contact_ = plain::open_frame(head_of(family, state_), pad, std::get<typename Family::Alone::Rules>(rules_),
                                     opened_world(*engine_));
    });
}

OpenFrames::AnyContact& OpenFrames::contact() {
    if (!contact_) throw Error("no frame is open; begin one first");
    return *contact_;
}

void OpenFrames::respawn(int x, int y) {
    plain::in_engine_of(engine_->game(), [&]<class Family>(Family family) {
        std::get<typename Family::Contact>(contact()).respawn(x, y);
        auto& head = head_of(family, state_);
        head.camera =
            Family::camera_for(head.player, std::get<typename Family::Alone::Rules>(rules_), opened_world(*engine_));
    });
}

Events OpenFrames::end_frame() {
    const Events events = plain::in_engine_of(engine_->game(), [&]<class Family>(Family family) {
        return std::get<typename Family::Contact>(contact()).end_frame(head_of(family, state_).camera);
    });
    contact_.reset();
    return events;
}
}  // namespace subpixel::sonic
