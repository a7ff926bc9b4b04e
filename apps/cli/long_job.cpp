#include "long_job.hpp"

#include <chrono>
#include <csignal>
#include <cstdio>

#include "output.hpp"
#include "subpixel/formats/outputs.hpp"
#include "system.hpp"

namespace subpixel::cli {
namespace {
using Clock = std::chrono::steady_clock;

std::atomic<bool> job_can_be_cancelled = false;
std::atomic<bool> cancel = false;
std::atomic<Clock::time_point> cancelled_at;

void end_program(int signal) {
    discard_unfinished_outputs();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void on_interrupt(int signal) {
    std::signal(signal, on_interrupt);  // Windows forgets a handler once it has run.
    if (job_can_be_cancelled && !cancel.exchange(true)) cancelled_at = Clock::now();
    // One Ctrl-C can arrive twice, from the terminal and from a parent, so only a later one gives up on the job.
    if (!job_can_be_cancelled || Clock::now() - cancelled_at.load() > std::chrono::seconds(1)) end_program(signal);
}

void handle(int signal, void (*handler)(int)) {
    if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);  // As under nohup.
}

void show_line(std::string_view line) {
    static const bool on_terminal = is_terminal(stderr);
    static int shown = 0;
    if (!on_terminal || (line.empty() && shown == 0)) return;
    std::fprintf(stderr, "\r%-*.*s\r", shown, static_cast<int>(line.size()), line.data());
    shown = static_cast<int>(line.size());
}
}  // namespace

void handle_signals() {
    handle(SIGINT, on_interrupt);
    handle(SIGTERM, end_program);
#ifndef _WIN32
    handle(SIGHUP, end_program);
    handle(SIGPIPE, end_program);
    std::signal(SIGXFSZ, SIG_IGN);  // The write fails instead, and is reported.
#endif
}

void end_as_interrupted() { end_program(SIGINT); }

LongJob::LongJob()
    : control_{&cancel, [](const Progress& so_far) { show_line(so_far.text); },
               [](std::string_view note) {
                   show_line("");
                   print_note(note);
               }} {
    job_can_be_cancelled = true;
    std::signal(SIGINT, on_interrupt);  // Even in a shell's background job, which starts with it ignored.
}

LongJob::~LongJob() {
    job_can_be_cancelled = cancel.load();  // The best so far has yet to be printed.
    show_line("");
}
}  // namespace subpixel::cli
