#include "search_options.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

#include "long_job.hpp"
#include "output.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/inputs.hpp"
#include "subpixel/jobs/memory.hpp"

namespace subpixel::cli {
namespace {
constexpr std::array<std::string_view, 5> ending_names{"proof", "time_limit", "state_limit", "memory_limit",
                                                       "interrupted"};
constexpr std::array<std::string_view, 5> ending_words{"", "the time limit ran out", "the state limit ran out",
                                                       "the memory ran out", "the search was interrupted"};

std::string progress_line(const Solution& so_far, std::size_t opening) {
    const std::string best =
        so_far.found ? "best " + count_of(opening + so_far.inputs.size(), "frame") : "no route yet";
    return fmt::format("{:.1f} s, {:.1f} million states: {}, none within {}", so_far.seconds,
                       static_cast<double>(so_far.states) / 1e6, best, opening + so_far.ruled_out);
}
}  // namespace

void ObjectiveOptions::declare(Command& command) {
    command.add("--goal", goals, "A condition such as \"x >= 150\"; all must hold on one frame");
    command.add("--avoid", avoid, "A condition that fails the run");
}

Objective ObjectiveOptions::get(const GameInfo& game) const {
    Objective objective;
    at_place("--goal", [&] { objective.goals = parse_conditions(game, goals); });
    at_place("--avoid", [&] { objective.avoid = parse_conditions(game, avoid); });
    return objective;
}

void SearchCommand::declare(Command& command) {
    command.add("--buttons", buttons_, "The only buttons to use, such as LRA");
    command.add("--opposites", opposites_, "Allow Left with Right and Up with Down, which a real pad cannot press");
    command.add("--max-frames", max_frames_, 0, limits::frames, "Give up past this frame");
    command.add("--time-limit", time_limit_, 0, 1e7, "Seconds; 10 by default");
    command.add("--max-states", max_states_, 1, INT64_MAX,
                "A limit that, unlike time, gives the same answer on every run");
    command.add("--memory", memory_, "Peak memory, such as 512M or 4G; 2G by default, and a bare number is MiB");
    command.add("--threads", threads_, 1, 1024, "One a core by default");
    play_.declare(command);
    command.add("--at", at_, 0, limits::frames, "Keep this many frames of the input, and search on from there");
    command.add("-o,--output", key_file_, "Write the answer as a key file (.keys)");
    exports_.declare(command);
    command.add("--json", json_, "Print the result as JSON");
}

SearchOptions SearchCommand::limits(const GameInfo& game, std::size_t opening) const {
    SearchOptions options;
    options.allowed.opposites = opposites_;
    if (buttons_) {
        std::string letters = *buttons_;
        std::erase(letters, ',');
        at_place("--buttons", [&] { options.allowed.buttons = parse_pad(letters, pad_buttons(game.console)); });
    }
    if (max_frames_) {
        if (static_cast<std::size_t>(*max_frames_) < opening) {
            throw Error(fmt::format("--max-frames counts from the scenario's start, so it must be at least the {} kept",
                                    count_of(opening, "frame")));
        }
        options.max_frames = static_cast<std::size_t>(*max_frames_) - opening;
    }
    options.max_states = max_states_;
    options.time_limit = time_limit_.value_or(max_states_ ? HUGE_VAL : options.time_limit);
    options.threads = static_cast<int>(threads_.value_or(0));
    at_place("--memory", [&] { options.memory = memory_left(memory_ ? parse_memory(*memory_) : options.memory); });
    return options;
}

/// A bad name should not cost the user a whole search.
void SearchCommand::check_outputs(const Scenario& scenario) const {
    if (key_file_ && *key_file_ != "-" && !is_key_file(*key_file_)) {
        throw Error(*key_file_ + ": end a key file's name in .keys or .txt; `convert` makes a movie from it");
    }
    std::vector<std::string> names;
    for (const auto& name : {key_file_, exports_.trace, exports_.plot}) {
        if (!name) continue;
        if (std::find(names.begin(), names.end(), *name) != names.end())
            throw Error("--output, --trace and --plot need different files");
        names.push_back(*name);
        if (std::filesystem::is_fifo(*name)) continue;  // Opening it would end its reader's wait.
        const OutputFile never_committed(*name, scenario.files);
    }
}

SearchCommand::Result SearchCommand::run(Scenario& scenario, const Search& search) const {
    std::vector<Input> inputs = play_.given() || play_.from || at_ ? play_.load(scenario) : std::vector<Input>{};
    const std::size_t opening = at_ ? static_cast<std::size_t>(*at_) : inputs.size();
    if (opening > inputs.size()) {
        throw Error(fmt::format("--at is {}, but the input has only {}", opening, count_of(inputs.size(), "frame")));
    }
    check_outputs(scenario);
    SearchOptions options = limits(scenario.game(), opening);
    options.known.assign(inputs.begin() + static_cast<std::ptrdiff_t>(opening), inputs.end());
    inputs.resize(opening);
    if (scenario.engine->run(scenario.engine->start().data(), inputs, nullptr, nullptr).any(player_lost)) {
        print_note("the player is already lost in the frames that are kept; give a smaller --at");
    }

    const LongJob job;
    options.cancel = &LongJob::interrupted();
    options.progress = [&](const Solution& so_far) { job.show(progress_line(so_far, opening)); };
    Result result{search(inputs, options), opening};
    if (result.found) result.inputs.insert(result.inputs.begin(), inputs.begin(), inputs.end());
    result.ruled_out += opening;
    return result;
}

std::string SearchCommand::verdict(const Scenario& scenario, const Result& result) const {
    const std::string_view why = ending_words[static_cast<std::size_t>(result.ending)];
    if (!result.found && result.ending == Ending::proof) {
        return max_frames_
                   ? fmt::format("No solution within {}: proved by exhaustive search.", count_of(*max_frames_, "frame"))
                   : "No solution: proved by exhaustive search.";
    }
    if (!result.found) {
        return fmt::format("No solution found before {}. That is not a proof: only the first {} are ruled out.", why,
                           count_of(result.ruled_out, "frame"));
    }
    const std::size_t frames = result.inputs.size();
    const std::string kept = result.opening > 0 ? fmt::format(", {} of them kept from the input", result.opening) : "";
    const std::string quality =
        result.optimal ? "optimal, proved by exhaustive search"
                       : fmt::format("the best so far when {}; at least {} are needed", why, result.ruled_out + 1);
    return fmt::format("{} ({:.2f} s){}: {}.", count_of(frames, "frame"),
                       static_cast<double>(frames) / scenario.game().steps_per_second(), kept, quality);
}

Exit SearchCommand::report(const Scenario& scenario, const Result& result, const std::string& detail,
                           const std::function<std::string()>& draw) const {
    const std::string keys = to_keys(result.inputs);
    if (result.found) {
        if (key_file_) write_file(*key_file_, keys + "\n", scenario.files);
        if (draw && exports_.plot) write_file(*exports_.plot, draw(), scenario.files);
        ExportOptions{exports_.trace, draw ? std::nullopt : exports_.plot}.write(scenario, result.inputs);
    }
    if (exports_.takes_standard_output() || key_file_ == "-") {
        print_note(verdict(scenario, result));
    } else if (json_) {
        print_json({{"found", result.found},
                    {"frames", result.found ? Json(result.inputs.size()) : Json()},
                    {"keys", result.found ? Json(keys) : Json()},
                    {"optimal", result.optimal},
                    {"states", result.states},
                    {"seconds", result.seconds},
                    {"ending", ending_names[static_cast<std::size_t>(result.ending)]},
                    {"ruled_out", result.ruled_out},
                    {"at", result.opening}});
        if (!result.found) print_note(verdict(scenario, result));
    } else {
        fmt::print("{}\n", verdict(scenario, result));
        if (result.found) fmt::print("{}\n{}", keys, detail);
        fmt::print("Searched {} in {:.2f} s.\n", count_of(result.states, "state"), result.seconds);
    }
    return result.found ? Exit::yes : Exit::no;
}
}  // namespace subpixel::cli
