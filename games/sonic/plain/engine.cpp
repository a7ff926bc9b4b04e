#include "plain/either_engine.hpp"
#include "plain/game.hpp"
#include "subpixel/core/error.hpp"

namespace subpixel::sonic::plain {
namespace {
template <class Family, std::size_t Bytes = 8>
std::shared_ptr<const Engine> smallest_engine(const RuleSet& rules, const std::shared_ptr<const World>& world,
                                              const void* draft) {
    constexpr std::size_t most_bytes = most_rings_and_enemies / 8;
    if constexpr (Bytes < most_bytes) {
        if (world->can_go_count > 8 * Bytes)
            return smallest_engine<Family, std::min(8 * Bytes, most_bytes)>(rules, world, draft);
    }
    using Game = Mechanics<Family, Bytes>;
    const typename Game::State start{{.player = *static_cast<const typename Game::Alone::State*>(draft)}};
    return std::make_shared<EngineFor<Game>>(rules, world, start);
}

/// Calls `read` with a state's head, as its own type.
template <class Read>
auto with_head(const Engine& engine, const void* state, Read read) {
    return in_engine_of(engine.game(), [&]<class Family>(Family /*family*/) {
        return read(*static_cast<const Head<typename Family::Contact>*>(state));
    });
}
}  // namespace

std::shared_ptr<const Engine> engine_in(const RuleSet& rules, const std::shared_ptr<const World>& world,
                                        const void* draft) {
    return in_engine_of(rules.game(),
                        [&]<class Family>(Family /*family*/) { return smallest_engine<Family>(rules, world, draft); });
}

std::shared_ptr<const Engine> make_engine(const RuleSet& rules, const sonic::World& world,
                                          std::span<const Object> objects, const mania::State& draft) {
    if (!is_mania(rules.game())) throw Error("these are not the rules of mania");
    return engine_in(rules, std::make_shared<World>(rules.game(), world, objects), &draft);
}

std::shared_ptr<const Engine> make_engine(const RuleSet& rules, const sonic::World& world,
                                          std::span<const Object> objects, const genesis::Player& draft) {
    if (!is_sonic(rules.game()) || is_mania(rules.game()))
        throw Error("these are not the rules of a Sonic game on the Genesis");
    return engine_in(rules, std::make_shared<World>(rules.game(), world, objects), &draft);
}

std::vector<Sighting> objects_in(const Engine& engine, const void* state, const Rect& area) {
    const World* world = world_of(engine);
    if (world == nullptr) return {};
    return with_head(engine, state, [&](const auto& head) {
        const std::uint8_t* gone = static_cast<const std::uint8_t*>(state) + sizeof head;
        std::vector<Sighting> seen;
        for (std::size_t index = 0; index < world->pieces.size(); ++index) {
            if (!world->reaches[index].overlaps(area)) continue;
            const Piece& piece = world->pieces[index];
            seen.push_back({index, piece.kind, piece.after(head.clock).rect(), piece.body.rect(),
                            piece.after(piece.motion.frames).rect(), piece.points, has_gone(piece, gone)});
        }
        return seen;
    });
}

std::optional<Rect> view_of(const Engine& engine, const void* state) {
    if (world_of(engine) == nullptr) return {};
    return with_head(engine, state, [](const auto& head) { return head.camera.view(); });
}
}  // namespace subpixel::sonic::plain
