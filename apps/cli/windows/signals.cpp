#include "signals.hpp"

#include <windows.h>

#include "long_job.hpp"
#include "subpixel/formats/outputs.hpp"

namespace subpixel::cli {
namespace {
/// Windows calls this on a thread of its own, for Ctrl-C, Ctrl-Break and the closing of the console.
BOOL WINAPI on_console_event(DWORD event) {
    if (event != CTRL_C_EVENT || !cancel_long_job()) end_as_interrupted();
    return TRUE;
}
}  // namespace

void handle_signals() { SetConsoleCtrlHandler(on_console_event, TRUE); }

void listen_for_interrupt() { SetConsoleCtrlHandler(nullptr, FALSE); }

void end_as_interrupted() {
    discard_unfinished_outputs();
    // ExitProcess would go on to flush the files that have just been closed.
    TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
}
}  // namespace subpixel::cli
