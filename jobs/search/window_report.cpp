#include <fmt/core.h>

#include <algorithm>

#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/jobs/window.hpp"
#include "subpixel/jobs/window_plot.hpp"

namespace subpixel {
namespace {
std::string verdict_on(const Window& window) {
    if (!window.is_complete())
        return fmt::format("Interrupted, with {} successful so far.", count_of(window.successes, "attempt"));
    return fmt::format("{} of {} succeed.", window.successes, count_of(window.attempts.size(), "attempt"));
}

std::string verdict_on(const Slack& slack) {
    const std::size_t frames = slack.outcome.frames;
    if (slack.outcome.verdict == Verdict::failure) return fmt::format("This input fails on frame {}.", frames);
    if (slack.outcome.verdict == Verdict::undecided) {
        return fmt::format("{}, after {}, without reaching the goal.",
                           slack.is_complete ? "This input ends" : "Interrupted", count_of(frames, "frame"));
    }
    const auto perfect =
        std::count_if(slack.edges.begin(), slack.edges.end(), [](const Edge& edge) { return edge.is_frame_perfect(); });
    return fmt::format("This input succeeds on frame {}. Frame-perfect: {} of {}.", frames, perfect,
                       count_of(slack.edges.size(), "change"));
}

std::string edge_table(const Slack& slack) {
    if (slack.edges.empty()) return "";
    const auto text = [](Edge::Leeway leeway) {
        return std::to_string(leeway.frames) + (leeway.fails_beyond ? "" : "+");
    };
    std::vector<std::vector<std::string>> rows{{"frame", "change", "early", "late"}};
    for (const Edge& edge : slack.edges) {
        rows.push_back({std::to_string(edge.frame), (edge.press ? "press " : "release ") + button_name(edge),
                        text(edge.early), text(edge.late), edge.is_frame_perfect() ? "frame-perfect" : ""});
    }
    return table_text(rows) + (slack.is_complete
                                   ? "A + marks a change that ran out of room to move before it failed.\n"
                                   : "Interrupted: a + marks a change that may be able to move further.\n");
}

std::string aim_text(const Window& window, const WindowResult& result) {
    if (!window.is_complete()) return window.successes > 0 ? "The first: " + to_keys(result.inputs) + "\n" : "";
    if (window.chance() == 0) return "";
    return fmt::format("Best aim: {}\nChance: {:.2f}%, for timing that is off by {} ms.\n", to_keys(result.inputs),
                       100 * window.chance(), result.jitter_ms);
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
            {"edges", edges},
            {"interrupted", !slack.is_complete}};
}

Json pattern_json(const Window& window, std::span<const Input> aim) {
    const std::uint32_t frames = window.is_complete() ? window.attempts[window.best].frames : 0;
    Json json = to_json(window);
    json.update({{"keys", to_keys(aim)},
                 {"frames", frames > 0 ? Json(frames) : Json()},
                 {"interrupted", !window.is_complete()}});
    return json;
}
}  // namespace

std::string verdict(const WindowResult& result) {
    return std::visit([](const auto& measured) { return verdict_on(measured); }, result.measured);
}

Json to_json(const Window& window) {
    return {{"attempts", window.is_complete() ? Json(window.attempts.size()) : Json()},
            {"successes", window.successes},
            {"chance", window.is_complete() ? Json(window.chance()) : Json()},
            {"aim", window.aim}};
}

Json to_json(const WindowResult& result) {
    const Window* window = std::get_if<Window>(&result.measured);
    Json json = window != nullptr ? pattern_json(*window, result.inputs) : slack_json(std::get<Slack>(result.measured));
    json["cautions"] = result.cautions;
    return json;
}

std::string to_text(const WindowResult& result) {
    const Window* window = std::get_if<Window>(&result.measured);
    return verdict(result) + "\n" +
           (window != nullptr ? aim_text(*window, result) : edge_table(std::get<Slack>(result.measured)));
}
}  // namespace subpixel
