#pragma once
#include "subpixel/formats/json.hpp"
#include "subpixel/jobs/plan.hpp"
#include "subpixel/jobs/sliced_job.hpp"

namespace subpixel {
inline constexpr std::int64_t most_trials = 10'000'000;

struct TuneRequest {
    Path plan{};
    Overrides overrides{};
    std::optional<std::int64_t> trials{};  ///< See TuneOptions.
    std::optional<std::int64_t> seed{};
    std::optional<std::int64_t> threads{};
    std::optional<Path> report{};  ///< One HTML page.
    bool force = false;            ///< See Outputs.
};

struct TuneResult {
    PlanFile plan;
    Tuning tuning;

    [[nodiscard]] bool succeeds() const { return tuning.best.chance > 0; }
};

/// Loads the plan, and gives its notes to `control`.
std::unique_ptr<SlicedJob<TuneResult>> start_tune(const TuneRequest& request, const Control& control = {});

Json to_json(const TuneResult& result);
std::string to_text(const TuneResult& result);
}  // namespace subpixel
