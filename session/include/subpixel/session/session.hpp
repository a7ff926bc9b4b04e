#pragma once
#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "subpixel/jobs/input_request.hpp"
#include "subpixel/jobs/scenario.hpp"
#include "subpixel/session/checkpoints.hpp"
#include "subpixel/session/markers.hpp"
#include "subpixel/session/start_values.hpp"

namespace subpixel {
/// Saving would replace a file, which the user must agree to.
class AlreadyThere : public Error {
public:
    using Error::Error;
};

/// A pale double of the player.
struct Ghost {
    std::string label;
    RuleSet rules;
    /// Nothing to play the player's own input. After the end of its own, it holds no button.
    std::optional<std::vector<Input>> inputs{};
    /// For a start of its own. If this is null, or its states are not of the session's kind, it has the session's.
    std::shared_ptr<const Engine> engine{};
};

/// A run that can be rewound, edited, retuned and saved: a scenario, its input and a playhead.
///
/// Input n is the step from frame n to frame n + 1. A change that throws Error changes nothing.
class Session {
public:
    /// The run, and the ghost's if that is out.
    struct Runs {
        Excerpt played;
        std::optional<Excerpt> ghost;
    };

    explicit Session(Scenario scenario, std::vector<Input> inputs = {});

    /// Its engine has the present rules.
    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    [[nodiscard]] const GameInfo& game() const { return scenario_.game(); }
    [[nodiscard]] const Engine& engine() const { return *scenario_.engine; }
    [[nodiscard]] const RuleSet& rules() const { return engine().rules(); }
    [[nodiscard]] std::span<const Input> inputs() const { return inputs_; }
    [[nodiscard]] std::size_t length() const { return inputs_.size(); }

    [[nodiscard]] std::size_t frame() const { return frame_; }
    void seek(std::size_t frame) { frame_ = std::min(frame, length()); }
    /// Both ends are cut to the run's length.
    [[nodiscard]] Runs between(std::size_t first, std::size_t last) const;
    /// The same in consecutive pieces, which stay small however large a state is.
    void walk(std::size_t first, std::size_t last, const std::function<void(const Runs&)>& visit) const;
    /// The events of the step that led to the playhead.
    [[nodiscard]] Events events() const;
    /// The input of that step.
    [[nodiscard]] Input last_input() const { return frame_ > 0 ? inputs_[frame_ - 1] : Input{}; }

    /// Null unless the ghost is out. The usual one plays the player's input and character under stock rules, and
    /// comes out once the rules differ from those.
    [[nodiscard]] const Engine* ghost() const { return ghost_wanted_ ? ghost_engine_.get() : nullptr; }
    [[nodiscard]] bool wants_ghost() const { return ghost_wanted_; }
    void want_ghost(bool wanted) { ghost_wanted_ = wanted; }
    /// Puts another ghost in the usual one's place or, with nothing, brings that back.
    void set_ghost(std::optional<Ghost> ghost);
    /// Whether the ghost has input of its own.
    [[nodiscard]] bool has_take() const { return own_ghost_ && own_ghost_->inputs; }
    [[nodiscard]] std::string ghost_label() const { return own_ghost_ ? own_ghost_->label : "stock"; }
    /// Makes the run as it now is the ghost, to race against.
    void keep_take();

    [[nodiscard]] const Markers& markers() const { return markers_; }
    void set_markers(Markers markers);

    /// Replaces `count` inputs from input `at`, after padding the run with idle steps if it is shorter than that.
    void splice(std::size_t at, std::size_t count, std::span<const Input> inputs);
    /// Replaces the pads of input `at`. Its lag stays.
    void set_pads(std::size_t at, Input held);
    /// Presses or releases `buttons` in inputs `first` to `last`.
    void paint(std::size_t first, std::size_t last, int player, Pad buttons, bool held);
    /// Replaces all the input with a movie's, a trace's or a key file's, and goes to the start.
    void load_inputs(const Path& path, std::vector<std::string>& notes);
    void set_rules(const RuleSet& rules);
    /// Gives a value to one of `start_fields`. The input and the rules stay.
    void set_start(const Field& field, Value value);
    [[nodiscard]] Value start_value(const Field& field) const { return subpixel::start_value(scenario_, field); }
    /// What it was before any `set_start`.
    [[nodiscard]] Value first_start_value(const Field& field) const {
        return subpixel::start_value(start_.scenario, field);
    }
    /// Takes the scenario as its files now are. The input stays, and so do the rules and start values that were
    /// changed since loading.
    void reload(Scenario scenario);
    /// Takes another document for the same game, such as one with a painted board. The input and the rules stay.
    void set_up(Node document);
    /// False after `set_up`, whose work a reload would lose.
    [[nodiscard]] bool follows_files() const { return start_.follows_files; }

    /// The changes from here to the next call are undone as one.
    void begin_edit() { edit_begins_ = true; }
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

    /// Equal numbers mean equal input, rules and set-up.
    [[nodiscard]] std::size_t revision() const { return revision_; }
    [[nodiscard]] bool unsaved() const { return revision_ != saved_revision_; }
    /// Counts the scenario as changed from what its files hold, as it is after a choice of solid layers.
    void mark_unsaved() { saved_revision_ = ++newest_revision_; }
    void mark_saved() { saved_revision_ = revision_; }
    /// Writes the scenario at `path` and its trace beside it. Unless `replace`, it throws AlreadyThere if either
    /// exists.
    void save(const Path& path, bool replace = false);
    /// The files that the run came from, which are never written over.
    [[nodiscard]] std::vector<Path> sources() const;
    void protect(const Path& path) { protected_.push_back(path); }

private:
    /// What `scenario_` is made from, with the rules.
    struct Start {
        Scenario scenario;
        bool follows_files = true;
        StartValues values{};
    };
    struct Version {
        std::vector<Input> inputs;
        RuleSet rules;
        std::size_t frame;
        std::size_t revision;
        std::optional<Start> start{};  ///< Only if the edit that followed replaced it.
    };

    [[nodiscard]] Scenario scenario_from(const Start& start, const RuleSet& rules);
    void change_start(Start start);
    void use_engine(std::shared_ptr<const Engine> engine);
    void summon_ghost();
    [[nodiscard]] Excerpt ghost_between(std::size_t first, std::size_t last) const;
    void note_change();
    void travel(std::deque<Version>& from, std::deque<Version>& to);

    Scenario scenario_;
    Start start_;
    LevelCache levels_;  ///< So that dragging a start value does not read the level again and again.
    std::vector<Path> protected_;
    RuleSet loaded_rules_;
    std::vector<Input> inputs_;
    std::size_t frame_ = 0;
    mutable Checkpoints checkpoints_;

    Markers markers_;

    mutable std::optional<Ghost> own_ghost_;  ///< Its input is padded as far as it is asked for.
    std::shared_ptr<const Engine> ghost_engine_;
    mutable std::optional<Checkpoints> ghost_checkpoints_;
    bool ghost_wanted_ = true;

    std::deque<Version> past_;
    std::deque<Version> future_;
    bool edit_begins_ = true;
    std::size_t revision_ = 0;
    std::size_t newest_revision_ = 0;
    std::size_t saved_revision_ = 0;
};

/// A session with the input that is asked for, or else the input beside the scenario, or else none.
/// Notes on the input join the scenario's. It has the markers that were saved with the scenario.
Session open_session(Scenario scenario, const InputRequest& input = {});

/// A name in `folder` for a run of `scenario` that no scenario or trace has yet: gap-1.toml, gap-2.toml and so on.
Path unused_run_path(const Path& folder, const Path& scenario);
}  // namespace subpixel
