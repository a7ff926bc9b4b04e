#include <fmt/core.h>

#include "subpixel/capture/sync.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
/// A path as it must be typed at this system's prompt.
std::string as_argument(const Path& path) {
    std::string text = path.generic_string();
    if (text.find_first_of(" \t\n!\"#$&'()*,;<>?[\\]^`{|}~") == std::string::npos) return text;
    if (Path::preferred_separator == '\\') return '"' + text + '"';
    std::string quoted = "'";
    for (const char letter : text) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
    return quoted + "'";
}

std::string_view cause_name(Desync::Cause cause) {
    constexpr std::array<std::string_view, 3> names{"lag", "model", "play_stops"};
    return names[static_cast<std::size_t>(cause)];
}

std::string desync_text(const Desync& desync) {
    if (desync.cause == Desync::Cause::play_stops)
        return fmt::format("Play stops before frame {}: he has died, or the level is over.\n", desync.frame);
    const std::string values = fmt::format("on frame {}: {} is {} in the game, but {}", desync.frame, desync.field,
                                           desync.real, desync.expected);
    if (desync.cause == Desync::Cause::lag) return fmt::format("Lag changes the outcome {} in the route.\n", values);
    return fmt::format("The game leaves the model {} in the model.\n{}\n", values,
                       desync.frame == 1 ? "Check that it starts as the scenario does, and has the same rules."
                                         : "The cause is an object that we lack, or a ROM with other rules.");
}
}  // namespace

Json to_json(const SyncResult& result) {
    const auto name_of = [](const std::optional<Path>& path) { return path ? Json(path->string()) : Json(); };
    Json desync;
    if (const std::optional<Desync>& found = result.desync) {
        desync = {{"cause", cause_name(found->cause)}, {"frame", found->frame}, {"solve_at", found->keep}};
        if (!found->field.empty())
            desync.update({{"field", found->field}, {"expected", found->expected}, {"real", found->real}});
    }
    return {{"synced", !result.desync},       {"movie", name_of(result.movie)},
            {"trace", name_of(result.trace)}, {"frames", result.frames},
            {"confirmed", result.confirmed},  {"row", result.row},
            {"lag_rows", result.lag_rows},    {"desync", desync}};
}

std::string to_text(const SyncResult& result) {
    if (!result.desync) {
        return fmt::format("Wrote {}: {} from row {}, with {} of lag. The game confirms every frame.\n",
                           result.movie->string(), count_of(result.frames, "frame"), result.row,
                           count_of(result.lag_rows, "row"));
    }
    std::string text = desync_text(*result.desync) + "No movie is written.";
    if (!result.trace) return text + "\n";
    return text + fmt::format(
                      " The game's own frames are in {}. To go on from there, add your goal to\n"
                      "  subpixel solve {} --input {} --at {}\n",
                      result.trace->string(), as_argument(result.scenario), as_argument(*result.trace),
                      result.desync->keep);
}
}  // namespace subpixel
