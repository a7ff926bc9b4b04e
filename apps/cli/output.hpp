#pragma once
#include <nlohmann/json_fwd.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace subpixel::cli {
using Json = nlohmann::ordered_json;

/// One object on one line of standard output.
void print_json(const Json& object);

/// To standard error, so that results stay clean.
void print_note(std::string_view note);
void print_notes(std::span<const std::string> notes);

/// Rows in aligned columns.
void print_table(const std::vector<std::vector<std::string>>& rows);

/// "1 frame", "74,231 frames".
std::string count_of(std::size_t count, std::string_view noun);
}  // namespace subpixel::cli
