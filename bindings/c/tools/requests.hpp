// How jobs' requests, progress and results cross between C and C++.
#pragma once
#include <atomic>
#include <optional>

#include "handles.hpp"
#include "subpixel/core/control.hpp"
#include "subpixel/jobs/scenario.hpp"

namespace subpixel::c {
Path path_from(const char* utf8, const char* name);
std::optional<Path> optional_path(const char* utf8);
std::optional<std::string> optional_string(const char* text);
std::vector<std::string> read_texts(const char* const* texts, std::size_t count, const char* name);
/// The words of an optional text.
std::vector<std::string> words_of(const char* text);
Overrides overrides_of(const char* settings, const char* disassembly = nullptr);

/// Nothing for 0, which means the default. Throws Error for a value outside 0 to `most`.
std::optional<std::int64_t> optional_count(std::int64_t value, std::int64_t most, const char* name);

/// The scenario that the game was loaded from, if any, with its present engine.
Scenario scenario_of(const subpixel_game* game);

/// A caller's optional subpixel_control.
class Callbacks : public Control {
public:
    explicit Callbacks(const subpixel_control* control);
    Callbacks(const Callbacks&) = delete;
    Callbacks& operator=(const Callbacks&) = delete;

private:
    std::atomic<bool> is_cancelled_ = false;
};

/// What a subpixel_report points to.
struct Report {
    bool yes = false;
    std::string json;
    std::string text;
    std::vector<subpixel_input> route{};
    std::string bytes{};
};

template <class Result>
Report report_of(const Result& result, bool yes) {
    return {yes, to_json(result).text(), to_text(result)};
}

/// The body of a job's function. `job(control)` does the work.
subpixel_status run_job(const subpixel_control* control, subpixel_report** report,
                        const std::function<Report(const Control&)>& job) noexcept;
}  // namespace subpixel::c
