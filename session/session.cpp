#include "subpixel/session/session.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>

#include "subpixel/core/limits.hpp"
#include "subpixel/formats/inputs.hpp"
#include "subpixel/jobs/export.hpp"

namespace subpixel {
namespace {
constexpr std::size_t undo_depth = 1000;
constexpr std::size_t undo_bytes = std::size_t{128} << 20;
/// A replay shorter than this is over before a thread has paid for itself.
constexpr std::size_t steps_worth_a_thread = 20'000;

/// Null if `engine` is stock already, or if its scenario cannot be played under stock rules.
std::shared_ptr<const Engine> stock_double(const Engine& engine) {
    RuleSet stock(engine.game());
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
    if (ghost() == nullptr) return {checkpoints_.stretch(inputs_, first, last), {}};
    const bool far =
        std::min(checkpoints_.distance_to(first), ghost_checkpoints_->distance_to(first)) > steps_worth_a_thread;
    std::future<Stretch> stock = std::async(far ? std::launch::async : std::launch::deferred,
                                            [&] { return ghost_checkpoints_->stretch(inputs_, first, last); });
    return {checkpoints_.stretch(inputs_, first, last), stock.get()};
}

Events Session::events() const { return checkpoints_.stretch(inputs_, frame_, frame_).events(frame_); }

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
    if (&scenario.game() != &game()) {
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

void Session::save(const Path& path) {
    if (extension_of(path) != ".toml") throw Error(path.string() + ": a scenario's name must end in .toml");
    std::vector<Path> sources = scenario_.files;
    sources.insert(sources.end(), protected_.begin(), protected_.end());
    // Opened first, so that a bad name stops the job before the trace is written.
    OutputFile file(path, sources);
    file.write(scenario_toml(scenario_, path));
    const std::vector<Input> one_idle_step(1);  // No reader accepts a trace without rows.
    write_trace(engine(), inputs_.empty() ? one_idle_step : inputs_, trace_beside(path), sources);
    file.commit();
    saved_revision_ = revision_;
    begin_edit();
}

void Session::load_inputs(const Path& path, std::vector<std::string>& notes) {
    const std::vector<Input> inputs = read_inputs(path, {&game()}, notes);
    begin_edit();
    splice(0, length(), inputs);
    seek(0);
    protect(path);
    if (rules() == loaded_rules_) saved_revision_ = revision_;  // There is nothing here that is not in a file.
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
    std::shared_ptr<const Engine> restored = engine().with_rules(from.back().rules);
    to.push_back({std::move(inputs_), rules(), frame_, revision_});
    inputs_ = std::move(from.back().inputs);
    frame_ = from.back().frame;
    revision_ = from.back().revision;
    from.pop_back();
    use_engine(std::move(restored));
    begin_edit();
}

Session open_session(Scenario scenario, std::optional<Path> input, std::size_t from_row) {
    if (!input) input = input_beside(scenario.path);
    if (!input) return Session(std::move(scenario));
    std::vector<Input> inputs = read_inputs(*input, {&scenario.game(), from_row}, scenario.notes);
    Session session(std::move(scenario), std::move(inputs));
    session.protect(*input);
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
