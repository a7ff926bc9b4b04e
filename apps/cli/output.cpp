#include "output.hpp"

#include <fmt/core.h>

#include <chrono>

#include "console.hpp"

namespace subpixel::cli {
namespace {
std::size_t progress_shown = 0;  ///< The length of the line.

/// A line that wrapped could not be written over.
std::string_view within_one_row(std::string_view line) {
    std::size_t size = std::min<std::size_t>(line.size(), 79);
    while (size > 0 && size < line.size() && (line[size] & 0xC0) == 0x80) --size;  // Not inside a letter's UTF-8.
    return line.substr(0, size);
}

void replace_progress(std::string_view line) {
    if (progress_shown == 0 && line.empty()) return;
    write_text(stderr, fmt::format("\r{:{}}\r", line, progress_shown));
    progress_shown = line.size();
}
}  // namespace

void print_json(const Json& object) { print_text(object.text() + '\n'); }

void print_text(std::string_view text) {
    hide_progress();
    write_text(stdout, text);
}

void print_aside(std::string_view text) {
    hide_progress();
    std::fflush(stdout);
    write_text(stderr, text);
}

void print_note(std::string_view note) { print_aside(fmt::format("note: {}\n", note)); }
void print_error(std::string_view message) { print_aside(fmt::format("subpixel: {}\n", message)); }

void show_progress(const Progress& so_far) {
    using Clock = std::chrono::steady_clock;
    static const bool on_terminal = is_terminal(stderr);
    static Clock::time_point last = Clock::now();  // So a quick job shows nothing.
    if (!on_terminal || Clock::now() - last < std::chrono::milliseconds(80)) return;
    last = Clock::now();
    replace_progress(within_one_row(so_far.text));
}

void hide_progress() { replace_progress(""); }
}  // namespace subpixel::cli
