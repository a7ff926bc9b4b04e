#pragma once
#include <string_view>

#include "subpixel/core/control.hpp"
#include "subpixel/formats/json.hpp"

namespace subpixel::cli {
/// One object on one line of standard output.
void print_json(const Json& object);
void print_text(std::string_view text);

/// To standard error, so that results stay clean.
void print_note(std::string_view note);
void print_error(std::string_view message);

/// For a job that has no best answer so far: its notes are printed, and Ctrl-C simply ends the program.
const Control& terminal();
}  // namespace subpixel::cli
