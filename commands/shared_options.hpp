#pragma once
#include <optional>
#include <string>

#include "handler.hpp"
#include "running_game.hpp"
#include "subpixel/jobs/solve.hpp"

// Groups of options that several commands share.
namespace subpixel::commands {
/// `--disassembly` and `--rom`.
void add_act_options(Options& options, Overrides& overrides);
void add_set_option(Options& options, Overrides& overrides);
/// Those three, and `--code`.
void add_override_options(Options& options, Overrides& overrides);
/// `--game` and `--solid`.
void add_map_options(Options& options, Overrides& overrides);

/// SCENARIO, which may be a map, and its overrides.
struct ScenarioOptions {
    Path path;
    Overrides overrides;

    void declare(Options& options);
    /// Loads it and passes on its notes, or else takes the caller's running game.
    [[nodiscard]] Scenario load(const Caller& caller, const Needs& needs = {}) const;
};

/// `--input FILE [--from ROW]` or `--keys KEYS`.
void add_input_options(Options& options, InputRequest& input);
/// `--trace FILE` and `--plot FILE.svg`.
void add_export_options(Options& options, ExportRequest& exports);
/// `--goal` and `--avoid`.
void add_objective_options(Options& options, ObjectiveRequest& objective);
void add_threads_option(Options& options, std::optional<std::int64_t>& threads);
void add_address_option(Options& options, std::vector<std::string>& addresses);
}  // namespace subpixel::commands
