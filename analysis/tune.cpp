#include "subpixel/analysis/tune.hpp"

#include <tbb/parallel_for_each.h>

#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "subpixel/core/error.hpp"
#include "threads.hpp"
#include "tuning/space.hpp"

namespace subpixel {
namespace {
using tuning::Setting;

constexpr int no_codes = INT32_MAX;  ///< Counts for a rule set that codes cannot give.
constexpr std::size_t round_size = 128;

struct Trial {
    Setting setting;
    int codes = no_codes;
    double change = 0;
    double lowest = -1;  ///< Of the jumps' chances; negative if it was given up.
    double mean = 0;

    /// Less is better.
    [[nodiscard]] auto rank() const { return std::tuple(-lowest, codes, change, setting); }
    /// For the seeded search, which needs a slope to climb even while one jump is impossible.
    [[nodiscard]] double promise() const { return lowest + mean / 100; }
};

class Tuner {
public:
    Tuner(const Plan& plan, const TuneOptions& options) : plan_(plan), options_(options), space_(plan) {}

    Tuning run() {
        std::vector<Window> before;
        before.reserve(plan_.jumps.size());
        for (const Jump& jump : plan_.jumps) before.push_back(measure_window(*jump.engine, jump.move, plan_.jitter_ms));
        hardest_first_.resize(before.size());
        std::iota(hardest_first_.begin(), hardest_first_.end(), 0);
        std::stable_sort(hardest_first_.begin(), hardest_first_.end(),
                         [&](std::size_t a, std::size_t b) { return before[a].chance() < before[b].chance(); });

        planned_ = options_.trials.value_or(affordable_trials(before));
        const std::optional<std::vector<Setting>> all = space_.list(planned_);
        if (all) {
            try_all(*all);
        } else {
            evolve();
        }
        Tuning tuning = conclude();
        tuning.before = std::move(before);
        tuning.exhaustive = all && tried_ == all->size();
        return tuning;
    }

private:
    static std::size_t affordable_trials(std::span<const Window> windows) {
        constexpr std::uint64_t steps = 2'000'000'000;
        constexpr std::uint64_t overhead = 2'000;  // What a trial costs besides its steps.
        std::uint64_t each = overhead;
        for (const Window& window : windows) each += window.steps;
        return std::max<std::size_t>(round_size, steps / each);
    }

    [[nodiscard]] bool is_cancelled() const { return options_.cancel != nullptr && options_.cancel->load(); }

    void try_all(std::span<const Setting> settings) {
        planned_ = settings.size();
        for (std::size_t at = 0; at < settings.size() && (at == 0 || !is_cancelled()); at += round_size) {
            try_round(settings.subspan(at, std::min(round_size, settings.size() - at)), 1);
        }
    }

    /// After a look around, each round tries variations of the most promising rule sets, and some from anywhere.
    void evolve() {
        constexpr std::size_t elite_size = 24;
        std::mt19937_64 random(options_.seed);
        std::set<Setting> seen{space_.home()};
        std::vector<Trial> elite;
        std::vector<Setting> round;
        if (space_.allows(space_.home())) round.push_back(space_.home());
        do {
            const std::size_t wanted = std::min(round_size, planned_ - tried_);
            for (std::size_t tries = 0; round.size() < wanted && tries < 64 * round_size; ++tries) {
                Setting setting = vary(elite, random);
                if (space_.allows(setting) && seen.insert(setting).second) round.push_back(std::move(setting));
            }
            if (round.empty()) return;
            const double worth_keeping = elite.size() < elite_size ? 0 : elite.back().lowest;
            for (Trial& trial : try_round(std::exchange(round, {}), worth_keeping)) {
                if (trial.lowest >= 0) elite.push_back(std::move(trial));
            }
            std::stable_sort(elite.begin(), elite.end(),
                             [](const Trial& a, const Trial& b) { return a.promise() > b.promise(); });
            // Rule sets that score just the same differ only in what does not matter, and would crowd out the rest.
            const auto alike = [](const Trial& a, const Trial& b) { return a.promise() == b.promise(); };
            elite.erase(std::unique(elite.begin(), elite.end(), alike), elite.end());
            elite.resize(std::min(elite.size(), elite_size));
        } while (tried_ < planned_ && !is_cancelled());
    }

    Setting vary(std::span<const Trial> elite, std::mt19937_64& random) const {
        const std::uint64_t source = random() % 3;
        if (source == 0 || elite.empty() || tried_ < planned_ / 4) return space_.anywhere(random);
        const Trial& parent =
            source == 1 ? std::next(best_by_codes_.begin(), static_cast<int>(random() % best_by_codes_.size()))->second
                        : elite[random() % elite.size()];
        return space_.near(parent.setting, random);
    }

    /// A trial is given up once it is below both `worth_keeping` and the best that has no more codes.
    std::vector<Trial> try_round(std::span<const Setting> settings, double worth_keeping) {
        std::vector<Trial> trials;
        for (const Setting& setting : settings) {
            trials.push_back({setting, space_.codes_of(setting).value_or(no_codes), space_.change_of(setting)});
        }
        tbb::parallel_for_each(trials,
                               [&](Trial& trial) { score(trial, std::min(worth_keeping, to_beat(trial.codes))); });
        for (const Trial& trial : trials) {
            if (trial.lowest < 0) continue;
            Trial& best = best_by_codes_.try_emplace(trial.codes, trial).first->second;
            if (trial.rank() < best.rank()) best = trial;
        }
        tried_ += trials.size();
        if (options_.progress) options_.progress(tried_, planned_);
        return trials;
    }

    [[nodiscard]] double to_beat(int codes) const {
        double chance = 0;
        for (const auto& [count, best] : best_by_codes_) chance = std::max(chance, count <= codes ? best.lowest : 0);
        return chance;
    }

    void score(Trial& trial, double floor) const {
        constexpr double precision = 1e9;  // Chances that differ only by rounding must tie.
        const RuleSet rules = space_.rules_of(trial.setting);
        double lowest = 1;
        for (const std::size_t index : hardest_first_) {
            const Jump& jump = plan_.jumps[index];
            std::shared_ptr<const Engine> engine;
            try {
                engine = plan_.engine_for(jump, rules);
            } catch (const Error&) {
                return;  // Values that are fine apart may make no sense together.
            }
            const double chance =
                std::round(measure_window(*engine, jump.move, plan_.jitter_ms).chance() * precision) / precision;
            if (chance < floor) return;
            lowest = std::min(lowest, chance);
            trial.mean += chance / static_cast<double>(plan_.jumps.size());
        }
        trial.lowest = lowest;
    }

    [[nodiscard]] Tuning conclude() const {
        std::vector<Tuning::Answer> answers;
        for (const auto& [codes, trial] : best_by_codes_) {
            if (!answers.empty() && trial.lowest <= answers.back().chance) continue;
            answers.push_back({space_.rules_of(trial.setting), codes == no_codes ? std::nullopt : std::optional(codes),
                               trial.lowest});
        }
        if (answers.empty()) {
            throw Error(
                "the plan allows no rule set that the game accepts; raise max_codes, or let each range take in its "
                "rule's present value");
        }
        Tuning tuning{.best = answers.back(), .by_codes = answers, .tried = tried_};
        std::erase_if(tuning.by_codes, [](const Tuning::Answer& answer) { return !answer.codes; });
        for (const Jump& jump : plan_.jumps) {
            tuning.after.push_back(
                measure_window(*plan_.engine_for(jump, tuning.best.rules), jump.move, plan_.jitter_ms));
        }
        return tuning;
    }

    const Plan& plan_;
    const TuneOptions& options_;
    tuning::Space space_;
    std::vector<std::size_t> hardest_first_;
    std::map<int, Trial> best_by_codes_;
    std::size_t planned_ = 0;
    std::size_t tried_ = 0;
};
}  // namespace

std::shared_ptr<const Engine> Plan::engine_for(const Jump& jump, const RuleSet& tuned) const {
    RuleSet own = jump.engine->rules();
    for (const Knob& knob : knobs) own.set(*knob.rule, tuned.get(*knob.rule));
    return jump.engine->with_rules(own);
}

Tuning tune(const Plan& plan, const TuneOptions& options) {
    if (plan.jumps.empty() || plan.knobs.empty()) throw Error("a plan needs a jump, and a rule to vary");
    for (const Knob& knob : plan.knobs) {
        if (knob.lowest <= knob.highest && knob.step > 0) continue;
        throw Error(std::string(knob.rule->name) + " needs its lowest value first, and a step of 1 or more");
    }
    return with_threads(options.threads, [&] { return Tuner(plan, options).run(); });
}
}  // namespace subpixel
