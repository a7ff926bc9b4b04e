#pragma once
#include "subpixel/core/control.hpp"

namespace subpixel::cli {
/// Makes the signals that end the program, Ctrl-C among them, first remove its unfinished files.
void handle_signals();

/// Ends the program as Ctrl-C does, so that a shell's loop stops too.
void end_as_interrupted();

/// While one exists, Ctrl-C only cancels the job, so that it can still give its best so far.
class LongJob {
public:
    LongJob();
    LongJob(const LongJob&) = delete;
    LongJob& operator=(const LongJob&) = delete;
    ~LongJob();

    /// It prints notes and, if standard error is a terminal, a line of progress.
    [[nodiscard]] const Control& control() const { return control_; }

private:
    Control control_;
};
}  // namespace subpixel::cli
