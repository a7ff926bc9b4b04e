#include "output.hpp"

#include <fmt/core.h>

namespace subpixel::cli {
void print_json(const Json& object) { fmt::print("{}\n", object.text()); }

void print_text(std::string_view text) { fmt::print("{}", text); }

void print_note(std::string_view note) {
    std::fflush(stdout);
    std::fputs(fmt::format("note: {}\n", note).c_str(), stderr);  // A closed standard error must not fail the job.
}

void print_notes(std::span<const std::string> notes) {
    for (const std::string& note : notes) print_note(note);
}

void print_table(const std::vector<std::vector<std::string>>& rows) { print_text(table_text(rows)); }

const Control& terminal() {
    static const Control control{.on_note = print_note};
    return control;
}
}  // namespace subpixel::cli
