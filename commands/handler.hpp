#pragma once
#include <utility>

#include "subpixel/commands/command.hpp"

// A command's file has a handler: a struct with `void declare(Options&)`, and either `Report run(const Caller&)` or, if
// its job can be sliced, `std::unique_ptr<Job> start(const Caller&)`.
namespace subpixel::commands {
template <class Result>
Report report_of(Result result, bool yes = true) {
    const auto kept = std::make_shared<const Result>(std::move(result));
    return {yes, [kept] { return to_json(*kept); }, [kept] { return to_text(*kept); }};
}

/// A job that does all of `work` at once.
std::unique_ptr<Job> unsliced(std::function<Report()> work);

/// A sliced job, with `report` to turn its result into a Report.
template <class Result>
class Reported final : public Job {
public:
    Reported(std::unique_ptr<SlicedJob<Result>> job, Report (*report)(Result))
        : job_(std::move(job)), report_(report) {}

    bool advance(double seconds) override { return job_->advance(seconds); }
    [[nodiscard]] Progress progress() const override { return job_->progress(); }
    Report finish() override { return report_(job_->finish()); }

private:
    std::unique_ptr<SlicedJob<Result>> job_;
    Report (*report_)(Result);
};

template <class Handler>
class CommandFor final : public Command {
public:
    void declare(Options& options) override { handler_.declare(options); }

    std::unique_ptr<Job> start(const Caller& caller) override {
        if constexpr (requires { handler_.start(caller); }) {
            return handler_.start(caller);
        } else {
            return unsliced([handler = handler_, caller]() mutable { return handler.run(caller); });
        }
    }

private:
    Handler handler_;
};

template <class Handler>
std::unique_ptr<Command> make() {
    return std::make_unique<CommandFor<Handler>>();
}

extern const CommandInfo games_command, run_command, verify_command, diff_command, compare_command, solve_command,
    hunt_command, window_command, tune_command, patch_command, code_command, decode_command, encode_command,
    chain_command, versus_command, convert_command, capture_command, sync_command, bench_command;
}  // namespace subpixel::commands
