#pragma once
#include <atomic>

namespace subpixel::cli {
/// While one exists, Ctrl-C only cancels the job, so that it can still give its best so far.
class LongJob {
public:
    LongJob();
    LongJob(const LongJob&) = delete;
    LongJob& operator=(const LongJob&) = delete;
    ~LongJob();

    /// For the job's Control.
    static const std::atomic<bool>& cancelled();
};

/// For the handler of Ctrl-C. False if there is no job to cancel, or the user will wait for it no longer.
bool cancel_long_job();
}  // namespace subpixel::cli
