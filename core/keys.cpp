#include "subpixel/core/keys.hpp"

#include <algorithm>

#include "subpixel/core/error.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
constexpr std::array<Pad, 256> button_of_letter = [] {
    std::array<Pad, 256> table{};
    for (std::size_t bit = 0; bit < button_letters.size(); ++bit) {
        const auto capital = static_cast<unsigned char>(button_letters[bit]);
        table[capital] = table[capital - 'A' + 'a'] = Pad{static_cast<std::uint16_t>(1U << bit)};
    }
    return table;
}();

std::size_t run_length(std::string_view run, std::string_view count) {
    const auto steps = parse_integer(count);
    if (steps && *steps >= 0) return static_cast<std::size_t>(std::min<std::int64_t>(*steps, limits::frames + 1));
    throw Error(in_quotes(run) + " needs a whole number of steps after the *, as in R*30" +
                (count.starts_with('{') ? "; only `window` and plans take ranges" : ""));
}

/// Whether it is `RRRR` or `...`, which can only mean so many steps.
bool is_one_letter_repeated(std::string_view run) {
    const auto is_first = [&](char c) { return (c | 0x20) == (run[0] | 0x20); };
    return run.size() > 1 && std::all_of(run.begin(), run.end(), is_first);
}

/// `R...` might be one step or four.
Pad parse_typed_pad(std::string_view letters, Pad allowed) {
    if (letters.size() > 1 && letters.find('.') != std::string_view::npos) {
        throw Error(in_quotes(letters) +
                    " has a . beside other keys; put spaces between steps, as in R .*3, and leave " +
                    "dots out of a step that holds buttons");
    }
    return parse_pad(letters, allowed);
}

std::uint32_t parse_lag(std::string_view step, std::string_view count) {
    const auto frames = parse_integer(count);
    if (count.size() + 1 < step.size() && frames && *frames >= 0 && *frames <= std::int64_t{limits::frames})
        return static_cast<std::uint32_t>(*frames);
    throw Error(in_quotes(step) + " needs buttons before the ~ and the frames of lag after it, as in R~2");
}
}  // namespace

Pad parse_pad(std::string_view letters, Pad allowed) {
    Pad pad;
    for (const char& letter : letters) {
        const Pad held = button_of_letter[static_cast<unsigned char>(letter)];
        if (!allowed.any(held) && letter != '.' && letter != ' ') {
            throw Error("unknown button " + (letter > ' ' && letter <= '~' ? in_quotes({&letter, 1}) + " " : "") +
                        "in " + in_quotes(letters) + "; use " + to_string(allowed) + ", or . for none");
        }
        if (pad.any(held)) {
            throw Error(in_quotes(letters) + " holds " + to_string(held) +
                        " twice in one step; give each step by itself, as in R*2 A");
        }
        pad |= held;
    }
    return pad;
}

std::string to_string(Pad pad) {
    std::string letters;
    for (std::size_t bit = 0; bit < button_letters.size() && (pad.bits >> bit) != 0; ++bit) {
        if ((pad.bits >> bit & 1) != 0) letters += button_letters[bit];
    }
    if (letters.empty()) letters += '.';
    return letters;
}

Input parse_input(std::string_view letters, Pad allowed) {
    const std::size_t tilde = letters.find('~');
    const std::string_view pads = letters.substr(0, tilde);
    const std::size_t bar = pads.find('|');
    Input input = parse_typed_pad(pads.substr(0, bar), allowed);
    if (bar != std::string_view::npos) input.pads[1] = parse_typed_pad(pads.substr(bar + 1), allowed);
    if (tilde != std::string_view::npos) input.lag = parse_lag(letters, letters.substr(tilde + 1));
    return input;
}

std::string to_string(Input input) {
    std::string step = to_string(input.pads[0]);
    if (!input.pads[1].empty()) step += "|" + to_string(input.pads[1]);
    if (input.lag > 0) step += "~" + std::to_string(input.lag);
    return step;
}

void for_each_run(std::string_view keys, const std::function<void(std::string_view)>& visit) {
    constexpr std::string_view separators = " \t\r\n,;";
    const auto glues = [](char c) { return c == '*' || c == '|' || c == '~'; };
    std::string run;
    bool in_comment = false;
    bool separated = false;
    for (const char c : keys) {
        in_comment = c == '#' || (in_comment && c != '\n' && c != '\r');
        if (in_comment || separators.find(c) != std::string_view::npos) {
            separated = !run.empty();
            continue;
        }
        // People type `R * 30` and `R | L`, so spaces beside those signs separate nothing.
        if (separated && !glues(c) && !glues(run.back())) {
            visit(run);
            run.clear();
        }
        run += c;
        separated = false;
    }
    if (!run.empty()) visit(run);
}

std::vector<std::string> split_keys(std::string_view keys) {
    std::vector<std::string> runs;
    for_each_run(keys, [&](std::string_view run) { runs.emplace_back(run); });
    return runs;
}

void append_keys(std::vector<Input>& inputs, std::string_view keys, Pad allowed) {
    for_each_run(keys, [&](std::string_view run) {
        const std::size_t star = run.find('*');
        if (star == 0) throw Error(in_quotes(run) + " needs buttons before the *, or . for none");
        const bool repeated = is_one_letter_repeated(run);
        const Input input = parse_input(run.substr(0, repeated ? 1 : star), allowed);
        std::size_t steps = repeated ? run.size() : 1;
        if (star != std::string_view::npos) steps = run_length(run, run.substr(star + 1));
        if (inputs.size() + steps > limits::frames) {
            throw Error(in_quotes(run) + " takes the input past the limit of 10 million frames");
        }
        // libstdc++ 12's insert stalls on every element that it fills in, and takes five times as long.
        std::fill_n(std::back_inserter(inputs), steps, input);
    });
}

std::vector<Input> parse_keys(std::string_view keys, Pad allowed) {
    std::vector<Input> inputs;
    append_keys(inputs, keys, allowed);
    return inputs;
}

std::string to_keys(std::span<const Input> inputs) {
    std::string keys;
    for (auto run = inputs.begin(); run != inputs.end();) {
        const auto end = std::find_if(run, inputs.end(), [&](Input input) { return input != *run; });
        if (!keys.empty()) keys += ' ';
        keys += to_string(*run);
        if (end - run > 1) keys += "*" + std::to_string(end - run);
        run = end;
    }
    return keys;
}
}  // namespace subpixel
