#pragma once
#include <atomic>
#include <string_view>

namespace subpixel::cli {
/// While one exists, Ctrl-C only sets a flag, so that the job can still give its best so far.
class LongJob {
public:
    LongJob();
    LongJob(const LongJob&) = delete;
    LongJob& operator=(const LongJob&) = delete;
    ~LongJob();

    [[nodiscard]] static const std::atomic<bool>& interrupted();
    /// Replaces the line of progress, if standard error is a terminal.
    void show(std::string_view progress) const;

private:
    bool on_terminal_;
    void (*earlier_handler_)(int);
};
}  // namespace subpixel::cli
