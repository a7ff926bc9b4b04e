#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "long_job.hpp"
#include "options.hpp"
#include "output.hpp"
#include "subpixel/formats/rule_codes.hpp"
#include "subpixel/jobs/plan.hpp"

namespace subpixel::cli {
namespace {
Json answer_json(const Plan& plan, const Tuning::Answer& answer) {
    Json rules = Json::object();
    for (const Knob& knob : plan.knobs) rules[std::string(knob.rule->name)] = answer.rules.get(*knob.rule);
    const bool has_codes = answer.codes.value_or(0) > 0;
    return {{"rules", rules},
            {"chance", answer.chance},
            {"codes", has_codes ? Json(genie_codes(answer.rules)) : Json::array()}};
}

Json window_json(const Window& window) {
    return {{"attempts", window.attempts.size()},
            {"successes", window.successes},
            {"chance", window.chance()},
            {"aim", window.aim}};
}

Json tuning_json(const PlanFile& plan, const Tuning& tuning) {
    Json object = answer_json(plan, tuning.best);
    object["exhaustive"] = tuning.exhaustive;
    object["tried"] = tuning.tried;
    object["by_codes"] = Json::array();
    for (const Tuning::Answer& answer : tuning.by_codes) object["by_codes"].push_back(answer_json(plan, answer));
    for (std::size_t i = 0; i < plan.jumps.size(); ++i) {
        object["jumps"].push_back({{"name", plan.names[i]},
                                   {"before", window_json(tuning.before[i])},
                                   {"after", window_json(tuning.after[i])}});
    }
    return object;
}

void print_summary(const TuningSummary& summary) {
    fmt::print("{}\n{}\n", summary.verdict, summary.method);
    for (const TuningSummary::Table* table : {&summary.rules, &summary.jumps, &summary.by_codes}) {
        if (table->empty()) continue;
        fmt::print("\n");
        print_table(*table);
    }
    fmt::print("\n");
    for (const std::string& caveat : summary.caveats) fmt::print("{}\n", caveat);
}

struct Tune {
    std::string path;
    OverrideOptions overrides;
    std::optional<std::string> report;
    std::optional<std::int64_t> trials;
    std::optional<std::int64_t> seed;
    std::optional<std::int64_t> threads;
    bool json = false;

    void declare(Command& command) {
        command.add("PLAN", path, "A plan (.toml): the rules to vary and the jumps to make");
        overrides.declare(command);
        command.add("--report,--html", report, "Write one HTML page with the arcs and heat maps");
        command.add("--trials", trials, 1, 10'000'000,
                    "The most rule sets to try; with more than that, the search is seeded");
        command.add("--seed", seed, 0, UINT32_MAX, "For that search; 1 by default");
        command.add("--threads", threads, 1, 1024, "One a core by default");
        command.add("--json", json, "Print the result as JSON");
    }

    [[nodiscard]] Tuning search(const PlanFile& plan) const {
        const LongJob job;
        const TuneOptions options{.trials = trials,
                                  .seed = static_cast<std::uint32_t>(seed.value_or(1)),
                                  .threads = static_cast<int>(threads.value_or(0)),
                                  .cancel = &LongJob::interrupted(),
                                  .progress = [&](std::size_t tried, std::size_t planned) {
                                      job.show(fmt::format("tried {} of {}", tried, count_of(planned, "rule set")));
                                  }};
        std::optional<Tuning> tuning;
        at_place(path, [&] { tuning = tune(plan, options); });
        return *tuning;
    }

    [[nodiscard]] Exit run() const {
        const PlanFile plan = load_plan(path, overrides.get());
        print_notes(plan.notes);
        std::optional<OutputFile> page;
        if (report) page.emplace(*report, plan.files);
        const Tuning tuning = search(plan);
        if (page) {
            page->write(tuning_page(plan, tuning));
            page->commit();
        }
        if (report != "-") json ? print_json(tuning_json(plan, tuning)) : print_summary(summarise(plan, tuning));
        return tuning.best.chance > 0 ? Exit::yes : Exit::no;
    }
};

const Registration registration(53, "tune", "Find the rule values that make the hardest move most forgiving",
                                handled_by<Tune>);
}  // namespace
}  // namespace subpixel::cli
