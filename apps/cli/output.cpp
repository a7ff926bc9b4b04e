#include "output.hpp"

#include <fmt/core.h>

namespace subpixel::cli {
namespace {
/// Not fmt::print, which throws: a closed standard error must not fail the job.
void print_aside(std::string_view label, std::string_view text) {
    std::fflush(stdout);
    std::fputs(fmt::format("{}{}\n", label, text).c_str(), stderr);
}
}  // namespace

void print_json(const Json& object) { fmt::print("{}\n", object.text()); }

void print_text(std::string_view text) { fmt::print("{}", text); }

void print_note(std::string_view note) { print_aside("note: ", note); }
void print_error(std::string_view message) { print_aside("subpixel: ", message); }

const Control& terminal() {
    static const Control control{.on_note = print_note};
    return control;
}
}  // namespace subpixel::cli
