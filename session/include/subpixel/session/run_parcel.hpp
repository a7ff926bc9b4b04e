#pragma once
#include <vector>

#include "subpixel/formats/parcel.hpp"
#include "subpixel/session/session.hpp"

namespace subpixel {
/// A scenario's map, with its tilesets, templates and images. It never has a game's own data, such as a ROM.
struct MapFiles {
    Path root;  ///< The nearest folder that holds them all; empty if there are none.
    Parcel files;
};
MapFiles map_files(const Scenario& scenario);

/// The run's scenario and markers, as a file at `destination` that will be passed on. It does not say where the sender
/// keeps a real act.
std::string portable_toml(const Session& session, const Path& destination);

/// Saves the run under a new name beside its map, or else in `folder`, and returns all that it needs as one zip.
PackedFile save_as_zip(Session& session, const Path& folder);

/// The scenarios in a folder at any depth or, if it has none, its maps.
std::vector<Path> runs_in(const Path& folder);
}  // namespace subpixel
