#pragma once
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "subpixel/session/session.hpp"

// A link holds a whole run in its fragment, which a browser sends to no server. docs/web.md has the format.
namespace subpixel {
inline constexpr std::string_view run_link_mark = "#run=";

/// How a run was being looked at.
struct LinkedView {
    std::string lesson{};  ///< Its name, if there is one.
    std::vector<std::string> overlays{};

    friend bool operator==(const LinkedView&, const LinkedView&) = default;
};

struct SharedRun {
    Session session;
    LinkedView view;
};

/// `#run=` and the scenario, its map's files, the rules, the input, the markers and the playhead. Of a real act it
/// holds the name alone. `store` is as below. Throws Error if the run is too large, or the link would not give the same
/// frames.
std::string shared_link(const Session& session, const LinkedView& view, const Path& store);

/// The run of the link in `text`, or nothing if there is no such link. Throws Error for a bad one.
///
/// Its files are unpacked inside `store`, and it can read no others. The one exception is the ROM or disassembly that
/// the opener has given in `own`; without either, a link to a real act throws Unavailable.
std::optional<SharedRun> open_shared_link(std::string_view text, const Path& store, const Overrides& own = {});
}  // namespace subpixel
