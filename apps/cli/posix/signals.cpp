#include "signals.hpp"

#include <csignal>

#include "long_job.hpp"
#include "subpixel/formats/outputs.hpp"

namespace subpixel::cli {
namespace {
void end_program(int signal) {
    discard_unfinished_outputs();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void on_interrupt(int signal) {
    if (!cancel_long_job()) end_program(signal);
}

void handle(int signal, void (*handler)(int)) {
    if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);  // As under nohup.
}
}  // namespace

void handle_signals() {
    handle(SIGINT, on_interrupt);
    for (const int signal : {SIGTERM, SIGHUP, SIGPIPE}) handle(signal, end_program);
    std::signal(SIGXFSZ, SIG_IGN);  // The write fails instead, and is reported.
}

void listen_for_interrupt() { std::signal(SIGINT, on_interrupt); }

void end_as_interrupted() { end_program(SIGINT); }
}  // namespace subpixel::cli
