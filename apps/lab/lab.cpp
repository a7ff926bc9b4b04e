#include "lab.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/jobs/patch.hpp"

namespace subpixel::lab {
namespace {
namespace fs = std::filesystem;

constexpr double file_check_seconds = 0.2;
/// What runs past this is a list of names, which standard error gets in full.
constexpr std::size_t longest_error = 450;
/// Less than this is an ordinary retry.
constexpr std::size_t frames_worth_a_warning = 1800;
/// Of each displayed frame. A game in motion needs its 60 a second; a still one leaves more to the search.
constexpr double search_slice_moving = 0.006;
constexpr double search_slice_still = 0.04;

Path examples_folder() {
    const std::unique_ptr<char, void (*)(void*)> program_folder(SDL_GetBasePath(), SDL_free);
    return (Path(program_folder ? program_folder.get() : ".") / "../share/subpixel/examples").lexically_normal();
}
}  // namespace

Lab::Lab(const Options& options)
    : own_files{.disassembly = options.overrides.disassembly, .rom = options.overrides.rom},
      panels_hidden(options.panel == "none") {
    attempt([&] {
        for (GuidedExample& example : load_guided_examples(examples_folder() / "guided.toml")) {
            cards.push_back({std::move(example), {}});
        }
    });
    LevelCache levels;
    for (Card& card : cards) {
        try {
            card.demonstration = open_session(load_scenario(card.example.scenario, {}, &levels));
        } catch (const Error&) {
            // The reason is shown if the example is ever opened.
        }
    }
    if (options.scenario && options.screenshot) open_arguments(options);
    if (options.scenario && !options.screenshot) attempt([&] { open_arguments(options); });
}

void Lab::open_arguments(const Options& options) {
    std::optional<Session> linked = open_link(options.scenario->string(), options.overrides);
    if (linked && options.input.given()) linked = open_session(linked->scenario(), options.input);
    sit_at(linked ? OpenedRun{std::move(*linked)} : open_run(*options.scenario, options.overrides, options.input));
    Session& session = desk->session;
    if (!desk->coached() && (options.panel == "coach" || options.hint)) {
        throw Error(fmt::format("{} has no coach; leave out --panel coach and --hint", session.game().name));
    }
    for (std::size_t index = 0; index < tab_names.size(); ++index) {
        if (lower_case(tab_names.at(index)) == options.panel) tab = static_cast<Tab>(index);
    }
    desk->framing.zoom = options.zoom;
    if (!options.overlays.empty()) desk->framing.overlays = overlay_bits(*session.scenario().adapter, options.overlays);
    if (!options.plots.empty()) desk->plotted.clear();
    for (const std::string& name : options.plots) desk->toggle_plot(session.game().field(name));
    if (options.frame || options.screenshot) desk->go_to(options.frame.value_or(session.length()));
    if (options.frame > session.length()) {
        throw Error(fmt::format("--frame is {}, but the input ends at frame {}", *options.frame, session.length()));
    }
    if (options.hint) desk->coach().ask_for_hint();
    while (options.hint && options.screenshot && desk->coach().thinking()) desk->think(search_slice_still);
}

void Lab::sit_at(OpenedRun opened) {
    desk = std::make_unique<Desk>(std::move(opened.session));
    at_start = false;
    if (desk->coached() || tab == Tab::coach) tab = desk->coached() ? Tab::coach : Tab::rules;
    if (opened.layers_guessed) tab = Tab::view;
    const Scenario& scenario = desk->session.scenario();
    desk->framing.overlays = usual_overlays(*scenario.adapter);
    tell(fmt::format("{}", fmt::join(scenario.notes, "\n")));
    for (const Card& card : cards) {
        std::error_code missing;
        if (!fs::equivalent(card.example.scenario, scenario.path, missing)) continue;
        desk->guide = &card.example;
        desk->transport.speed = card.example.speed;
        desk->rule_filter = card.example.rule_filter;
        desk->framing.overlays |= overlay_bits(*scenario.adapter, card.example.overlays);
    }
}

std::string Lab::title() const {
    if (!playing()) return "Subpixel lab";
    const Session& session = desk->session;
    // A title that changed on every step would keep the window manager busy.
    const std::string place =
        desk->transport.moving()
            ? fmt::format("at {} s", static_cast<int>(session.frame() / session.game().steps_per_second()))
            : fmt::format("frame {} of {}", session.frame(), session.length());
    return fmt::format("{}{} - {}{} - Subpixel lab",
                       desk->saved_as.value_or(session.scenario().path).filename().string(),
                       session.unsaved() ? "*" : "", place, session.rules().changed().empty() ? "" : ", retuned");
}

void Lab::update(double elapsed, double game_time) {
    seconds += elapsed;
    notice.seconds_left -= elapsed;
    if (!notice.error && notice.seconds_left < 0) notice = {};
    if (!playing() || dialog != Dialog::none) return;

    advance(game_time);
    if (seconds >= next_file_check_) {
        next_file_check_ = seconds + file_check_seconds;
        attempt([&] {
            if (!desk->session.follows_files() || !desk->watch.poll()) return;
            const Scenario& open = desk->session.scenario();
            desk->take_scenario(load_scenario(open.path, open.overrides));
            tell("A file was saved, so the run has been replayed on what it now holds.");
        });
    }
    const double slice = desk->transport.moving() ? search_slice_moving : search_slice_still;
    if (desk->coached()) attempt([&] { desk->think(slice); });
    attempt([&] {
        std::optional<RouteSearch>& search = desk->search;
        if (!search || !search->advance(slice)) return;
        if (search->suits(desk->session) && search->is_fresh(desk->session)) desk->use_route();
        tell(search->report());
    });
}

void Lab::advance(double game_time) {
    Session& session = desk->session;
    const std::size_t length = session.length();
    speaker.play(session.scenario().adapter->cues, desk->transport.advance(session, game_time));
    if (length > session.length() + frames_worth_a_warning) {
        tell("You took over, and the input that followed is gone. Ctrl+Z brings it back.");
    }
}

void Lab::flip_layer(std::size_t index) {
    desk->take_scenario(with_layer_flipped(desk->session.scenario(), index));
    desk->session.mark_unsaved();
    tell(fmt::format("{}", fmt::join(desk->session.scenario().notes, "\n")));
}

void Lab::tell(const std::string& text) {
    constexpr double letters_a_second = 15;
    notice = {text, false, 3 + static_cast<double>(text.size()) / letters_a_second};
}

bool Lab::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        std::string text = error.what();
        if (text.size() > longest_error)
            text = text.substr(0, std::min(longest_error, text.rfind(' ', longest_error))) + " …";
        if (notice.text != text) fmt::print(stderr, "subpixel-lab: {}\n", error.what());
        notice = {text, true};
        return false;
    }
}

void Lab::unless_unsaved(const std::function<void()>& action) {
    if (!desk || !desk->session.unsaved()) return action();
    show_dialog(Dialog::discard);
    after_discard = action;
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

void Lab::paint_cell(draw::Point point) {
    desk->transport.wait_for_player();
    if (!subpixel::paint_cell(desk->session, desk->coach(), point, desk->brush.value())) return;
    desk->saved_as.reset();  // This is another run, which must not replace the saved one unasked.
    tell("This position is now the start. Ctrl+Z brings back the run that led to it.");
}

void Lab::open_example(const Card& card, bool watch_demonstration) {
    const OpenedRun opened = open_run(card.example.scenario, own_files);
    unless_unsaved([this, opened, watch_demonstration] {
        sit_at(opened);
        if (!desk->coached()) tab = Tab::rules;
        if (!watch_demonstration) desk->restart();
    });
}

void Lab::quit() {
    unless_unsaved([this] { quitting = true; });
}

void Lab::show_dialog(Dialog which) {
    dialog = which;
    wants_text_focus = which == Dialog::open || which == Dialog::save;
    if (notice.error) notice = {};
    if (desk && desk->transport.moving()) desk->transport.wait_for_player();
    if (!wants_text_focus) return;
    file_choice.enter(file_choice.folder);
    file_choice.warned_of.clear();
    file_choice.name.clear();
    if (which == Dialog::open) return;
    const Path model = desk->saved_as.value_or(desk->session.scenario().path);
    file_choice.name = unused_run_path(file_choice.folder, model).filename().string();
}

void Lab::close_dialog() {
    dialog = Dialog::none;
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

void Lab::copy(const std::string& text, std::string_view what) {
    if (SDL_SetClipboardText(text.c_str()) != 0) throw Error(fmt::format("cannot copy {}: {}", what, SDL_GetError()));
    tell(fmt::format("Copied {}.", what));
}

void Lab::copy_link(const SiteLink& link) { copy(link.address, "the link for " + link.site); }

void Lab::copy_codes() {
    std::string notes;
    const Control control{.on_note = [&](std::string_view note) { notes += fmt::format("\n{}", note); }};
    const PatchResult result = patch(desk->session.rules(), {}, control);
    copy(result.patch.file, "the codes");
    tell(fmt::format("Copied these codes.\n{}{}", trim(to_text(result)), notes));
}
}  // namespace subpixel::lab
