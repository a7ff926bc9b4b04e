#include "long_job.hpp"

#include <chrono>

#include "signals.hpp"

namespace subpixel::cli {
namespace {
using Clock = std::chrono::steady_clock;

std::atomic<bool> job_can_be_cancelled = false;
std::atomic<bool> cancel = false;
std::atomic<Clock::time_point> cancelled_at;
}  // namespace

LongJob::LongJob() {
    job_can_be_cancelled = true;
    listen_for_interrupt();
}

LongJob::~LongJob() {
    job_can_be_cancelled = cancel.load();  // The best so far has yet to be printed.
}

const std::atomic<bool>& LongJob::cancelled() { return cancel; }

bool cancel_long_job() {
    if (!job_can_be_cancelled) return false;
    if (!cancel) cancelled_at = Clock::now();
    cancel = true;
    // One Ctrl-C can arrive twice, from the terminal and from a parent, so only a later one gives up on the job.
    return Clock::now() - cancelled_at.load() <= std::chrono::seconds(1);
}
}  // namespace subpixel::cli
