#include "long_job.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <csignal>

namespace subpixel::cli {
namespace {
std::atomic<bool> interrupt_flag = false;

void on_interrupt(int /*signal*/) { interrupt_flag = true; }
}  // namespace

LongJob::LongJob() : on_terminal_(isatty(STDERR_FILENO) != 0), earlier_handler_(std::signal(SIGINT, on_interrupt)) {}

LongJob::~LongJob() {
    std::signal(SIGINT, earlier_handler_);
    show("");
}

const std::atomic<bool>& LongJob::interrupted() { return interrupt_flag; }

void LongJob::show(std::string_view progress) const {
    if (on_terminal_) fmt::print(stderr, "\r{}\x1B[K", progress);
}
}  // namespace subpixel::cli
