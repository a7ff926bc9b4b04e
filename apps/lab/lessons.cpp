// The part of the lab that opens lessons and keeps one going.
#include "lab.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::lab {
void Lab::begin_lesson(Lesson lesson) {
    Tutor tutor(std::move(lesson));
    if (!tutor.suits(desk->session)) throw Error("the lesson " + in_quotes(tutor.name()) + " is for another game");
    tutor.begin(desk->session, desk->transport);
    desk->framing.overlays |= tutor.lesson().overlays;
    desk->lesson = std::move(tutor);
    tab = Tab::lesson;
}

void Lab::open_lesson(const Path& path) {
    const Lesson lesson = load_lesson(path, wanted_by(path, own_files));
    const auto sit = [this, lesson] {
        sit_at({Session(lesson.scenario)});
        begin_lesson(lesson);
    };
    close_dialog();
    unless_unsaved_beyond_a_try(sit);
}

void Lab::open_free_play(const Path& path) {
    const OpenedRun opened = open_run(path, wanted_by(path, own_files));
    unless_unsaved_beyond_a_try([this, opened] {
        sit_at(opened);
        desk->restart();
    });
}

void Lab::open_chosen() {
    const LessonShelf::Column& column = shelf.columns.at(shelf.current);
    column.is_free_play ? open_free_play(column.chosen_entry().path) : open_lesson(column.chosen_entry().path);
}

void Lab::teach(std::string_view name) { begin_lesson(load_lesson(shelf.list.find(name).path)); }

/// Going on from a lesson should not stop to ask about a try of a few seconds.
void Lab::unless_unsaved_beyond_a_try(const std::function<void()>& action) {
    constexpr std::size_t brief_try = 1800;
    desk && desk->lesson && desk->session.length() < brief_try ? action() : unless_unsaved(action);
}

void Lab::open_lesson_argument(const Path& path, const Options& options) {
    Lesson lesson = load_lesson(path, wanted_by(path, own_files));
    Scenario scenario = load_scenario(path, options.overrides);
    sit_at({options.input.given() ? open_session(std::move(scenario), options.input) : Session(std::move(scenario))});
    begin_lesson(std::move(lesson));
    if (!options.input.given() && (options.frame || options.windowless())) {
        desk->lesson->demonstrate(desk->session, desk->transport);
    }
}

void Lab::reload_lesson() {
    const Path path = desk->lesson->lesson().scenario.path;
    if (!desk->lesson->suits(desk->session)) {
        // The old one must not stay if the new one is bad, since it would read fields that are gone.
        desk->lesson.reset();
        tab.reset();
    }
    begin_lesson(load_lesson(path, wanted_by(path, own_files)));
}

void Lab::follow_lesson() {
    Tutor& tutor = *desk->lesson;
    tutor.follow(desk->session, desk->transport);
    if (tutor.judge(desk->session).verdict == Verdict::success && !tutor.is_demonstration(desk->session)) {
        shelf.done.insert(tutor.lesson().scenario.path);
    }
}
}  // namespace subpixel::lab
