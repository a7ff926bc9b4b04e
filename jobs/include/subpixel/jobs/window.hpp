#pragma once
#include <variant>

#include "subpixel/analysis/slack.hpp"
#include "subpixel/analysis/window.hpp"
#include "subpixel/jobs/solve.hpp"

namespace subpixel {
/// Keys with ranges are measured as a pattern. Any other input has each press and release moved by itself.
struct WindowRequest {
    ObjectiveRequest objective{};
    InputRequest input{};
    bool is_pattern = false;  ///< Takes the keys as a pattern even if they have no range.
    std::optional<double> jitter_ms{};
    std::optional<std::int64_t> max_frames{};
    std::optional<Path> plot{};
    bool force = false;  ///< See Outputs.
};

struct WindowResult {
    std::variant<Window, Slack> measured{};
    std::vector<Input> inputs{};  ///< The best aim, or the plain input.
    double jitter_ms = 0;
    std::vector<std::string> cautions{};  ///< Of those inputs, up to their verdict; see `route_cautions`.

    [[nodiscard]] bool succeeds() const;
};

/// The job keeps `control` for its notes. One that is cut short draws no plot of a pattern.
std::unique_ptr<SlicedJob<WindowResult>> start_window(const Scenario& scenario, const WindowRequest& request,
                                                      const Control& control = {});

/// One sentence.
std::string verdict(const WindowResult& result);
Json to_json(const Window& window);
Json to_json(const WindowResult& result);
std::string to_text(const WindowResult& result);
}  // namespace subpixel
