// The part of the lab that opens what the command line names.
#include <fmt/core.h>

#include "lab.hpp"
#include "share.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::lab {
void Lab::open_arguments(const Options& options) {
    const Path path = options.lesson ? shelf.list.find(*options.lesson).path : *options.scenario;
    if (is_lab_link(path.string())) {
        if (options.input.given() || !options.overrides.settings.empty() || !options.overrides.codes.empty())
            throw Error("a link has its own input and rules; leave out --input, --keys, --set and --code");
        follow_lab_link(*this, path.string());
        if (!desk) throw Error("this link plays a real act; give your own with --rom or --disassembly");
    } else if (is_lesson(path)) {
        open_lesson_argument(path, options);
    } else {
        std::optional<Session> linked = open_link(path.string(), options.overrides);
        if (linked && options.input.given()) linked = open_session(linked->scenario(), options.input);
        sit_at(linked ? OpenedRun{std::move(*linked)} : open_run(path, options.overrides, options.input));
    }
    Session& session = desk->session;
    if (!desk->coached() && (options.panel == "coach" || options.hint)) {
        throw Error(fmt::format("{} has no coach; leave out --panel coach and --hint", session.game().name));
    }
    for (std::size_t index = 0; index < tab_names.size(); ++index) {
        if (lower_case(tab_names.at(index)) == options.panel) tab = static_cast<Tab>(index);
    }
    desk->framing.zoom = options.zoom;
    desk->transport.speed = options.speed.value_or(desk->transport.speed);
    if (!options.overlays.empty()) desk->framing.overlays = overlay_bits(*session.scenario().adapter, options.overlays);
    if (!options.plots.empty()) desk->plots.clear();
    for (const std::string& name : options.plots) desk->plots.toggle(session, session.game().field(name));
    if (options.frame || (options.screenshot && !is_lab_link(path.string())))
        desk->go_to(options.frame.value_or(session.length()));
    if (options.frame > session.length()) {
        throw Error(fmt::format("--frame is {}, but the input ends at frame {}", *options.frame, session.length()));
    }
    if (options.hint) desk->coach().ask_for_hint();
    while (options.hint && options.windowless() && desk->coach().thinking()) desk->think(1);
}
}  // namespace subpixel::lab
