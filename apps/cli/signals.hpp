#pragma once

// Ctrl-C, and the other ways to stop the program. posix/ and windows/ each have their own signals.cpp.
namespace subpixel::cli {
/// From now on Ctrl-C cancels a long job, and whatever ends the program first removes its unfinished files.
void handle_signals();

/// Hears Ctrl-C even in a shell's background job, which starts with it ignored.
void listen_for_interrupt();

/// Ends the program as Ctrl-C does, so that a shell's loop stops too.
void end_as_interrupted();
}  // namespace subpixel::cli
