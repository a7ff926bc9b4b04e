// The part of the lab that deals with files and the clipboard.
#include <fmt/format.h>

#include "lab.hpp"
#include "subpixel/core/keys.hpp"

namespace subpixel::lab {
Path examples_folder() {
    const std::unique_ptr<char, void (*)(void*)> program_folder(SDL_GetBasePath(), SDL_free);
    return (Path(program_folder ? program_folder.get() : ".") / "../share/subpixel/examples").lexically_normal();
}

void Lab::open(const Path& path) {
    if (opens_as_run(path)) {
        // Loaded before the question, so that a bad file costs nothing.
        const OpenedRun opened = open_run(path, own_files);
        close_dialog();
        return unless_unsaved([this, opened] { sit_at(opened); });
    }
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
    if (const std::optional<Session> linked = open_link(text)) {
        return unless_unsaved([this, linked] {
            sit_at({*linked});
            desk->restart();
        });
    }
    if (!playing()) throw Error("that is not a link to a board; to paste keys, open a scenario first");
    std::vector<Input> inputs;
    at_place("the clipboard", [&] { inputs = parse_keys(text, pad_buttons(desk->session.game().console)); });
    desk->splice_at_playhead(0, inputs);
}

void Lab::paste() {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    paste(text.get());
}

void Lab::show_dialog(Dialog which) {
    dialog = which;
    const bool asks_for_file =
        which == Dialog::open || which == Dialog::save || which == Dialog::offer || which == Dialog::choose;
    wants_text_focus = asks_for_file;
    if (notice.error) notice = {};
    if (desk) desk->transport.stand_still();
    if (which == Dialog::patch) patch_draft.refresh(desk->session.rules());
    if (!asks_for_file) return;
    file_choice.enter(file_choice.folder);
    file_choice.warned_of.clear();
    file_choice.name = which == Dialog::offer ? offer.name : "";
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
    const std::function<void()> waiting = after_discard;
    close_dialog();
    tell(fmt::format("Saved {} and {}.", path.string(), trace_beside(path).filename().string()));
    if (waiting) waiting();  // Last, because it may replace the desk that `path` belongs to.
}

void Lab::offer_file(Offer file) {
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
    close_dialog();
    tell(fmt::format("Saved {}.", path.string()));
}

void Lab::choose_file(const std::string& purpose, std::function<void(const Path&)> take) {
    wish = {purpose, std::move(take), dialog};
    show_dialog(Dialog::choose);
}

void Lab::copy(const std::string& text, std::string_view what) {
    if (SDL_SetClipboardText(text.c_str()) != 0) throw Error(fmt::format("cannot copy {}: {}", what, SDL_GetError()));
    tell(fmt::format("Copied {}.", what));
}
}  // namespace subpixel::lab
