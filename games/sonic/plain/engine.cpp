#include "genesis/mechanics.hpp"
#include "mania/mechanics.hpp"
#include "plain/game.hpp"
#include "subpixel/core/error.hpp"

namespace subpixel::sonic::plain {
namespace {
bool is_mania(const GameInfo& game) { return &game.base() == &mania::game; }

bool is_sonic(const GameInfo& game) { return std::count(games().begin(), games().end(), &game.base()) > 0; }

bool is_plain(const Engine& engine) {
    return is_sonic(engine.game()) && &engine.game() == engine.game().base().extensions.front();
}

/// Calls `read` with a state's head, as its own type.
template <class Read>
auto with_head(const Engine& engine, const void* state, Read read) {
    if (is_mania(engine.game())) return read(*static_cast<const Head<mania::Contact>*>(state));
    return read(*static_cast<const Head<genesis::Contact>*>(state));
}
}  // namespace

std::shared_ptr<const Engine> make_engine(const RuleSet& rules, const sonic::World& world,
                                          std::span<const Object> objects, const mania::State& draft) {
    if (!is_mania(rules.game())) throw Error("these are not the rules of mania");
    return smallest_engine<mania::Mechanics, mania::Contact>(
        rules, std::make_shared<World>(rules.game(), world, objects), draft);
}

std::shared_ptr<const Engine> make_engine(const RuleSet& rules, const sonic::World& world,
                                          std::span<const Object> objects, const genesis::Player& draft) {
    if (!is_sonic(rules.game()) || is_mania(rules.game()))
        throw Error("these are not the rules of a Sonic game on the Genesis");
    return smallest_engine<genesis::Mechanics<>, genesis::Contact>(
        rules, std::make_shared<World>(rules.game(), world, objects), draft);
}

std::vector<Sighting> objects_in(const Engine& engine, const void* state, const Rect& area) {
    if (!is_plain(engine)) return {};
    const auto& world = *static_cast<const World*>(engine.world());
    return with_head(engine, state, [&](const auto& head) {
        const std::uint8_t* gone = static_cast<const std::uint8_t*>(state) + sizeof head;
        std::vector<Sighting> seen;
        for (std::size_t index = 0; index < world.pieces.size(); ++index) {
            if (!world.reaches[index].overlaps(area)) continue;
            const Piece& piece = world.pieces[index];
            const Rect rect = piece.after(head.clock).rect();
            if (rect.overlaps(area)) seen.push_back({index, piece.kind, rect, piece.points, has_gone(piece, gone)});
        }
        return seen;
    });
}

std::optional<Rect> view_of(const Engine& engine, const void* state) {
    if (!is_plain(engine)) return {};
    return with_head(engine, state, [](const auto& head) { return head.camera.view(); });
}
}  // namespace subpixel::sonic::plain
