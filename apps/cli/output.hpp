#pragma once
#include <string_view>

#include "subpixel/core/control.hpp"
#include "subpixel/formats/json.hpp"

namespace subpixel::cli {
/// One object on one line of standard output.
void print_json(const Json& object);
void print_text(std::string_view text);

/// To standard error, so that results stay clean.
void print_aside(std::string_view text);
void print_note(std::string_view note);
void print_error(std::string_view message);

/// Keeps one line up to date on standard error, if that is a terminal. Whatever is printed next takes its place.
void show_progress(const Progress& so_far);
void hide_progress();
}  // namespace subpixel::cli
