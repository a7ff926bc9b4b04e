#include "share.hpp"

#include <fmt/format.h>

#include "host.hpp"
#include "panels/panels.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/session/shared_link.hpp"

namespace subpixel::lab {
namespace {
constexpr std::string_view lesson_mark = "#lesson=";

std::string link_of(const Desk& desk) {
    LinkedView view;
    if (desk.lesson) view.lesson = desk.lesson->name();
    const std::span<const std::string_view> overlays = desk.session.scenario().adapter->overlays;
    for (std::size_t index = 0; index < overlays.size(); ++index) {
        if ((desk.framing.overlays >> index & 1U) != 0) view.overlays.push_back(plain_name(overlays[index]));
    }
    return shared_link(desk.session, view, host().store());
}

void sit_at_shared(Lab& lab, const SharedRun& run, const std::string& link) {
    lab.sit_at({run.session});
    lab.desk->link = link;
    // The run is whole without its lesson, which may be one of the sender's own.
    if (!run.view.lesson.empty() && !lab.attempt([&] { lab.teach(run.view.lesson); }))
        lab.tell(
            fmt::format("Here is the run, without its lesson {}, which this lab lacks.", in_quotes(run.view.lesson)));
    lab.desk->framing.overlays = overlay_bits(*run.session.scenario().adapter, run.view.overlays);
    lab.desk->go_to(run.session.frame());
}
}  // namespace

void copy_run_link(Lab& lab, Desk& desk) {
    const std::string link = host().site + link_of(desk);
    lab.copy(link, fmt::format("a link to this frame, {} long", count_of(link.size(), "character")));
    if (host().site.empty())
        lab.tell("Copied a link. Any lab opens it with Ctrl+V; for a browser, put a site's address in front.");
}

void copy_embed_code(Lab& lab, Desk& desk) {
    if (host().site.empty()) throw Error("embedding needs a site; set SUBPIXEL_SITE to the address of the lab's page");
    std::string address;
    for (const char c : host().site) address += c == '"' ? "%22" : c == '&' ? "&amp;" : std::string(1, c);
    lab.copy(fmt::format(R"(<iframe src="{}?embed{}" width="640" height="400" title="Subpixel lab" loading="lazy" )"
                         R"(style="max-width: 100%; border: 0"></iframe>)",
                         address, link_of(desk)),
             "the code that embeds this run in a page");
}

bool is_lab_link(std::string_view text) {
    return text.find(run_link_mark) != std::string_view::npos || text.find(lesson_mark) != std::string_view::npos;
}

void follow_lab_link(Lab& lab, const std::string& text) {
    if (const std::size_t mark = text.find(lesson_mark); mark != std::string::npos) {
        // By the list, since a link must not name a file.
        const std::string name(trim(std::string_view(text).substr(mark + lesson_mark.size())));
        lab.open_lesson(lab.shelf.list.find(name).path);
        if (!lab.compact) return;
        // An embedded lesson has no text to say what to do, so it shows how.
        lab.desk->lesson->demonstrate(lab.desk->session, lab.desk->transport);
        return lab.desk->go_to(0);
    }
    std::optional<SharedRun> run;
    try {
        run = open_shared_link(text, host().store(), lab.own_files);
    } catch (const Unavailable&) {
        if (lab.compact) throw;
        return ask_for_rom(lab, [&lab, text] { follow_lab_link(lab, text); });
    }
    if (!run) throw Error("cannot open this link: it is cut short, or is not the lab's; copy the whole of it again");
    lab.close_dialog();
    const std::string link(trim(std::string_view(text).substr(text.find(run_link_mark))));
    lab.unless_unsaved([&lab, opened = *run, link] { sit_at_shared(lab, opened, link); });
}

std::string link_that_reopens(const Lab& lab) {
    if (!lab.playing()) return {};
    const Desk& desk = *lab.desk;
    const bool is_listed = desk.lesson && desk.session.scenario().path.parent_path() == examples_folder() / "lessons";
    return is_listed ? std::string(lesson_mark) + desk.lesson->name() : desk.link;
}

void ask_for_rom(Lab& lab, const std::function<void()>& open) {
    lab.choose_file("This run plays a real act. Choose your Sonic 2 ROM", [&lab, open](const Path& chosen) {
        // A browser's picker also takes a dropped folder, which may be a disassembly.
        is_directory(chosen) ? lab.open(chosen) : void(lab.own_files = {.rom = chosen});
        if (!lab.attempt(open)) lab.own_files = {};  // So that the next try asks again.
    });
}

void draw_share_items(Lab& lab, Desk& desk) {
    if (menu_item("Copy a link", "Ctrl+K")) lab.attempt([&] { copy_run_link(lab, desk); });
    if (menu_item("Copy code to embed", "Ctrl+Shift+K")) lab.attempt([&] { copy_embed_code(lab, desk); });
    if (menu_item("Copy the input as keys", "Ctrl+C"))
        lab.attempt([&] { lab.copy(to_keys(desk.session.inputs()), "the input as keys"); });
}
}  // namespace subpixel::lab
