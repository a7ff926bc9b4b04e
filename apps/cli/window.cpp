#include "subpixel/analysis/window.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "output.hpp"
#include "search_options.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/jobs/window_plot.hpp"

namespace subpixel::cli {
namespace {
std::string leeway_text(Edge::Leeway leeway) {
    return std::to_string(leeway.frames) + (leeway.fails_beyond ? "" : "+");
}

void print_slack(const Slack& slack) {
    const std::size_t frames = slack.outcome.frames;
    if (slack.outcome.verdict == Verdict::failure) return fmt::print("This input fails on frame {}.\n", frames);
    if (slack.outcome.verdict == Verdict::undecided) {
        return fmt::print("This input ends, after {}, without reaching the goal.\n", count_of(frames, "frame"));
    }
    std::vector<std::vector<std::string>> rows{{"frame", "change", "early", "late"}};
    std::size_t perfect = 0;
    for (const Edge& edge : slack.edges) {
        rows.push_back({std::to_string(edge.frame), (edge.press ? "press " : "release ") + button_name(edge),
                        leeway_text(edge.early), leeway_text(edge.late),
                        edge.is_frame_perfect() ? "frame-perfect" : ""});
        perfect += edge.is_frame_perfect() ? 1 : 0;
    }
    fmt::print("This input succeeds on frame {}. Frame-perfect: {} of {}.\n", frames, perfect,
               count_of(slack.edges.size(), "change"));
    if (slack.edges.empty()) return;
    print_table(rows);
    fmt::print("A + marks a change that ran out of room to move before it failed.\n");
}

Json slack_json(const Slack& slack) {
    Json edges = Json::array();
    for (const Edge& edge : slack.edges) {
        edges.push_back({{"frame", edge.frame},
                         {"button", button_name(edge)},
                         {"press", edge.press},
                         {"early", edge.early.frames},
                         {"late", edge.late.frames},
                         {"frame_perfect", edge.is_frame_perfect()}});
    }
    const bool success = slack.outcome.verdict == Verdict::success;
    return {{"attempts", 1},
            {"successes", success ? 1 : 0},
            {"chance", success ? 1.0 : 0.0},
            {"aim", Json::array()},
            {"frames", success ? Json(slack.outcome.frames) : Json()},
            {"edges", edges}};
}

struct WindowCommand {
    ScenarioOptions scenario_options;
    PlayOptions play;
    ObjectiveOptions objective_options;
    std::optional<double> jitter_ms;
    std::optional<std::int64_t> max_frames;
    std::optional<std::string> plot;
    bool json = false;

    void declare(Command& command) {
        scenario_options.declare(command);
        play.declare(command);
        objective_options.declare(command);
        command.require("--goal");
        command.add("--jitter-ms", jitter_ms, 0, most_jitter_ms, "How far off a person's timing is; 60 by default");
        command.add("--max-frames", max_frames, 1, limits::frames, "Count a later success as a failure");
        command.add("--plot", plot, "Draw the heat map, or each change's leeway, as SVG");
        command.add("--json", json, "Print the result as JSON");
    }

    [[nodiscard]] Exit run() const {
        Scenario scenario = scenario_options.load();
        const Objective objective = objective_options.get(scenario.game());
        const bool is_pattern = play.keys && has_ranges(*play.keys) && !play.file && !play.from;
        return is_pattern ? run_pattern(scenario, objective) : run_plain(scenario, objective);
    }

    [[nodiscard]] Exit run_pattern(const Scenario& scenario, const Objective& objective) const {
        Move move{{}, objective, max_frames};
        at_place("--keys", [&] { move.pattern = parse_pattern(*play.keys, pad_buttons(scenario.game().console)); });
        const double jitter = jitter_ms.value_or(usual_jitter_ms);
        const Window window = measure_window(*scenario.engine, move, jitter);
        const std::string keys = to_keys(move.pattern.inputs(window.aim));
        const std::string counts =
            fmt::format("{} of {} succeed", window.successes, count_of(window.attempts.size(), "attempt"));
        if (plot) {
            const std::string title =
                fmt::format("{}: {}; chance {:.2f}%", scenario.path.filename().string(), counts, 100 * window.chance());
            write_file(*plot, plot_window(move.pattern, window, title), scenario.files);
        }
        if (plot == "-") {
            print_note(counts);
        } else if (json) {
            const std::uint32_t frames = window.attempts[window.best].frames;
            print_json({{"attempts", window.attempts.size()},
                        {"successes", window.successes},
                        {"chance", window.chance()},
                        {"aim", window.aim},
                        {"keys", keys},
                        {"frames", frames > 0 ? Json(frames) : Json()}});
        } else {
            fmt::print("{}.\n", counts);
            if (window.chance() > 0) {
                fmt::print("Best aim: {}\nChance: {:.2f}%, for timing that is off by {} ms.\n", keys,
                           100 * window.chance(), jitter);
            }
        }
        return window.successes > 0 ? Exit::yes : Exit::no;
    }

    [[nodiscard]] Exit run_plain(Scenario& scenario, const Objective& objective) const {
        std::vector<Input> inputs = play.load(scenario);
        if (max_frames) inputs.resize(std::min(inputs.size(), static_cast<std::size_t>(*max_frames)));
        if (jitter_ms) print_note("--jitter-ms applies only to keys with ranges, such as R*{0..20}");
        const Slack slack = measure_slack(*scenario.engine, inputs, objective);
        if (plot) write_file(*plot, plot_slack(scenario, inputs, slack), scenario.files);
        if (plot != "-") json ? print_json(slack_json(slack)) : print_slack(slack);
        return slack.outcome.verdict == Verdict::success ? Exit::yes : Exit::no;
    }
};

const Registration registration(52, "window", "Measure how forgiving a move is, from keys with ranges or a plain input",
                                handled_by<WindowCommand>);
}  // namespace
}  // namespace subpixel::cli
