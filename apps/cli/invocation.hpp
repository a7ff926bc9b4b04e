#pragma once
#include "subpixel/commands/command.hpp"

namespace subpixel::cli {
enum class Exit : std::uint8_t { yes = 0, no = 1, bad_input = 2 };

/// One command as it is typed: it collects the options' values, runs the job and prints the report.
class Invocation {
public:
    explicit Invocation(const commands::CommandInfo& info);

    [[nodiscard]] const commands::Options& options() const { return options_; }
    void take(const commands::Option& option, const std::string& text);
    Exit run();

    bool json = false;

private:
    commands::Report run_job();

    const commands::CommandInfo& info_;
    std::unique_ptr<commands::Command> command_;
    commands::Options options_;
    const commands::Option* piped_ = nullptr;  ///< An option whose file is standard output.
};
}  // namespace subpixel::cli
