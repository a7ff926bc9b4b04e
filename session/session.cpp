#include "subpixel/session/session.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "subpixel/analysis/parallel.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/formats/inputs.hpp"
#include "subpixel/jobs/export.hpp"

namespace subpixel {
namespace {
constexpr std::size_t undo_depth = 1000;
constexpr std::size_t undo_bytes = std::size_t{128} << 20;
/// A replay shorter than this is over before a thread has paid for itself.
constexpr std::size_t steps_worth_a_thread = 20'000;
/// Of states, in a piece of a walk: few enough to stay in the processor's cache.
constexpr std::size_t piece_bytes = std::size_t{96} << 10;

/// Null if `engine` is stock already, or if its scenario cannot be played under stock rules.
std::shared_ptr<const Engine> stock_double(const Engine& engine) {
    RuleSet stock(engine.rules().game());
    if (const Rule* character = engine.game().find_rule("character")) {
        stock.set(*character, engine.rules().get(*character));
    }
    if (stock == engine.rules()) return nullptr;
    try {
        return engine.with_rules(stock);
    } catch (const Error&) {
        return nullptr;
    }
}

void check_length(std::size_t length) {
    if (length > limits::frames) throw Error("that would take the input past the limit of 10 million frames");
}
}  // namespace

Session::Session(Scenario scenario, std::vector<Input> inputs)
    : scenario_(std::move(scenario)),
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
    const auto play_stock = [&] { runs.ghost = ghost_checkpoints_->excerpt(inputs_, first, last); };
    if (ghost() == nullptr) {
        play();
    } else if (std::min(checkpoints_.distance_to(first), ghost_checkpoints_->distance_to(first)) >
               steps_worth_a_thread) {
        run_together(play, play_stock);
    } else {
        play();
        play_stock();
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
    std::shared_ptr<const Engine> retuned = scenario.engine->with_rules(merged);
    scenario_ = std::move(scenario);
    loaded_rules_ = loaded;
    use_engine(std::move(retuned));
}

void Session::set_up(Node document) {
    Scenario scenario = make_scenario(std::move(document), scenario_.path, scenario_.overrides);
    scenario.files = scenario_.files;
    std::shared_ptr<const Engine> retuned = scenario.engine->with_rules(rules());
    note_change();
    if (!past_.empty() && !past_.back().start) past_.back().start = Start{scenario_, follows_files_};
    scenario_ = std::move(scenario);
    follows_files_ = false;
    use_engine(std::move(retuned));
}

std::vector<Path> Session::sources() const {
    std::vector<Path> files = scenario_.files;
    files.insert(files.end(), protected_.begin(), protected_.end());
    return files;
}

void Session::save(const Path& path, bool replace) {
    if (extension_of(path) != ".toml") throw Error(path.string() + ": a scenario's name must end in .toml");
    const Path trace_path = trace_beside(path);
    // The question below stands in for --force, and comes after the refusals that no answer could lift.
    Outputs outputs(true, sources());
    OutputFile& scenario_file = outputs.add(path, FileKind::scenario);
    OutputFile& trace_file = outputs.add(trace_path, FileKind::trace, Named::derived);
    for (const Path& taken : {path, trace_path}) {
        if (replace || !std::filesystem::exists(taken)) continue;
        throw AlreadyThere(taken.string() + " exists; choose another name, or Replace");
    }
    scenario_file.write(scenario_toml(scenario_, path));
    const std::vector<Input> one_idle_step(1);  // No reader accepts a trace without rows.
    write_trace(trace_file, engine(), inputs_.empty() ? one_idle_step : inputs_);
    outputs.commit();
    saved_revision_ = revision_;
    begin_edit();
}

void Session::load_inputs(const Path& path, std::vector<std::string>& notes) {
    const std::vector<Input> inputs = read_inputs(path, {&game()}, notes);
    begin_edit();
    splice(0, length(), inputs);
    seek(0);
    protect(path);
    if (follows_files_ && rules() == loaded_rules_) saved_revision_ = revision_;  // All of it is in files.
}

void Session::use_engine(std::shared_ptr<const Engine> engine) {
    scenario_.engine = std::move(engine);
    checkpoints_ = Checkpoints(scenario_.engine);
    ghost_engine_ = stock_double(*scenario_.engine);
    ghost_checkpoints_.reset();
    if (ghost_engine_) ghost_checkpoints_.emplace(ghost_engine_);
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
    std::shared_ptr<const Engine> restored =
        (start ? start->scenario : scenario_).engine->with_rules(from.back().rules);
    to.push_back({std::move(inputs_), rules(), frame_, revision_});
    if (start) {
        to.back().start = Start{std::exchange(scenario_, std::move(start->scenario)),
                                std::exchange(follows_files_, start->follows_files)};
    }
    inputs_ = std::move(from.back().inputs);
    frame_ = from.back().frame;
    revision_ = from.back().revision;
    from.pop_back();
    use_engine(std::move(restored));
    begin_edit();
}

Session open_session(Scenario scenario, const InputRequest& input) {
    const std::optional<Path> file = input.file ? input.file : input_beside(scenario.path);
    if (!file && !input.given()) return Session(std::move(scenario));
    Outputs none(false);
    const Control control{.on_note = [&](std::string_view note) { scenario.notes.emplace_back(note); }};
    std::vector<Input> inputs = load_inputs(scenario, input, none, control);
    Session session(std::move(scenario), std::move(inputs));
    if (file) session.protect(*file);
    return session;
}

Path unused_run_path(const Path& folder, const Path& scenario) {
    std::string stem = scenario.stem().string();
    const std::size_t dash = stem.find_last_not_of("0123456789");
    if (dash != std::string::npos && stem[dash] == '-') stem.resize(dash);
    for (int number = 1;; ++number) {
        Path path = folder / fmt::format("{}-{}.toml", stem, number);
        if (!std::filesystem::exists(path) && !input_beside(path)) return path;
    }
}
}  // namespace subpixel
