// The part of the lab that deals with files and the clipboard.
#include <fmt/format.h>

#include "host.hpp"
#include "lab.hpp"
#include "share.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/formats/patch.hpp"
#include "subpixel/session/run_parcel.hpp"

namespace subpixel::lab {
namespace {
constexpr const char* what_opens =
    "A scenario (.toml), a saved zip, or a Tiled map together with its tilesets and images. Or a movie, trace or key "
    "file to play on the open run. You can also drop them on the page.";

void show_folder(Lab& lab, Dialog dialog, const Path& folder) {
    lab.dialog = dialog;
    lab.wants_text_focus = true;
    lab.file_choice.enter(folder);
    lab.file_choice.warned_of.clear();
    lab.file_choice.name.clear();
}

/// Opens the one run in it, or lets the user choose.
void open_folder(Lab& lab, Path folder) {
    // A folder comes wrapped in another when it is zipped, or handed to a browser.
    for (FileChoice inside; inside.enter(folder), inside.listing.size() == 2 && inside.listing[1].ends_with('/');)
        folder /= inside.listing[1];
    if (exists(folder / "s2.asm")) {
        lab.own_files = {.disassembly = folder};
        return lab.tell("Real acts now come from this disassembly. Open a scenario or a link that plays one.");
    }
    const std::vector<Path> runs = runs_in(folder);
    if (runs.empty()) throw Error("there is no scenario (.toml) or Tiled map among those files");
    runs.size() == 1 ? lab.open(runs[0]) : show_folder(lab, Dialog::open, folder);
}

void open_rom(Lab& lab, const Path& rom) {
    at_place(rom.string(), [&] { plain_genesis_rom(read_bytes(rom)); });  // A .md may as well be Markdown.
    lab.own_files = {.rom = rom};
    lab.close_dialog();
    lab.tell("Real acts now come from this ROM. Open a scenario or a link that plays one.");
}

void open_scenario(Lab& lab, const Path& path) {
    try {
        // Loaded before the question, so that a bad file costs nothing.
        const OpenedRun opened = open_run(path, wanted_by(path, lab.own_files));
        lab.close_dialog();
        lab.unless_unsaved([&lab, opened] { lab.sit_at(opened); });
    } catch (const Unavailable&) {
        lab.close_dialog();
        ask_for_rom(lab, [&lab, path] { open_scenario(lab, path); });
    }
}

/// Then it does whatever was waiting for the run to be saved, which may replace the desk.
void report_saving(Lab& lab, const std::string& what) {
    const std::function<void()> waiting = lab.after_discard;
    lab.close_dialog();
    lab.tell(fmt::format("Saved {}.", what));
    if (waiting) waiting();
}

void download(Lab& lab, const PackedFile& file) {
    host().download(file);
    report_saving(lab, file.name + " among your downloads");
}
}  // namespace

Path examples_folder() { return host().examples; }

void Lab::open(const Path& path) {
    if (is_lesson(path)) return open_lesson(path);
    const std::string extension = extension_of(path);
    if (std::error_code missing; is_directory(path, missing)) return open_folder(*this, path);
    if (extension == ".zip")
        return open_folder(*this, unpack(from_zip(read_bytes(path), path.string()), host().store()));
    if (extension == ".bin" || extension == ".gen" || extension == ".md" || extension == ".smd")
        return open_rom(*this, path);
    if (opens_as_run(path)) return open_scenario(*this, path);
    if (!desk) throw Error(path.string() + ": open a scenario (.toml) or a map first, and then any input for it");
    std::vector<std::string> notes;
    Session session = desk->session;
    session.load_inputs(path, notes);
    close_dialog();
    unless_unsaved([this, session, notes] {
        desk->session = session;
        desk->saved_as.reset();  // This is another run, which must not replace the saved one unasked.
        desk->restart();
        desk->transport.play(desk->session);
        at_start = false;
        tell(fmt::format("{}", fmt::join(notes, "\n")));
    });
}

void Lab::paste(const std::string& text) {
    if (is_lab_link(text)) return follow_lab_link(*this, text);
    if (const std::optional<Session> linked = open_link(text)) {
        return unless_unsaved([this, linked] {
            sit_at({*linked});
            desk->restart();
        });
    }
    if (!playing()) throw Error("that is not a link to a run or a board; to paste keys, open a scenario first");
    std::vector<Input> inputs;
    at_place("the clipboard", [&] { inputs = parse_keys(text, pad_buttons(desk->session.game().console)); });
    desk->splice_at_playhead(0, inputs);
}

void Lab::paste() {
    if (host().ask_for_paste) return host().ask_for_paste();
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    paste(text.get());
}

void Lab::show_dialog(Dialog which) {
    if (notice.error) notice = {};
    if (desk) desk->transport.stand_still();
    if (which == Dialog::save && host().download) return download(*this, save_as_zip(desk->session, host().store()));
    if (which == Dialog::open && host().pick)
        return host().pick({"Open", what_opens, true, [this](const Path& path) { open(path); }});
    dialog = which;
    wants_text_focus = false;
    if (which == Dialog::patch) patch_draft.refresh(desk->session.rules());
    if (which == Dialog::open || which == Dialog::save || which == Dialog::offer || which == Dialog::choose)
        show_folder(*this, which, file_choice.folder);
    if (which == Dialog::offer) file_choice.name = offer.name;
    if (which == Dialog::save)
        file_choice.name = unused_run_path(file_choice.folder, desk->file_name()).filename().string();
}

void Lab::close_dialog() {
    dialog = dialog == Dialog::choose ? wish.asker : Dialog::none;
    after_discard = {};
    wants_text_focus = false;
    if (notice.error) notice = {};
}

void Lab::save() { desk->saved_as ? save_as(*desk->saved_as, true) : show_dialog(Dialog::save); }

void Lab::save_as(const Path& path, bool replace) {
    desk->session.save(path, replace);
    desk->saved_as = path;
    report_saving(*this, fmt::format("{} and {}", path.string(), trace_beside(path).filename().string()));
}

void Lab::offer_file(Offer file) {
    if (host().download) return download(*this, {file.name, std::move(file.bytes)});
    offer = std::move(file);
    show_dialog(Dialog::offer);
}

void Lab::save_offer(const Path& path, bool replace) {
    // The question below stands in for --force, and comes after the refusals that no answer could lift.
    Outputs outputs(true, desk->session.sources());
    OutputFile& file = outputs.add(path, offer.kind);
    if (!replace && std::filesystem::exists(path))
        throw AlreadyThere(path.string() + " exists; choose another name, or Replace");
    file.write(offer.bytes);
    outputs.commit();
    report_saving(*this, path.string());
}

void Lab::choose_file(const std::string& purpose, std::function<void(const Path&)> take) {
    if (host().pick) return host().pick({purpose, "", false, std::move(take)});
    wish = {purpose, std::move(take), dialog};
    show_dialog(Dialog::choose);
}

void Lab::copy(const std::string& text, std::string_view what) {
    host().copy(text);
    tell(fmt::format("Copied {}.", what));
}
}  // namespace subpixel::lab
