#pragma once
#include <memory>
#include <span>

#include "subpixel/commands/options.hpp"
#include "subpixel/formats/json.hpp"
#include "subpixel/jobs/scenario.hpp"
#include "subpixel/jobs/sliced_job.hpp"

// A command is a job with named options. The command line and every other language get them from here.
namespace subpixel::commands {
/// A game that the caller has in memory. A job begins in its present state, and does not change it.
struct RunningGame {
    std::shared_ptr<const Engine> engine;
    Snapshot state;
    std::shared_ptr<const Scenario> scenario;  ///< That it was loaded from, if any.
};

/// What the caller prints of a report. A library prints nothing.
enum class Prints : std::uint8_t { nothing, json, text, coloured_text };

struct Caller {
    Control control{};
    Prints prints = Prints::nothing;
    std::optional<RunningGame> game{};  ///< In place of the option that `is_subject`.
};

/// Any job's result. Its two forms are made on demand, since either can be long.
struct Report {
    bool yes = true;  ///< A route was found, the traces agree, and so on.
    std::function<Json()> json{};
    std::function<std::string()> text{};
    std::string verdict{};              ///< One line, for when the report itself cannot be shown. It may be empty.
    std::vector<std::string> errors{};  ///< Bad input that did not stop the rest of the job.
    std::vector<Input> route{};
    std::string bytes{};  ///< A patch's.
};

using Job = SlicedJob<Report>;

/// One use of a command: declare its options, give them their values, and start it once.
class Command {
public:
    virtual ~Command() = default;

    virtual void declare(Options& options) = 0;
    /// A job that cannot be sliced does all its work in its first `advance`. The job outlives the command.
    virtual std::unique_ptr<Job> start(const Caller& caller) = 0;
};

/// What a job gives if it is cancelled.
enum class IfCancelled : std::uint8_t { nothing, best_so_far };

struct CommandInfo {
    std::string_view name;
    std::string_view help;                         ///< One line, without a full stop.
    std::string_view about;                        ///< Whole sentences that follow it.
    std::string_view example;                      ///< As it is typed after `subpixel`, in the project's top folder.
    std::unique_ptr<Command> (*make)() = nullptr;  ///< Null for a group, such as `code`.
    IfCancelled if_cancelled = IfCancelled::nothing;
    const CommandInfo* group = nullptr;  ///< The word that comes before its name on the command line.
};

/// In the order of the command line's help. A group comes before its members.
std::span<const CommandInfo* const> all_commands();
}  // namespace subpixel::commands
