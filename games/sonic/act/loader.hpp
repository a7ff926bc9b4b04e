#pragma once
#include "act/act.hpp"

// The game's object manager. It keeps two cursors in the list, and acts when the camera enters another strip.
namespace subpixel::sonic::act {
inline constexpr int strip_width = 128;
inline constexpr int loaded_behind = 128;
inline constexpr int loaded_ahead = 640;

/// False if there is no slot for it, which stops the cursor there.
inline bool load(Act& act, int index) {
    const World::Entry& entry = act.world.entries[static_cast<std::size_t>(index)];
    if (entry.remember && act.is_marked(entry, Mark::loaded)) return true;
    Object* o = act.create(entry.left_out ? left_out_id : byte(entry.id), entry.x, entry.y);
    if (o == nullptr) return false;
    o->subtype = byte(entry.subtype);
    o->flip_x = entry.flip_x;
    o->flip_y = entry.flip_y;
    o->placement = static_cast<std::uint16_t>(index);
    if (entry.remember) act.mark(*o, Mark::loaded);
    return true;
}

inline void load_objects(Act& act) {
    State& s = act.s;
    const int strip = s.camera.x & -strip_width;
    if (strip == s.loaded_x) return;
    const auto x_at = [&](int index) { return act.world.entries[static_cast<std::size_t>(index)].x; };
    const auto end = static_cast<int>(act.world.entries.size());
    std::uint16_t& left = s.left_cursor;
    std::uint16_t& right = s.right_cursor;
    if (strip > s.loaded_x) {
        while (right < end && x_at(right) < strip + loaded_ahead && load(act, right)) ++right;
        while (left < end && x_at(left) < strip - loaded_behind) ++left;
    } else {
        while (strip > 0 && left > 1 && x_at(left - 1) > strip - loaded_behind && load(act, left - 1)) --left;
        while (right > 1 && x_at(right - 1) >= strip + loaded_ahead) --right;
    }
    s.loaded_x = word(strip);
}

inline void load_first_objects(Act& act) {
    const auto& entries = act.world.entries;
    const int from = (act.s.camera.x & -strip_width) - loaded_behind;
    const auto first =
        std::partition_point(entries.begin() + 1, entries.end(), [&](const Placement& p) { return p.x < from; });
    act.s.left_cursor = act.s.right_cursor = static_cast<std::uint16_t>(first - entries.begin());
    act.s.loaded_x = INT16_MIN;
    load_objects(act);
}
}  // namespace subpixel::sonic::act
