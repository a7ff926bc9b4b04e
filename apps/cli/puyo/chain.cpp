#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <chrono>

#include "chain_reports.hpp"
#include "options.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/puyo/files.hpp"
#include "subpixel/puyo/links.hpp"
#include "subpixel/puyo/match.hpp"

namespace subpixel::cli {
namespace {
using namespace puyo;

struct ChainCommand {
    std::string source;
    std::optional<std::string> pairs, plot, save, output;
    std::optional<std::int64_t> length;
    std::optional<double> time_limit;
    std::vector<std::string> settings;
    bool all_clear = false, finesse = false, frames = false, json = false;

    void declare(Command& command) {
        command.add(
            "BOARD", source,
            "Rows of .RGBYPO; a Puyo Nexus, puyop or Ishikawa link; a text file with either; or a CSV of boards");
        command.add("--pairs", pairs, "Find the best placements for these pairs, axis first: RG,BY,RB");
        command.add("--chains", length, 1, 19, "Look for a chain at least this long, in the fewest moves");
        command.add("--all-clear", all_clear, "Look for an all clear, in the fewest moves");
        command.add("--time-limit", time_limit, 0.001, 1e6, "Seconds for that search (default 10)");
        command.add("--save", save, "Write the answer as a scenario, NAME.toml, with NAME.keys beside it");
        command.add("--finesse", finesse, "List the fastest keys for all 22 placements");
        command.add("--set", settings, "Override a rule: RULE=VALUE");
        command.add("--plot", plot, "Draw the result in this SVG file");
        command.add("--frames", frames, "For a CSV: add each chain's length in frames");
        command.add("-o,--output", output, "For a CSV: write the results here instead of to standard output");
        command.add("--json", json, "Print the result as JSON; for a CSV, the totals");
    }

    [[nodiscard]] Exit run() const {
        const std::string extension = is_link(source) ? "" : extension_of(source);
        return extension == ".csv" || extension == ".tsv" ? run_table() : run_board(extension == ".txt");
    }

    [[nodiscard]] Exit run_table() const {
        if (pairs || length || all_clear || save || finesse || plot || !settings.empty()) {
            throw Error("a CSV of boards takes only --frames, --output and --json; give one board for the rest");
        }
        std::optional<OutputFile> file;
        if (output || !json) file.emplace(output.value_or("-"), std::array{Path(source)});
        const TableTotals totals = resolve_table(source, file ? &*file : nullptr, frames);
        if (file) file->commit();
        if (totals.floating > 0) print_note("floating puyos fell first on " + count_of(totals.floating, "board"));
        if (json) print_json({{"chains", totals.links}, {"score", totals.score}, {"boards", totals.boards}});
        return Exit::yes;
    }

    [[nodiscard]] Exit run_board(bool is_text_file) const {
        if (output) throw Error("--output is for a CSV of boards; for one board use --plot, --save or --json");
        std::error_code unused;
        std::vector<Path> inputs;
        if (is_text_file || is_regular_file(Path(source), unused)) inputs.emplace_back(source);
        const Position position = read_position(inputs);
        const RuleSet rules = read_rules();
        const ReportStyle style{json, rules.as<Rules>()};
        if (plot == "-" || save == "-")
            throw Error("standard output has the report; name a file for --plot and --save");
        std::optional<OutputFile> plot_file;
        if (plot) plot_file.emplace(*plot, inputs);

        Illustration picture;
        bool found = true;
        if (finesse) {
            picture = report_finesse(
                position.board, position.moves.empty() ? Pair{Cell::red, Cell::green} : position.moves[0].pair, style);
        } else if (position.moves.empty()) {
            picture = report_chain(position.board, style);
        } else {
            const Plan plan = search(position, rules);
            if (save && plan.found) save_plan(position, plan, rules, inputs);
            picture = report_plan(position, plan, style);
            found = plan.found;
        }
        if (plot_file) {
            plot_file->write(panels_svg(picture.panels, picture.title));
            plot_file->commit();
        }
        return found ? Exit::yes : Exit::no;
    }

    [[nodiscard]] Position read_position(std::span<const Path> files) const {
        Position position;
        if (files.empty()) {
            position = parse_position(source);
        } else {
            at_place(source, [&, text = read_text(source)] { position = parse_position(text); });
        }
        if (settle(position.board)) print_note("the board has floating puyos, which fell first");
        if (pairs) set_pairs(position, *pairs);
        if (length || all_clear) {
            position.goal = Goal{.links = static_cast<int>(length.value_or(0)), .clears = all_clear ? every_puyo : 0};
        }
        if ((length || all_clear || save) && (position.moves.empty() || finesse)) {
            throw Error("--chains, --all-clear and --save are for a search; add --pairs RG,BY,RB, without --finesse");
        }
        return position;
    }

    [[nodiscard]] RuleSet read_rules() const {
        RuleSet rules(*games().front());
        std::vector<std::string> notes;
        apply_overrides(rules, {.settings = settings}, notes);
        print_notes(notes);
        return rules;
    }

    [[nodiscard]] Plan search(const Position& position, const RuleSet& rules) const {
        using Clock = std::chrono::steady_clock;
        const auto deadline = Clock::now() + std::chrono::duration<double>(time_limit.value_or(10));
        return find_plan(position, rules, [deadline] { return Clock::now() > deadline; });
    }

    void save_plan(const Position& position, const Plan& plan, const RuleSet& rules,
                   std::span<const Path> inputs) const {
        if (extension_of(*save) != ".toml") throw Error("--save writes a scenario; give it a name that ends in .toml");
        write_file(*save, scenario_for(position, rules), inputs);
        write_file(Path(*save).replace_extension(".keys"), to_keys(plan.keys) + '\n', inputs);
    }
};

const Registration registration(130, "chain", "Resolve Puyo boards, or find the best placements and their keys",
                                handled_by<ChainCommand>);
}  // namespace
}  // namespace subpixel::cli
