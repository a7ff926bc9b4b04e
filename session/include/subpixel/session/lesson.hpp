#pragma once
#include <optional>
#include <string>
#include <vector>

#include "subpixel/jobs/scenario.hpp"
#include "subpixel/session/lesson_trigger.hpp"

namespace subpixel {
/// A field, a rule or an event under the name that a lesson gives it.
template <class Thing>
struct Labelled {
    Thing thing;
    std::string label;
};

/// A scenario with something to do in it, and what to watch meanwhile. docs/lessons.md describes the file.
struct Lesson {
    /// They are done in order, at most one on a frame.
    struct Task {
        std::string words;
        Trigger done;
        double speed = 1;  ///< Of time, while it is the one to do.
    };
    /// It ends a try, on a frame that does not do the task at hand.
    struct Miss {
        std::string words;
        Trigger happens;
        std::vector<std::size_t> tasks{};  ///< From 0. If there are none, it applies throughout.
    };
    /// Another run, shown beside the player's.
    struct Companion {
        std::string label;
        Scenario scenario;
        std::optional<std::vector<Input>> inputs{};  ///< Without them, it has the player's buttons.
    };
    struct Table {
        const Field* field = nullptr;
        std::size_t steps = 0;
        std::string label;
    };

    Scenario scenario;
    std::string title{};
    std::string summary{};
    std::string text{};
    std::string success{};  ///< What to say once it is done.
    std::string differs{};  ///< Where well-known descriptions say something else.

    std::vector<Task> tasks{};
    std::vector<Miss> misses{};
    std::vector<Input> demonstration{};
    double speed = 1;
    Pad timed{};  ///< The buttons that may be called early or late.

    std::vector<Labelled<const Field*>> values{};
    std::vector<Labelled<const Rule*>> sliders{};
    std::vector<Labelled<const Field*>> start_values{};
    std::vector<Labelled<Events>> explained{};
    std::uint32_t overlays = 0;
    std::optional<Labelled<RuleSet>> ghost{};

    std::vector<Companion> companions{};
    std::string own_label{};  ///< The player's, among them.
    double view_width = 0;    ///< The game's pixels that each of their stages must show.
    /// The table, the chart and any companion with keys of its own begin again on each step that passes this.
    std::optional<Trigger> sync{};
    std::optional<Table> table{};
    double chart_seconds = 0;  ///< Of a chart of everyone's height; 0 for none.

    [[nodiscard]] std::string name() const { return scenario.path.stem().string(); }
};

/// Whether it is a TOML file with a `[lesson]` table. Throws Error if it is a TOML file that cannot be read.
bool is_lesson(const Path& path);
/// Throws Error, naming the line, for a bad file, and for a demonstration that does not do the tasks.
Lesson load_lesson(const Path& path, const Overrides& overrides = {});

/// `scenario` with the `set` and `start` lists of a table, such as `set = ["gravity=90"]`, applied.
Scenario varied(Scenario scenario, const Node& table);
}  // namespace subpixel
