#pragma once
#include "subpixel/commands/command.hpp"

// Commands for callers that are not the command line, with their options as a JSON object.
//
// Its keys are `Option::key`. Null leaves an option out, a list may be given as its only item, and `NAME=VALUE` pairs
// as an object: {"scenario": "gap.toml", "goal": "x >= 150", "set": {"gravity": 40}, "time_limit": 2}.
namespace subpixel::commands {
/// Throws Error for an unknown job, for an option that is unknown, missing or of the wrong type, or for a request that
/// cannot be met. The job `jobs` lists all the others, with their options.
std::unique_ptr<Job> start_job(std::string_view name, std::string_view options_json, const Caller& caller);

/// Reads the options that change how a scenario is loaded, and `fields`, which asks for a state that has those fields.
Overrides overrides_from_json(std::string_view options_json);
}  // namespace subpixel::commands
