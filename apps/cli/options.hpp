#pragma once
#include <optional>
#include <string>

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

/// SCENARIO, which may be a map, and its overrides.
struct ScenarioOptions {
    std::string path;
    Overrides overrides;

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
}  // namespace subpixel::cli
