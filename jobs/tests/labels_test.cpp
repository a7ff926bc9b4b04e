// A rule may be labelled "recorded" only if one of that game's recordings fails when the rule is changed.
#include <algorithm>
#include <set>

#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/formats/inputs.hpp"
#include "subpixel/jobs/verify.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
/// Values near the stock one. A recording that noticed only a wild value, such as a time limit of 0, would say nothing
/// about the true one.
std::set<Value> neighbours(const Domain& domain, Value stock) {
    std::set<Value> values{stock - 1, stock + 1};
    if (domain.kind == Domain::Kind::integer) values.insert({stock - stock / 4, stock + stock / 4});
    std::erase_if(values, [&](Value value) { return value == stock || !domain.contains(value); });
    return values;
}

/// Recordings that need a disassembly do not count, even where there is one.
bool is_in_a_clone(const Path& file) { return *proximate(file).begin() == "reference"; }

bool fails(const Scenario& scenario) { return !verify_trace(scenario, trace_beside(scenario.path)).mismatches.empty(); }

class Recording {
public:
    explicit Recording(const Scenario& scenario) : scenario_(scenario) {
        std::vector<std::string> notes;
        inputs_ = read_inputs(trace_beside(scenario_.path), {.game = &scenario_.engine->game()}, notes);
        end_ = final_state(*scenario_.engine, inputs_);
    }

    [[nodiscard]] const GameInfo& game() const { return scenario_.engine->game().base(); }

    /// Whether it is exact as it stands, and `fails_with` some nearby value of the rule. A recording that sets the rule
    /// itself says nothing about the stock value.
    template <class FailsWith>
    [[nodiscard]] bool notices(const Rule& rule, FailsWith fails_with) const {
        const Value stock = game().stock(rule);
        return scenario_.engine->rules().get(rule) == stock &&
               std::ranges::any_of(neighbours(rule.domain, stock), fails_with) && !fails(scenario_);
    }

    [[nodiscard]] bool fails_to_play(const Rule& rule, Value value, bool only_if_end_differs) const {
        RuleSet rules = scenario_.engine->rules();
        rules.set(rule, value);
        std::shared_ptr<const Engine> changed;
        testing::error_of([&] { changed = scenario_.engine->with_rules(rules); });
        // A switch that the recording cannot even start without is one that it depends on.
        if (changed == nullptr) return rule.domain.kind == Domain::Kind::flag;
        if (only_if_end_differs && final_state(*changed, inputs_) == end_) return false;
        Scenario scenario = scenario_;
        scenario.engine = changed;
        return fails(scenario);
    }

    /// Some switches act only as the level loads.
    [[nodiscard]] bool fails_if_loaded_with(const Rule& rule, Value value, LevelCache& cache) const {
        const Overrides change{.settings = {std::string(rule.name) + '=' + rule.domain.format(value)}};
        std::optional<Scenario> changed;
        testing::error_of([&] { changed = load_case(scenario_.path, change, cache); });
        return changed && fails(*changed);
    }

private:
    Scenario scenario_;
    std::vector<Input> inputs_;
    Snapshot end_;
};

std::vector<Recording> load_recordings(LevelCache& cache) {
    std::vector<Recording> recordings;
    for (const Path& path : find_cases(std::array{Path("reference")})) {
        try {
            const Scenario scenario = load_case(path, {}, cache);
            if (std::ranges::all_of(scenario.files, is_in_a_clone)) recordings.emplace_back(scenario);
        } catch (const Unavailable&) {
            continue;
        }
    }
    return recordings;
}

/// Most changes alter nothing in most recordings, so the quickest way to find one that notices is tried first.
enum class Effort { last_state, every_frame, reload };

TEST(Labels, SomeRecordingNoticesAChangeToEachRecordedRule) {
    LevelCache cache;
    const std::vector<Recording> recordings = load_recordings(cache);
    const auto is_noticed = [&](const GameInfo& game, const Rule& rule, Effort effort) {
        return std::ranges::any_of(recordings, [&](const Recording& each) {
            return &each.game() == &game && each.notices(rule, [&](Value value) {
                return effort == Effort::reload ? each.fails_if_loaded_with(rule, value, cache)
                                                : each.fails_to_play(rule, value, effort == Effort::last_state);
            });
        });
    };
    int checked = 0;
    for (const Adapter& adapter : catalog()) {
        const GameInfo& game = *adapter.game;
        std::string unnoticed;
        for (const Rule& rule : game.rules) {
            if (rule.certainty != Certainty::recorded) continue;
            ++checked;
            const bool is_switch = rule.domain.kind == Domain::Kind::flag;
            if (!is_noticed(game, rule, Effort::last_state) && !is_noticed(game, rule, Effort::every_frame) &&
                !(is_switch && is_noticed(game, rule, Effort::reload)))
                unnoticed += ' ' + std::string(rule.name);
        }
        EXPECT_TRUE(unnoticed.empty()) << "no recording of " << game.name << " notices:" << unnoticed;
    }
    EXPECT_GT(checked, 0);
}
}  // namespace
}  // namespace subpixel
