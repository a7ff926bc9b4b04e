#include <fmt/core.h>

#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/jobs/solve.hpp"

namespace subpixel {
namespace {
constexpr std::array<std::string_view, 5> ending_names{"proof", "time_limit", "state_limit", "memory_limit",
                                                       "interrupted"};
constexpr std::array<std::string_view, 5> ending_words{"", "the time limit ran out", "the state limit ran out",
                                                       "the memory ran out", "the search was interrupted"};

std::string scope_sentence(const SearchScope& scope) {
    std::vector<std::string> limits;
    if (scope.buttons) limits.push_back("only the buttons " + to_string(*scope.buttons));
    if (scope.without_opposites) limits.emplace_back("no opposite directions together");
    if (scope.without_player_2) limits.emplace_back("only player 1's pad");
    if (scope.kept > 0) limits.push_back("the first " + count_of(scope.kept, "frame") + " as given");
    if (scope.max_frames) limits.push_back("at most " + count_of(*scope.max_frames, "frame"));
    for (const std::string& condition : scope.avoid) limits.push_back("never " + condition);
    for (const std::string& field : scope.shunned) limits.push_back(fmt::format("never {0} (see --allow {0})", field));
    if (scope.objects_left_out > 0) limits.push_back(count_of(scope.objects_left_out, "object") + " left out");
    if (limits.empty()) return "";
    return " Limits: " + join(std::vector<std::string_view>(limits.begin(), limits.end()), "; ") + ".";
}

std::string finding_of(const SearchResult& result) {
    const std::string_view why = ending_words[static_cast<std::size_t>(result.ending)];
    if (!result.found && result.ending == Ending::proof) {
        const std::optional<std::size_t> most = result.scope.max_frames;
        return fmt::format("No solution{}: proved by exhaustive search.",
                           most ? " within " + count_of(*most, "frame") : "");
    }
    if (!result.found) {
        return fmt::format("No solution found before {}. That is not a proof: only the first {} are ruled out.", why,
                           count_of(result.ruled_out, "frame"));
    }
    const std::size_t frames = result.inputs.size();
    const std::string quality =
        result.optimal ? "optimal, proved by exhaustive search"
                       : fmt::format("the best so far when {}; at least {} are needed", why, result.ruled_out + 1);
    return fmt::format("{} ({:.2f} s): {}.", count_of(frames, "frame"),
                       static_cast<double>(frames) / result.game->steps_per_second(), quality);
}

Json scope_json(const SearchScope& scope) {
    return {{"buttons", scope.buttons ? Json(to_string(*scope.buttons)) : Json()},
            {"without_opposites", scope.without_opposites},
            {"without_player_2", scope.without_player_2},
            {"kept_frames", scope.kept},
            {"max_frames", scope.max_frames},
            {"avoid", scope.avoid},
            {"shunned", scope.shunned},
            {"objects_left_out", scope.objects_left_out}};
}
}  // namespace

std::string verdict(const SearchResult& result) { return finding_of(result) + scope_sentence(result.scope); }

Json to_json(const SearchResult& result) {
    return {{"found", result.found},
            {"frames", result.found ? Json(result.inputs.size()) : Json()},
            {"keys", result.found ? Json(to_keys(result.inputs)) : Json()},
            {"optimal", result.optimal},
            {"states", result.states},
            {"seconds", result.seconds},
            {"ending", ending_names[static_cast<std::size_t>(result.ending)]},
            {"ruled_out", result.ruled_out},
            {"at", result.scope.kept},
            {"limited_to", scope_json(result.scope)},
            {"cautions", result.cautions}};
}

std::string to_text(const SearchResult& result) {
    std::string text = verdict(result) + "\n";
    if (result.found) text += to_keys(result.inputs) + "\n";
    if (!result.difference.empty()) text += result.difference + "\n";
    return text + fmt::format("Searched {} in {:.2f} s.\n", count_of(result.states, "state"), result.seconds);
}
}  // namespace subpixel
