#include "lab.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "theme.hpp"

namespace subpixel::lab {
namespace {
constexpr double file_check_seconds = 0.2;
/// What runs past this is a list of names, which standard error gets in full.
constexpr std::size_t longest_error = 450;
/// Less than this is an ordinary retry.
constexpr std::size_t frames_worth_a_warning = 1800;
/// Of each displayed frame. A game in motion needs its 60 a second; a still one leaves more to a long job.
constexpr double work_slice_moving = 0.006;
constexpr double work_slice_still = 0.04;
}  // namespace

Lab::Lab(const Options& options)
    : own_files{.disassembly = options.overrides.disassembly, .rom = options.overrides.rom},
      compact(options.compact),
      touch(options.touch),
      panels_hidden(options.panel == "none"),
      roll_open(options.roll || !options.plots.empty()) {
    attempt([&] { shelf = LessonShelf(load_lesson_list(examples_folder() / "lessons")); });
    if (!options.scenario && !options.lesson) return;
    options.windowless() ? open_arguments(options) : void(attempt([&] { open_arguments(options); }));
}

void Lab::sit_at(OpenedRun opened) {
    desk = std::make_unique<Desk>(std::move(opened.session));
    at_start = false;
    tab = desk->coached() ? std::optional(Tab::coach) : std::nullopt;
    if (opened.layers_guessed) tab = Tab::view;
    const Scenario& scenario = desk->session.scenario();
    desk->framing.overlays = usual_overlays(*scenario.adapter);
    tell(fmt::format("{}", fmt::join(scenario.notes, "\n")));
}

std::string Lab::title() const {
    if (!playing()) return "Subpixel lab";
    const Session& session = desk->session;
    // A title that changed on every step would keep the window manager busy.
    const std::string place =
        desk->transport.moving()
            ? fmt::format("at {} s", static_cast<int>(session.frame() / session.game().steps_per_second()))
            : fmt::format("frame {} of {}", session.frame(), session.length());
    return fmt::format("{}{} - {}{} - Subpixel lab", desk->file_name().string(), session.unsaved() ? "*" : "", place,
                       session.rules().changed().empty() ? "" : ", retuned");
}

void Lab::update(double elapsed, double game_time) {
    seconds += elapsed;
    notice.seconds_left -= elapsed;
    if (!notice.error && notice.seconds_left < 0) notice = {};
    if (!playing() || dialog != Dialog::none) return;

    if (const std::optional<Path> next = std::exchange(shelf.wanted, {})) attempt([&] { open_lesson(*next); });
    if (desk->lesson) follow_lesson();
    advance(game_time);
    if (seconds >= next_file_check_) {
        next_file_check_ = seconds + file_check_seconds;
        attempt([&] {
            if (!desk->session.follows_files() || !desk->watch.poll()) return;
            const Scenario& open = desk->session.scenario();
            desk->take_scenario(load_scenario(open.path, open.overrides));
            if (desk->lesson) reload_lesson();
            tell("A file has changed, so the run now plays on the new version.");
        });
    }
    const double slice = desk->transport.moving() ? work_slice_moving : work_slice_still;
    if (desk->coached()) attempt([&] { desk->think(slice); });
    attempt([&] {
        std::optional<RouteSearch>& search = desk->search;
        if (!search || !search->advance(slice)) return;
        if (search->suits(desk->session) && search->is_fresh(desk->session)) desk->use_route();
        if (tab != Tab::search) tell(search->report());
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
    if (!desk || compact || !desk->session.unsaved()) return action();
    show_dialog(Dialog::discard);
    after_discard = action;
}

void Lab::paint_cell(draw::Point point) {
    desk->transport.wait_for_player();
    if (!subpixel::paint_cell(desk->session, desk->coach(), point, desk->brush.value())) return;
    desk->saved_as.reset();  // This is another run, which must not replace the saved one unasked.
    tell("This position is now the start. Ctrl+Z brings back the run that led to it.");
}

void Lab::quit() {
    unless_unsaved([this] { quitting = true; });
}

void Lab::show_start_screen() {
    desk->transport.wait_for_player();
    at_start = true;
}

void Lab::toggle_tab(Tab which) {
    panels_hidden = false;
    if (which == Tab::roll) {
        roll_open = !roll_open || (form() != Form::desktop && tab);
        if (form() != Form::desktop) tab.reset();
    } else {
        tab = tab == which ? std::nullopt : std::optional(which);
        if (form() != Form::desktop) roll_open = false;
    }
    desk->brush.reset();
}

void Lab::toggle_take() {
    if (desk->session.has_take())
        return desk->session.set_ghost(desk->lesson ? desk->lesson->ghost() : std::optional<Ghost>{});
    desk->session.keep_take();
    desk->restart();
    tell("That take is now a ghost. Play again to race it.");
}

void Lab::ask_for_gif() {
    show_dialog(Dialog::gif);
    gif_request.speed = desk->transport.speed;
    gif_request.stretch = stretch_at_playhead(desk->session, gif_request.speed);
}

void Lab::advance_gif() {
    std::unique_ptr<GifJob> job = std::move(gif);  // So that a job that throws is over.
    if (!job || dialog != Dialog::gif) return;
    if (job->advance(work_slice_still)) {
        return offer_file({desk->file_name().replace_extension(".gif").string(), FileKind::picture, job->finish()});
    }
    gif = std::move(job);
}
}  // namespace subpixel::lab
