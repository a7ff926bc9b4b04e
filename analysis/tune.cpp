#include "subpixel/analysis/tune.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>
#include <set>

#include "subpixel/analysis/workers.hpp"
#include "subpixel/core/error.hpp"
#include "tuning/trial.hpp"

namespace subpixel {
namespace {
using namespace tuning;

constexpr std::size_t round_size = 128;
constexpr std::size_t elite_size = 24;

std::size_t affordable_trials(std::span<const Window> windows) {
    constexpr std::uint64_t steps = 2'000'000'000;
    constexpr std::uint64_t overhead = 2'000;  // What a trial costs besides its steps.
    std::uint64_t each = overhead;
    for (const Window& window : windows) each += window.steps;
    return std::max(round_size, static_cast<std::size_t>(steps / each));
}

/// Measures the present rules, lists the rule sets if they are few enough, and then tries rule sets in rounds.
class RoundTuner final : public Tuner {
public:
    RoundTuner(const Plan& plan, const TuneOptions& options)
        : plan_(plan),
          trials_(options.trials),
          space_(plan),
          workers_(options.threads),
          lanes_(workers_.size()),
          hardest_first_(plan.jumps.size()),
          before_(plan, {}, hardest_first_, 0, options.threads),
          random_(options.seed) {
        std::iota(hardest_first_.begin(), hardest_first_.end(), 0);
    }

    bool advance(Deadline deadline) override {
        if (!is_measured_ && !measure_before(deadline)) return false;
        if (listing_) {
            if (!listing_->advance(deadline)) return false;
            all_ = std::exchange(listing_, nullptr)->finish();
            if (all_) planned_ = all_->size();
            begin_round();
        }
        while (!round_.empty()) {
            workers_.for_each(lanes_.size(),
                              [&](std::size_t lane, std::size_t /*worker*/) { run(lanes_[lane], deadline); });
            if (scored_ < round_.size()) return false;
            end_round();
            begin_round();
        }
        return true;
    }

    [[nodiscard]] std::size_t tried() const override { return tried_ + scored_; }
    [[nodiscard]] std::size_t planned() const override { return planned_; }
    [[nodiscard]] double share_done() const override {
        return static_cast<double>(tried()) / static_cast<double>(std::max<std::size_t>(planned_, 1));
    }

    Tuning finish() override {
        if (!is_measured_) throw Error("interrupted before even the present rules had been measured");
        const bool is_cut_short = listing_ || !round_.empty();
        end_round();
        std::vector<Tuning::Answer> answers;
        for (const auto& [codes, trial] : best_by_codes_) {
            if (!answers.empty() && trial.lowest <= answers.back().chance) continue;
            answers.push_back({space_.rules_of(trial.setting), codes == no_codes ? std::nullopt : std::optional(codes),
                               trial.lowest});
        }
        const double present = rounded_chance(before_.windows[hardest_first_[0]]);
        if (is_cut_short && (answers.empty() || answers.back().chance < present)) {
            answers = {{plan_.rules, plan_.count_codes(plan_.rules), present}};
            best_windows_ = before_.windows;
        }
        if (answers.empty()) {
            throw Error(
                "the plan allows no rule set that the game accepts; raise max_codes, or let each range take in its "
                "rule's present value");
        }
        Tuning tuning{answers.back(),           answers, std::move(before_.windows),
                      std::move(best_windows_), tried_,  all_ && !is_cut_short};
        std::erase_if(tuning.by_codes, [](const Tuning::Answer& answer) { return !answer.codes; });
        return tuning;
    }

private:
    /// What one thread is trying.
    struct Lane {
        Trial* trial = nullptr;
        std::optional<Measurement> measurement;
    };

    bool measure_before(Deadline deadline) {
        if (!before_.advance(deadline)) return false;
        const std::vector<Window>& windows = before_.windows;
        std::stable_sort(hardest_first_.begin(), hardest_first_.end(),
                         [&](std::size_t a, std::size_t b) { return windows[a].chance() < windows[b].chance(); });
        planned_ = trials_.value_or(affordable_trials(windows));
        listing_ = start_listing(plan_, planned_);
        return is_measured_ = true;
    }

    void begin_round() {
        const std::size_t wanted = std::min(round_size, planned_ - tried_);
        for (Setting& setting :
             all_ ? std::vector(all_->data() + tried_, all_->data() + tried_ + wanted) : variations(wanted)) {
            const int codes = space_.codes_of(setting).value_or(no_codes);
            const double change = space_.change_of(setting);
            round_.push_back({std::move(setting), codes, change});
        }
    }

    /// After a look around, each round tries variations of the most promising rule sets, and some from anywhere.
    std::vector<Setting> variations(std::size_t wanted) {
        std::vector<Setting> settings;
        for (std::size_t tries = 0; settings.size() < wanted && tries < 64 * round_size; ++tries) {
            Setting setting = tried_ == 0 && tries == 0 ? space_.home() : vary();
            if (space_.allows(setting) && seen_.insert(setting).second) settings.push_back(std::move(setting));
        }
        return settings;
    }

    Setting vary() {
        const std::uint64_t source = random_() % 3;
        if (source == 0 || elite_.empty() || tried_ < planned_ / 4) return space_.anywhere(random_);
        const Trial& parent =
            source == 1 ? std::next(best_by_codes_.begin(), static_cast<int>(random_() % best_by_codes_.size()))->second
                        : elite_[random_() % elite_.size()];
        return space_.near(parent.setting, random_);
    }

    void run(Lane& lane, Deadline deadline) {
        do {
            if (!lane.measurement) {
                const std::size_t next = begun_++;
                if (next >= round_.size()) return;
                lane.trial = &round_[next];
                lane.measurement.emplace(plan_, space_.rules_of(lane.trial->setting), hardest_first_,
                                         floor_for(*lane.trial), 1);
            }
            if (!lane.measurement->advance(deadline)) return;
            score(*lane.trial, std::move(lane.measurement->windows));
            lane.measurement.reset();
        } while (!deadline.has_passed());
    }

    /// A trial is given up once it is below both the elite and the best of earlier rounds that has no more codes.
    [[nodiscard]] double floor_for(const Trial& trial) const {
        double chance = 0;
        for (const auto& [codes, best] : best_by_codes_)
            chance = std::max(chance, codes <= trial.codes ? best.lowest : 0);
        return all_ ? chance : std::min(chance, elite_.size() < elite_size ? 0 : elite_.back().lowest);
    }

    void score(Trial& trial, std::vector<Window> windows) {
        const std::lock_guard lock(mutex_);
        ++scored_;
        if (windows.empty()) return;
        trial.lowest = 1;
        for (const std::size_t jump : hardest_first_) {
            trial.lowest = std::min(trial.lowest, rounded_chance(windows[jump]));
            trial.mean += rounded_chance(windows[jump]) / static_cast<double>(windows.size());
        }
        if (best_.rank() < trial.rank()) return;
        best_ = trial;
        best_windows_ = std::move(windows);
    }

    void end_round() {
        for (Trial& trial : std::exchange(round_, {})) {
            if (trial.lowest < 0) continue;
            Trial& best = best_by_codes_.try_emplace(trial.codes, trial).first->second;
            if (trial.rank() < best.rank()) best = trial;
            elite_.push_back(std::move(trial));
        }
        std::stable_sort(elite_.begin(), elite_.end(),
                         [](const Trial& a, const Trial& b) { return a.promise() > b.promise(); });
        // Rule sets that score just the same differ only in what does not matter, and would crowd out the rest.
        const auto alike = [](const Trial& a, const Trial& b) { return a.promise() == b.promise(); };
        elite_.erase(std::unique(elite_.begin(), elite_.end(), alike), elite_.end());
        elite_.resize(std::min(elite_.size(), elite_size));
        tried_ += std::exchange(scored_, 0);
        begun_ = 0;
    }

    const Plan& plan_;
    std::optional<std::size_t> trials_;
    Space space_;
    Workers workers_;
    std::vector<Lane> lanes_;
    std::vector<std::size_t> hardest_first_;
    Measurement before_;
    bool is_measured_ = false;

    std::unique_ptr<Task<std::optional<std::vector<Setting>>>> listing_;
    std::optional<std::vector<Setting>> all_;  ///< Nothing in a seeded search.
    std::mt19937_64 random_;
    std::set<Setting> seen_;
    std::vector<Trial> elite_;
    std::map<int, Trial> best_by_codes_;
    std::size_t planned_ = 0;
    std::size_t tried_ = 0;  ///< In earlier rounds.

    std::vector<Trial> round_;
    std::atomic<std::size_t> begun_ = 0;
    std::mutex mutex_;  ///< For the rest.
    std::size_t scored_ = 0;
    Trial best_;
    std::vector<Window> best_windows_;
};
}  // namespace

std::shared_ptr<const Engine> Plan::engine_for(const Jump& jump, const RuleSet& tuned) const {
    RuleSet own = jump.engine->rules();
    for (const Knob& knob : knobs) own.set(*knob.rule, tuned.get(*knob.rule));
    return jump.engine->with_rules(own);
}

std::unique_ptr<Tuner> start_tune(const Plan& plan, const TuneOptions& options) {
    if (plan.jumps.empty() || plan.knobs.empty()) throw Error("a plan needs a jump, and a rule to vary");
    for (const Knob& knob : plan.knobs) {
        if (knob.lowest <= knob.highest && knob.step > 0) continue;
        throw Error(std::string(knob.rule->name) + " needs its lowest value first, and a step of 1 or more");
    }
    return std::make_unique<RoundTuner>(plan, options);
}

Tuning tune(const Plan& plan, const TuneOptions& options) {
    constexpr double report_interval = 0.1;
    const std::unique_ptr<Tuner> tuner = start_tune(plan, options);
    while (!tuner->advance(Deadline(report_interval))) {
        if (options.progress) options.progress(tuner->tried(), tuner->planned());
        if (options.cancel != nullptr && options.cancel->load()) break;
    }
    return tuner->finish();
}
}  // namespace subpixel
