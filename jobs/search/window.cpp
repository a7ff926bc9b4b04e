#include "subpixel/jobs/window.hpp"

#include <fmt/core.h>

#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/jobs/window_plot.hpp"

namespace subpixel {
namespace {
class WindowJob final : public SlicedJob<WindowResult> {
public:
    WindowJob(Scenario scenario, const WindowRequest& request, Control control)
        : scenario_(std::move(scenario)),
          control_(std::move(control)),
          outputs_(request.force, scenario_.files),
          plot_(outputs_.add_if(request.plot, FileKind::plot)),
          move_{{}, request.objective.read(scenario_.game()), request.max_frames} {
        const Engine& engine = *scenario_.engine;
        const InputRequest& input = request.input;
        if (input.keys && (request.is_pattern || has_ranges(*input.keys)) && !input.file && !input.from) {
            at_place("--keys", [&] { move_.pattern = parse_pattern(*input.keys, pad_buttons(engine.game().console)); });
            result_.jitter_ms = request.jitter_ms.value_or(usual_jitter_ms);
            window_ = start_window(engine, move_, result_.jitter_ms);
            return;
        }
        if (request.jitter_ms) control_.note("--jitter-ms applies only to keys with ranges, such as R*{0..20}");
        result_.inputs = load_inputs(scenario_, input, outputs_, control_);
        result_.inputs.resize(std::min(result_.inputs.size(), move_.max_frames.value_or(SIZE_MAX)));
        slack_ = start_slack(engine, result_.inputs, move_.objective);
    }

    bool advance(double seconds) override {
        return window_ ? window_->advance(Deadline(seconds)) : slack_->advance(Deadline(seconds));
    }

    [[nodiscard]] Progress progress() const override {
        const double done = window_ ? window_->share_done() : slack_->share_done();
        return {fmt::format("{:.0f}% played", 100 * done), done};
    }

    WindowResult finish() override {
        window_ ? finish_pattern() : finish_plain();
        outputs_.commit();
        control_.notes(result_.cautions);
        return std::move(result_);
    }

private:
    void find_cautions(std::size_t frames) {
        if (scenario_.stage) result_.cautions = route_cautions(scenario_, std::span(result_.inputs).first(frames));
    }

    void finish_pattern() {
        const Window& window = result_.measured.emplace<Window>(window_->finish());
        result_.inputs = move_.pattern.inputs(window.aim);
        const Engine& engine = *scenario_.engine;
        find_cautions(play(engine, move_.objective, engine.start().data(), result_.inputs).frames);
        if (plot_ == nullptr || !window.is_complete()) return;
        const std::string title =
            fmt::format("{}: {} of {} succeed; chance {:.2f}%", scenario_.path.filename().string(), window.successes,
                        count_of(window.attempts.size(), "attempt"), 100 * window.chance());
        plot_->write(plot_window(move_.pattern, window, title));
    }

    void finish_plain() {
        const Slack& slack = result_.measured.emplace<Slack>(slack_->finish());
        find_cautions(slack.outcome.frames);
        if (plot_ != nullptr) plot_->write(plot_slack(scenario_, result_.inputs, slack));
    }

    Scenario scenario_;
    Control control_;
    Outputs outputs_;
    OutputFile* plot_;
    Move move_;
    std::unique_ptr<Task<Window>> window_;
    std::unique_ptr<Task<Slack>> slack_;
    WindowResult result_;
};
}  // namespace

bool WindowResult::succeeds() const {
    const Window* window = std::get_if<Window>(&measured);
    return window != nullptr ? window->successes > 0 : std::get<Slack>(measured).outcome.verdict == Verdict::success;
}

std::unique_ptr<SlicedJob<WindowResult>> start_window(const Scenario& scenario, const WindowRequest& request,
                                                      const Control& control) {
    return std::make_unique<WindowJob>(
        scenario.adapter != nullptr ? with_fields(scenario, request.objective.fields()) : scenario, request, control);
}
}  // namespace subpixel
