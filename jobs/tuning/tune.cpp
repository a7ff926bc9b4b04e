#include "subpixel/jobs/tune.hpp"

#include <fmt/core.h>

#include "subpixel/core/text.hpp"
#include "subpixel/jobs/window.hpp"

namespace subpixel {
namespace {
class TuneJob final : public SlicedJob<TuneResult> {
public:
    TuneJob(const TuneRequest& request, const Control& control)
        : plan_(load_plan(request.plan, request.overrides)),
          outputs_(request.force, plan_.files),
          page_(outputs_.add_if(request.report, FileKind::page)),
          tuner_(start_tune(plan_, {.trials = request.trials,
                                    .seed = static_cast<std::uint32_t>(request.seed.value_or(1)),
                                    .threads = static_cast<int>(request.threads.value_or(0))})) {
        control.notes(plan_.notes);
    }

    bool advance(double seconds) override {
        bool done = false;
        at_place(plan_.path.string(), [&] { done = tuner_->advance(Deadline(seconds)); });
        return done;
    }

    [[nodiscard]] Progress progress() const override {
        if (tuner_->planned() == 0) return {"measuring the present rules", 0};
        return {fmt::format("tried {} of {}", tuner_->tried(), count_of(tuner_->planned(), "rule set")),
                tuner_->share_done()};
    }

    TuneResult finish() override {
        std::optional<Tuning> tuning;
        at_place(plan_.path.string(), [&] { tuning = tuner_->finish(); });
        if (page_ != nullptr) page_->write(tuning_page(plan_, *tuning));
        outputs_.commit();
        return {plan_, std::move(*tuning)};
    }

private:
    PlanFile plan_;
    Outputs outputs_;
    OutputFile* page_;
    std::unique_ptr<Tuner> tuner_;
};

Json answer_json(const PlanFile& plan, const Tuning::Answer& answer) {
    Json rules = Json::object();
    for (const Knob& knob : plan.knobs) rules[knob.rule->name] = answer.rules.get(*knob.rule);
    return {{"rules", rules},
            {"chance", answer.chance},
            {"codes", answer.codes.value_or(0) > 0 ? Json(plan.codes_for(answer.rules)) : Json::array()}};
}
}  // namespace

std::unique_ptr<SlicedJob<TuneResult>> start_tune(const TuneRequest& request, const Control& control) {
    return std::make_unique<TuneJob>(request, control);
}

Json to_json(const TuneResult& result) {
    const auto& [plan, tuning] = result;
    Json json = answer_json(plan, tuning.best);
    json.update({{"exhaustive", tuning.exhaustive}, {"tried", tuning.tried}, {"by_codes", Json::array()}});
    for (const Tuning::Answer& answer : tuning.by_codes) json["by_codes"].push_back(answer_json(plan, answer));
    for (std::size_t i = 0; i < plan.jumps.size(); ++i) {
        json["jumps"].push_back(
            {{"name", plan.names[i]}, {"before", to_json(tuning.before[i])}, {"after", to_json(tuning.after[i])}});
    }
    json["starts_from"] = Json::object();
    for (const RuleSet::Setting& setting : plan.rules.settings()) json["starts_from"][setting.name()] = setting.value;
    json["caveats"] = summarise(plan, tuning).caveats;
    return json;
}

std::string to_text(const TuneResult& result) {
    const TuningSummary summary = summarise(result.plan, result.tuning);
    std::string text = summary.verdict + "\n" + summary.method + "\n";
    for (const TuningSummary::Table* table : {&summary.rules, &summary.jumps, &summary.by_codes}) {
        if (!table->empty()) text += "\n" + table_text(*table);
    }
    text += "\n";
    for (const std::string& caveat : summary.caveats) text += caveat + "\n";
    return text;
}
}  // namespace subpixel
