#pragma once
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "command.hpp"
#include "subpixel/jobs/export.hpp"
#include "subpixel/jobs/input_request.hpp"
#include "subpixel/jobs/scenario.hpp"

// Groups of arguments that several commands share.
namespace subpixel::cli {
/// `--disassembly` and `--rom`.
void add_act_options(Command& command, Overrides& overrides);
/// Those two, `--set` and `--code`.
void add_override_options(Command& command, Overrides& overrides);
/// `--game` and `--solid`.
void add_map_options(Command& command, Overrides& overrides);

// Going away: use add_override_options.
struct OverrideOptions : Overrides {
    void declare(Command& command) { add_override_options(command, *this); }
    [[nodiscard]] Overrides get() const { return *this; }
};

/// SCENARIO, which may be a map, and its overrides.
struct ScenarioOptions {
    std::string path;
    OverrideOptions overrides;

    void declare(Command& command);
    /// Loads it and prints its notes.
    [[nodiscard]] Scenario load() const;
};

/// `--input FILE [--from ROW]` or `--keys KEYS`.
void add_input_options(Command& command, InputRequest& input);
/// `--trace FILE` and `--plot FILE.svg`.
void add_export_options(Command& command, ExportRequest& exports);
/// Whether a result printed for people would land in the middle of one of these files.
bool takes_standard_output(std::initializer_list<std::optional<Path>> outputs);

// Going away: use add_input_options.
struct PlayOptions {
    std::optional<std::string> file;
    std::optional<std::string> keys;
    std::optional<std::int64_t> from;

    void declare(Command& command);
    [[nodiscard]] bool given() const { return file || keys; }
    /// With neither option, the trace beside the scenario. A file that is read joins `scenario.files`.
    [[nodiscard]] std::vector<Input> load(Scenario& scenario) const;
};

// Going away: use add_export_options.
struct ExportOptions {
    std::optional<std::string> trace;
    std::optional<std::string> plot;

    void declare(Command& command);
    [[nodiscard]] bool takes_standard_output() const { return trace == "-" || plot == "-"; }
    /// Writes the files that were asked for, and prints the route's cautions.
    void write(const Scenario& scenario, std::span<const Input> inputs) const;
};
}  // namespace subpixel::cli
