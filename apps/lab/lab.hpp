#pragma once
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "controls.hpp"
#include "file_choice.hpp"
#include "options.hpp"
#include "speaker.hpp"
#include "subpixel/session/file_watch.hpp"
#include "subpixel/session/guided.hpp"
#include "subpixel/session/opening.hpp"
#include "subpixel/session/route_search.hpp"
#include "subpixel/session/scene.hpp"
#include "subpixel/session/transport.hpp"

namespace subpixel::lab {
enum class Tab : std::uint8_t { rules, state, view, search, coach };
inline constexpr std::array tab_names{"Rules", "State", "View", "Search", "Coach"};
enum class Dialog : std::uint8_t { none, open, save, discard, help };
inline constexpr std::array speeds{0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0};

/// A drag in the timeline.
struct Stroke {
    int lane = -1;  ///< The one being painted, or -1 while the drag moves the playhead.
    bool presses = false;
    std::size_t step = 0;  ///< The last one painted.
    double grabbed = 0;    ///< The time under the pointer when the drag began.
};

/// One open scenario, and how the user is looking at it.
struct Desk {
    explicit Desk(Session opened);

    Session session;
    Transport transport;
    FileWatch watch;
    const GuidedExample* guide = nullptr;
    std::optional<Path> saved_as;

    Framing framing{.trail = true};
    std::vector<const Field*> plotted;
    /// The frames that the piano roll and the plots show, and the playhead that they last followed.
    double time_first = 0;
    double time_span = 160;
    std::size_t followed = 0;
    Stroke stroke;
    /// Those that differed from stock on opening come first. The order then stays, so no slider moves under a drag.
    std::vector<const Rule*> listed_rules;
    std::string rule_filter;
    std::string typed_value;  ///< In the rule's box that has the keyboard.
    bool only_changed_rules = false;

    RouteRequest request;
    std::optional<draw::Box> target;
    bool click_ends_typing = false;  ///< Such a click in the game does not ask for a route.
    std::optional<RouteSearch> search;

    CoachKeeper keeper;
    bool thinking = false;  ///< The coach is working on a hint.
    std::optional<std::size_t> brush;
    std::optional<draw::Box> painted_cell;  ///< The last in this drag.

    [[nodiscard]] bool searching() const { return search && search->running(); }
    [[nodiscard]] bool coached() const { return coaching_of(session) != nullptr; }
    [[nodiscard]] int people() const { return transport.people(session); }

    /// The same scenario, loaded again.
    void take_scenario(Scenario scenario);
    /// Pauses there.
    void go_to(std::size_t frame);
    void restart();
    void toggle_play();
    void set_rules(const RuleSet& rules);
    /// Pauses, and replaces `count` inputs there as one edit.
    void splice_at_playhead(std::size_t count, const std::vector<Input>& inputs);
    /// Makes or takes back the guide's change and, unless paused, replays the run to show the difference.
    void flip_change();
    void start_search();
    void use_route();
    /// Adds a field to the plots, or removes it.
    void toggle_plot(const Field& field);

    // These need a game with a coach.
    Coach& coach() { return keeper.at(session); }
    void undo_move();
    void redo_move();
    /// The computer at a strength, or else a person. A scenario for one gains a seat.
    void choose_opponent(std::optional<std::size_t> strength);
    /// Lets the coach work for so long on any hint, for which the game stops.
    void think(double seconds);
};

struct Card {
    GuidedExample example;
    std::optional<Session> demonstration;  ///< Nothing if it would not load.
};

struct Notice {
    std::string text;
    bool error = false;  ///< An error stays until it is dismissed or replaced.
    double seconds_left = 0;
};

/// All that the window shows, and what its buttons and keys do.
struct Lab {
    /// Throws Error for a bad scenario or input only if the options ask for a screenshot.
    explicit Lab(const Options& options);

    Overrides own_files;  ///< Where the user keeps the disassembly and the ROM, for every scenario that is opened.
    std::vector<Card> cards;
    std::unique_ptr<Desk> desk;
    Controls controls;
    Speaker speaker;

    bool at_start = true;  ///< The start screen is showing, in front of any desk.
    bool panels_hidden = false;
    Tab tab = Tab::rules;
    Notice notice;
    Dialog dialog = Dialog::none;
    FileChoice file_choice;
    std::function<void()> after_discard;  ///< What is waiting for an answer about unsaved input.
    bool wants_text_focus = false;        ///< The dialog's or the tab's text box should take the keyboard.
    bool quitting = false;
    double seconds = 0;  ///< Since the program started.

    [[nodiscard]] bool playing() const { return desk && !at_start; }
    [[nodiscard]] std::string title() const;
    void update(double elapsed, double game_time);

    void tell(const std::string& text);
    /// Runs `work`. If it throws, shows why and returns false.
    bool attempt(const std::function<void()>& work);

    /// A scenario or a map, or input for the open one. These four ask first about unsaved input.
    void open(const Path& path);
    /// A link opens as a new run. Any other text is keys, which go in at the playhead.
    void paste(const std::string& text);
    void open_example(const Card& card, bool watch_demonstration);
    void quit();

    /// From the clipboard.
    void paste();
    /// With the desk's brush, at a point of the stage.
    void paint_cell(draw::Point point);

    void show_dialog(Dialog which);
    void close_dialog();
    /// Under the name last used, or else asks for one.
    void save();
    void save_as(const Path& path, bool replace = false);
    /// Loads the level again with one of its layers made solid, or no longer so.
    void flip_layer(std::size_t index);
    void copy(const std::string& text, std::string_view what);
    void copy_codes();
    void copy_link(const SiteLink& link);

private:
    void open_arguments(const Options& options);
    void sit_at(OpenedRun opened);
    void unless_unsaved(const std::function<void()>& action);
    void advance(double game_time);

    double next_file_check_ = 0;
};

/// Takes one event from SDL. Returns how many frames must be drawn before the next event can be understood.
int handle_event(Lab& lab, const SDL_Event& event);

struct Shortcut {
    std::string_view keys;
    std::string_view meaning;
    SDL_Keycode key;  ///< SDLK_UNKNOWN for a line that only explains.
    int modifiers;
    void (*act)(Lab& lab, Desk& desk);
    bool repeats = false;
};
std::span<const Shortcut> shortcuts();
/// Null if there is none.
const Shortcut* find_shortcut(SDL_Keycode key, int modifiers);
}  // namespace subpixel::lab
