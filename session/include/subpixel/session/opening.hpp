#pragma once
#include <cstdint>

#include "subpixel/session/session.hpp"

namespace subpixel {
struct OpenedRun {
    Session session;
    bool layers_guessed = false;  ///< Nothing says which of the map's layers are solid, so the user should look.
};

/// Whether `open_run` takes it, by its name. Any other file can only be input.
bool opens_as_run(const Path& path);

/// The user's `own` ROM or disassembly if the scenario at `path` plays a real act, and otherwise nothing.
Overrides wanted_by(const Path& path, const Overrides& own);

/// Opens a scenario or a map with its input. A map that the command line would refuse for its layers gets the
/// likeliest as solid, and a note that says so.
OpenedRun open_run(const Path& path, Overrides overrides, const InputRequest& input = {});

/// The scenario loaded again, with its stage's layer `index` made solid or no longer so.
Scenario with_layer_flipped(const Scenario& scenario, std::size_t index);

/// Whether the game has a camera of its own, if only on a larger state than this scenario needs.
bool has_camera(const GameInfo& game);
/// The scenario loaded again on that state.
Scenario with_camera(const Scenario& scenario);

/// The bits of `Look::overlays` for these names, or for `all`. Throws Error for a name that the game lacks.
std::uint32_t overlay_bits(const Adapter& adapter, std::span<const std::string> names);
/// The bits that a run opens with: the collision, which shows only over a map's own art, and
/// where a falling piece will land.
std::uint32_t usual_overlays(const Adapter& adapter);
}  // namespace subpixel
