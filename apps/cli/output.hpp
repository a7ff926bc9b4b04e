#pragma once
#include <span>
#include <string>
#include <string_view>

#include "subpixel/core/control.hpp"
#include "subpixel/formats/json.hpp"

namespace subpixel::cli {
/// One object on one line of standard output.
void print_json(const Json& object);
void print_text(std::string_view text);

/// A job's result, as a program or as a person reads it.
template <class Result>
void print_result(const Result& result, bool json) {
    json ? print_json(to_json(result)) : print_text(to_text(result));
}

/// To standard error, so that results stay clean.
void print_note(std::string_view note);
void print_notes(std::span<const std::string> notes);
void print_error(std::string_view message);

/// For a job that has no best answer so far: its notes are printed, and Ctrl-C simply ends the program.
const Control& terminal();
}  // namespace subpixel::cli
