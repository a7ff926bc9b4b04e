#pragma once
#include <variant>

#include "subpixel/sonic/plain.hpp"

/// The contact layer on an Engine's state, for a program that chooses its game at run time, as the C interface does.
namespace subpixel::sonic {
/// The same game, start and plain objects on the state that has a camera, in a copy of the world that may be changed.
/// `state` is converted to match. Throws Error for an engine that runs anything else, such as a whole act.
std::shared_ptr<const Engine> open_world(const Engine& engine, Snapshot& state);
/// Whether the engine's world is such a copy.
bool is_world_open(const Engine& engine);

// The rest throw Error unless the engine came from `open_world`. Those made from it by `with_rules` or `with_start`
// share its world, so no thread may step any of them during a change.
Terrain& terrain_to_change(const Engine& engine);
/// Changes nothing if the game refuses the bounds.
void set_bounds(const Engine& engine, const Bounds& bounds);

/// Plays one state's frames in two halves, so that the caller's objects can act after the engine's own.
class OpenFrames {
public:
    using AnyContact = std::variant<genesis::Contact, mania::Contact>;

    /// The state must stay where it is.
    OpenFrames(std::shared_ptr<const Engine> engine, void* state);
    OpenFrames(const OpenFrames&) = delete;
    OpenFrames& operator=(const OpenFrames&) = delete;

    [[nodiscard]] const Engine& engine() const { return *engine_; }
    [[nodiscard]] const void* state() const { return state_; }
    [[nodiscard]] bool is_open() const { return contact_.has_value(); }

    /// Throws Error if a frame is open, as the next three do if none is.
    void begin_frame(Pad pad);
    AnyContact& contact();
    /// It also puts the camera on him.
    void respawn(int x, int y);
    Events end_frame();

private:
    std::shared_ptr<const Engine> engine_;
    void* state_;
    std::variant<genesis::Rules, mania::Rules> rules_;
    std::optional<AnyContact> contact_;
};
}  // namespace subpixel::sonic
