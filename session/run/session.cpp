#include "subpixel/session/session.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "subpixel/analysis/parallel.hpp"
#include "subpixel/core/limits.hpp"

namespace subpixel {
namespace {
constexpr std::size_t undo_depth = 1000;
constexpr std::size_t undo_bytes = std::size_t{128} << 20;
/// A replay shorter than this is over before a thread has paid for itself.
constexpr std::size_t steps_worth_a_thread = 20'000;
/// Of states, in a piece of a walk: few enough to stay in the processor's cache.
constexpr std::size_t piece_bytes = std::size_t{96} << 10;

void check_length(std::size_t length) {
    if (length > limits::frames) throw Error("that would take the input past the limit of 10 million frames");
}
}  // namespace

Session::Session(Scenario scenario, std::vector<Input> inputs)
    : scenario_(std::move(scenario)),
      start_{scenario_},
      loaded_rules_(rules()),
      inputs_(std::move(inputs)),
      checkpoints_(scenario_.engine) {
    use_engine(scenario_.engine);
}

Session::Runs Session::between(std::size_t first, std::size_t last) const {
    last = std::min(last, length());
    first = std::min(first, last);
    Runs runs;
    const auto play = [&] { runs.played = checkpoints_.excerpt(inputs_, first, last); };
    const auto play_ghost = [&] { runs.ghost = ghost_between(first, last); };
    if (ghost() == nullptr) {
        play();
    } else if (std::min(checkpoints_.distance_to(first), ghost_checkpoints_->distance_to(first)) >
               steps_worth_a_thread) {
        run_together(play, play_ghost);
    } else {
        play();
        play_ghost();
    }
    return runs;
}

void Session::walk(std::size_t first, std::size_t last, const std::function<void(const Runs&)>& visit) const {
    last = std::min(last, length());
    const std::size_t piece = piece_bytes / engine().state_size() + 1;
    for (first = std::min(first, last); first <= last; first += piece) {
        visit(between(first, std::min(last, first + piece - 1)));
    }
}

Events Session::events() const { return checkpoints_.excerpt(inputs_, frame_, frame_).events(frame_); }

void Session::splice(std::size_t at, std::size_t count, std::span<const Input> inputs) {
    count = std::min(count, length() - std::min(at, length()));
    if (count == inputs.size() && (count == 0 || std::equal(inputs.begin(), inputs.end(), &inputs_[at]))) return;
    check_length(std::max(at, length()) - count + inputs.size());
    note_change();
    inputs_.resize(std::max(at, length()));
    const auto place = inputs_.begin() + static_cast<std::ptrdiff_t>(at);
    if (count == inputs.size()) {
        std::copy(inputs.begin(), inputs.end(), place);
    } else {
        inputs_.insert(inputs_.erase(place, place + static_cast<std::ptrdiff_t>(count)), inputs.begin(), inputs.end());
    }
    checkpoints_.forget_after(at);
    if (ghost_checkpoints_) ghost_checkpoints_->forget_after(at);
    seek(frame_);
}

void Session::set_pads(std::size_t at, Input held) {
    held.lag = at < length() ? inputs_[at].lag : 0;
    splice(at, 1, {&held, 1});
}

void Session::paint(std::size_t first, std::size_t last, int player, Pad buttons, bool held) {
    std::vector<Input> painted;
    for (std::size_t i = first; i <= last && (held || i < length()); ++i) {
        Pad& pad = painted.emplace_back(i < length() ? inputs_[i] : Input{}).pads.at(static_cast<std::size_t>(player));
        pad = held ? pad | buttons : pad.without(buttons);
    }
    splice(first, painted.size(), painted);
}

void Session::set_rules(const RuleSet& rules) {
    if (rules == this->rules()) return;
    std::shared_ptr<const Engine> retuned = engine().with_rules(rules);
    note_change();
    use_engine(std::move(retuned));
}

void Session::set_markers(Markers markers) {
    if (markers == markers_) return;
    markers_ = std::move(markers);
    mark_unsaved();
}

void Session::set_start(const Field& field, Value value) {
    field.domain.check(field.name, value);
    Start start = start_;
    start.values[field.name] = value;
    if (value == first_start_value(field)) start.values.erase(field.name);
    if (start.values != start_.values) change_start(std::move(start));
}

void Session::reload(Scenario scenario) {
    if (&scenario.game().base() != &game().base()) {
        throw Error(fmt::format("{} is now for {}; open it again to change games", scenario.path.string(),
                                scenario.game().name));
    }
    const RuleSet loaded = scenario.engine->rules();
    RuleSet merged = loaded;
    for (const Rule& rule : game().rules) {
        if (rules().get(rule) != loaded_rules_.get(rule)) merged.set(rule, rules().get(rule));
    }
    levels_ = {};
    Start start{std::move(scenario), start_.follows_files, start_.values};
    scenario_ = scenario_from(start, merged);
    start_ = std::move(start);
    loaded_rules_ = loaded;
    // Nothing may bring the old level back.
    for (std::deque<Version>* versions : {&past_, &future_}) {
        for (Version& version : *versions) {
            if (version.start && version.start->follows_files) version.start->scenario = start_.scenario;
        }
    }
    if (own_ghost_) own_ghost_->engine.reset();
    use_engine(scenario_.engine);
}

void Session::set_up(Node document) {
    Scenario scenario = make_scenario(std::move(document), scenario_.path, scenario_.overrides, &levels_);
    scenario.files = scenario_.files;
    change_start({std::move(scenario), false});
}

Scenario Session::scenario_from(const Start& start, const RuleSet& rules) {
    return with_start_values(start.scenario, start.values, rules, levels_);
}

void Session::change_start(Start start) {
    Scenario scenario = scenario_from(start, rules());
    note_change();
    if (!past_.empty() && !past_.back().start) past_.back().start = start_;
    start_ = std::move(start);
    scenario_ = std::move(scenario);
    use_engine(scenario_.engine);
}

void Session::use_engine(std::shared_ptr<const Engine> engine) {
    scenario_.engine = std::move(engine);
    checkpoints_ = Checkpoints(scenario_.engine);
    summon_ghost();
}

void Session::note_change() {
    if (std::exchange(edit_begins_, false)) {
        past_.push_back({inputs_, rules(), frame_, revision_});
        future_.clear();
        std::size_t bytes = 0;
        for (const Version& version : past_) bytes += version.inputs.size() * sizeof(Input);
        for (; past_.size() > undo_depth || bytes > undo_bytes; past_.pop_front()) {
            bytes -= past_.front().inputs.size() * sizeof(Input);
        }
    }
    revision_ = ++newest_revision_;
}

void Session::travel(std::deque<Version>& from, std::deque<Version>& to) {
    if (from.empty()) return;
    std::optional<Start>& start = from.back().start;
    Scenario restored = start ? scenario_from(*start, from.back().rules) : scenario_;
    if (!start) restored.engine = engine().with_rules(from.back().rules);
    to.push_back({std::move(inputs_), rules(), frame_, revision_});
    if (start) to.back().start = std::exchange(start_, std::move(*start));
    scenario_ = std::move(restored);
    inputs_ = std::move(from.back().inputs);
    frame_ = from.back().frame;
    revision_ = from.back().revision;
    from.pop_back();
    use_engine(scenario_.engine);
    begin_edit();
}
}  // namespace subpixel
