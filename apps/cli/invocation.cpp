#include "invocation.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "console.hpp"
#include "long_job.hpp"
#include "output.hpp"
#include "subpixel/formats/outputs.hpp"

namespace subpixel::cli {
namespace {
bool output_takes_colour() { return is_terminal(stdout) && std::getenv("NO_COLOR") == nullptr; }
}  // namespace

Invocation::Invocation(const commands::CommandInfo& info) : info_(info), command_(info.make()) {
    command_->declare(options_);
}

void Invocation::take(const commands::Option& option, const std::string& text) {
    option.take(text);
    if (option.is_output && is_standard_output(text)) piped_ = &option;
}

commands::Report Invocation::run_job() {
    using commands::Prints;
    std::optional<LongJob> long_job;
    if (info_.if_cancelled == commands::IfCancelled::best_so_far) long_job.emplace();
    const Prints text = output_takes_colour() ? Prints::coloured_text : Prints::text;
    const Control control{&LongJob::cancelled(), show_progress, print_note};
    const commands::Caller caller{control, json ? Prints::json : text};
    return command_->start(caller)->run(caller.control);
}

Exit Invocation::run() {
    if (json && piped_ != nullptr) {
        const std::string name = piped_->is_positional() ? piped_->name : "--" + piped_->key();
        throw Error(fmt::format("--json and {0} would both write to standard output; give {0} a file", name));
    }
    const commands::Report report = run_job();
    hide_progress();
    if (piped_ == nullptr) json ? print_json(report.json()) : print_text(report.text());
    if (!report.verdict.empty() && (piped_ != nullptr || (json && !report.yes))) print_note(report.verdict);
    for (const std::string& error : report.errors) print_error(error);
    if (!report.errors.empty()) return Exit::bad_input;
    return report.yes ? Exit::yes : Exit::no;
}
}  // namespace subpixel::cli
