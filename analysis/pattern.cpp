#include "subpixel/analysis/pattern.hpp"

#include <algorithm>

#include "subpixel/core/error.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
/// The runs of `keys`, with a range that was typed with spaces in one piece again.
std::vector<std::string> split_pattern(std::string_view keys) {
    std::vector<std::string> runs;
    for (const std::string& piece : split_keys(keys)) {
        if (!runs.empty() && runs.back().find('{') != std::string::npos && runs.back().find('}') == std::string::npos) {
            runs.back() += " " + piece;
        } else {
            runs.push_back(piece);
        }
    }
    return runs;
}

Pattern::Run parse_range(std::string_view run, Pad allowed) {
    const std::size_t open = run.find("*{");
    const std::size_t dots = run.find("..", open);
    const auto length = [&](std::size_t begin, std::size_t end) {
        const bool shaped = open != 0 && dots != std::string_view::npos && run.ends_with('}');
        const auto steps = shaped ? parse_integer(trim(run.substr(begin, end - begin))) : std::nullopt;
        if (!steps || *steps < 0) throw Error(in_quotes(run) + " is not a range of steps; write it as in R*{0..20}");
        return static_cast<std::size_t>(*steps);
    };
    const std::size_t shortest = length(open + 2, dots);
    const std::size_t longest = length(dots + 2, run.size() - 1);
    if (shortest > longest) throw Error(in_quotes(run) + " is backwards; put the shorter length first");
    return {parse_input(run.substr(0, open), allowed), shortest, longest, true};
}

Pattern::Run parse_run(std::string_view run, Pad allowed) {
    if (run.find('{') != std::string_view::npos) return parse_range(run, allowed);
    const std::vector<Input> inputs = parse_keys(run, allowed);
    return {inputs.empty() ? Input{} : inputs[0], inputs.size(), inputs.size()};
}
}  // namespace

std::vector<Pattern::Run> Pattern::ranges() const {
    std::vector<Run> found;
    std::copy_if(runs.begin(), runs.end(), std::back_inserter(found), [](const Run& run) { return run.ranged; });
    return found;
}

std::vector<Input> Pattern::inputs(std::span<const std::size_t> lengths) const {
    std::vector<Input> all;
    std::size_t range = 0;
    for (const Run& run : runs) all.insert(all.end(), run.ranged ? lengths[range++] : run.longest, run.input);
    return all;
}

bool has_ranges(std::string_view keys) {
    const std::vector<std::string> runs = split_keys(keys);
    return std::any_of(runs.begin(), runs.end(),
                       [](const std::string& run) { return run.find('{') != std::string::npos; });
}

Pattern parse_pattern(std::string_view keys, Pad allowed) {
    Pattern pattern;
    std::size_t frames = 0;
    for (const std::string& run : split_pattern(keys)) {
        pattern.runs.push_back(parse_run(run, allowed));
        frames += pattern.runs.back().longest;
        if (frames > limits::frames)
            throw Error(in_quotes(run) + " takes the input past the limit of 10 million frames");
    }
    if (frames == 0) throw Error("there are no keys; write a pattern such as \"R*{0..20} RA*{1..12} R*60\"");
    return pattern;
}

std::string to_string(const Pattern::Run& run) {
    const std::string longest = std::to_string(run.longest);
    return to_string(run.input) + "*" +
           (run.ranged ? "{" + std::to_string(run.shortest) + ".." + longest + "}" : longest);
}
}  // namespace subpixel
