#include "subpixel/puyo/builder.hpp"

namespace subpixel::puyo {
namespace {
std::string chain_in_words(Chain chain) {
    const bool has_vowel = chain.links == 8 || chain.links == 11 || chain.links == 18;
    return (has_vowel ? "an " : "a ") + std::to_string(chain.links) + "-chain";
}

std::string trigger_in_words(const Trigger& trigger) {
    constexpr std::array names{"", "", "red", "green", "blue", "yellow", "purple"};
    const std::string colour = names[static_cast<std::size_t>(trigger.colour)];
    return (trigger.puyos == 1 ? "one " + colour : "two " + colour + "s") + " in column " +
           std::to_string(trigger.x + 1);
}
}  // namespace

std::string why(const Candidate& candidate) {
    if (!candidate.survives) return "It blocks the next pair, and loses.";
    std::string text = "It leaves no chain ready yet";
    int links = candidate.fired.links;
    if (links > 0) {
        text =
            "It fires " + chain_in_words(candidate.fired) + " for " + std::to_string(candidate.fired.score) + " points";
    } else if (candidate.trigger) {
        links = candidate.trigger->chain.links;
        text = "It leaves " + chain_in_words(candidate.trigger->chain) + " for " + trigger_in_words(*candidate.trigger);
    }
    if (candidate.best.links > links) text += ", and may lead to " + chain_in_words(candidate.best);
    return text + ".";
}
}  // namespace subpixel::puyo
