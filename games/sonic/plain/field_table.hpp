#pragma once
#include "plain/state.hpp"
#include "tables.hpp"

// What a game's table gains among plain objects.
namespace subpixel::sonic::plain {
template <class Contact>
inline constexpr auto fields = std::to_array<Field>({
    {"destroyed", range(0, most_rings_and_enemies), "Enemies destroyed so far",
     read_only(member<&Head<Contact>::destroyed>()), Certainty::ours},
    inert({"camera_x", range(-2 * Body::range, 2 * Body::range, unit::pixels), "The left edge of the view",
           computed([](const Head<Contact>& head) { return head.camera.view().left; }), Certainty::recorded}),
    inert({"camera_y", range(-2 * Body::range, 2 * Body::range, unit::pixels), "The top edge of the view",
           computed([](const Head<Contact>& head) { return head.camera.view().top; }), Certainty::recorded}),
    hidden({"clock", range(0, INT32_MAX, unit::steps), "Frames since the moving objects were last all at their starts",
            member<&Head<Contact>::clock>(), Certainty::ours}),
});

/// Waiting for a platform looks like doing nothing, unless the time tells states apart.
inline constexpr std::array guides{
    SearchGuide{.field = "clock", .grain = 16},
    SearchGuide{.field = "rings", .grain = 1},
    SearchGuide{.field = "destroyed", .grain = 1},
};

/// `base` among plain objects. It must be the first of the game's extensions.
constexpr GameInfo extension(GameInfo game, const GameInfo& base, std::span<const Field> all_fields,
                             std::span<const SearchGuide> all_guides) {
    game.fields = all_fields;
    game.guides = all_guides;
    game.extensions = {};
    game.extends = &base;
    game.extension_title = "Among plain objects";
    return game;
}
}  // namespace subpixel::sonic::plain
