#pragma once
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "controls.hpp"
#include "desk.hpp"
#include "file_choice.hpp"
#include "gif_job.hpp"
#include "lesson_shelf.hpp"
#include "options.hpp"
#include "speaker.hpp"
#include "subpixel/formats/outputs.hpp"
#include "subpixel/session/opening.hpp"
#include "subpixel/session/patching.hpp"
#include "touch.hpp"

namespace subpixel::lab {
/// What is beside the stage. The piano roll is there only on a phone; on a desktop it is beneath.
enum class Tab : std::uint8_t { lesson, coach, rules, start, state, view, search, roll };
inline constexpr std::array tab_names{"Lesson", "Coach", "Rules", "Start", "State", "View", "Search", "Roll"};
enum class Dialog : std::uint8_t { none, open, save, discard, help, gif, patch, offer, choose };

struct Notice {
    std::string text;
    bool error = false;  ///< An error stays until it is dismissed or replaced.
    double seconds_left = 0;
};

/// A file that the lab has made, on its way to the user.
struct Offer {
    std::string name;
    FileKind kind = FileKind::other;
    std::string bytes;
};

/// A file that the lab has asked the user for.
struct FileWish {
    std::string purpose;
    std::function<void(const Path&)> take;
    Dialog asker = Dialog::none;  ///< It comes back afterwards.
};

/// All that the window shows, and what its buttons and keys do.
struct Lab {
    /// Throws Error for a bad scenario or input only if the options ask for a picture and no window.
    explicit Lab(const Options& options);

    Overrides own_files;  ///< Where the user keeps the disassembly and the ROM, for every scenario that is opened.
    LessonShelf shelf;
    std::unique_ptr<Desk> desk;
    Controls controls;
    TouchScreen screen;
    Speaker speaker;

    bool at_start = true;        ///< The start screen is showing, in front of any desk.
    bool compact = false;        ///< The stage and the scrub bar alone, as another page embeds them.
    bool touch = false;          ///< The pad is on the screen.
    bool panels_hidden = false;  ///< The stage alone.
    std::optional<Tab> tab;
    bool roll_open = false;
    Notice notice;
    Dialog dialog = Dialog::none;
    FileChoice file_choice;
    std::function<void()> after_discard;  ///< What is waiting for an answer about unsaved input.
    Offer offer;
    FileWish wish;
    GifRequest gif_request;
    std::unique_ptr<GifJob> gif;
    PatchDraft patch_draft;
    bool wants_text_focus = false;  ///< The dialog's or the tab's text box should take the keyboard.
    bool quitting = false;
    double seconds = 0;  ///< Since the program started.

    [[nodiscard]] bool playing() const { return desk && !at_start; }
    /// Whether a long job needs more frames, even if nothing else moves.
    [[nodiscard]] bool working() const { return gif || (desk && (desk->searching() || desk->thinking)); }
    [[nodiscard]] std::string title() const;
    void update(double elapsed, double game_time);

    void tell(const std::string& text);
    /// Runs `work`. If it throws, shows why and returns false.
    bool attempt(const std::function<void()>& work);

    /// Replaces the desk, without a question.
    void sit_at(OpenedRun opened);
    /// Does it at once, or else after the user has said what becomes of unsaved input.
    void unless_unsaved(const std::function<void()>& action);
    void show_start_screen();
    void quit();

    void toggle_tab(Tab which);
    /// With the desk's brush, at a point of the stage.
    void paint_cell(draw::Point point);
    /// Loads the level again with one of its layers made solid, or no longer so.
    void flip_layer(std::size_t index);
    /// Keeps the run as a ghost and goes to the start, or sends that ghost away.
    void toggle_take();
    /// Shows the dialog for a GIF of the stretch that the playhead is in.
    void ask_for_gif();
    /// Works on the GIF for a slice of time, and offers it when it is whole. Call it within a frame of ImGui's.
    void advance_gif();

    // These deal with lessons, and are in lessons.cpp.

    /// These two ask first about unsaved input, unless that is a brief try at a lesson.
    void open_lesson(const Path& path);
    void open_free_play(const Path& path);
    /// The one that is chosen on the start screen.
    void open_chosen();
    /// Gives the open desk a listed lesson. Throws Error for any other name, and for a run of another game.
    void teach(std::string_view name);

    // The rest deals with files and the clipboard, and is in lab_files.cpp.

    /// A scenario or a map, or input for the open one. It asks first about unsaved input, as `paste` does.
    void open(const Path& path);
    /// A link opens as a new run. Any other text is keys, which go in at the playhead.
    void paste(const std::string& text);
    /// From the clipboard.
    void paste();
    void copy(const std::string& text, std::string_view what);

    void show_dialog(Dialog which);
    void close_dialog();
    /// Under the name last used, or else asks for one.
    void save();
    void save_as(const Path& path, bool replace = false);
    /// Lets the user say where it goes.
    void offer_file(Offer file);
    /// Writes the offered file. Unless `replace`, it throws AlreadyThere if there is one of that name.
    void save_offer(const Path& path, bool replace);
    void choose_file(const std::string& purpose, std::function<void(const Path&)> take);

private:
    void open_arguments(const Options& options);  ///< In arguments.cpp.
    void advance(double game_time);
    void open_lesson_argument(const Path& path, const Options& options);
    void begin_lesson(Lesson lesson);
    void reload_lesson();
    void follow_lesson();
    void unless_unsaved_beyond_a_try(const std::function<void()>& action);

    double next_file_check_ = 0;
};

/// Where the lessons and their scenarios are installed.
Path examples_folder();

/// Takes one event from SDL. Returns how many frames must be drawn before the next event can be understood.
int handle_event(Lab& lab, const SDL_Event& event);
}  // namespace subpixel::lab
