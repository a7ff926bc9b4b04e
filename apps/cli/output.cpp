#include "output.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace subpixel::cli {
void print_json(const Json& object) { fmt::print("{}\n", object.dump(-1, ' ', false, Json::error_handler_t::replace)); }

void print_note(std::string_view note) {
    std::fflush(stdout);
    fmt::print(stderr, "note: {}\n", note);
}

void print_notes(std::span<const std::string> notes) {
    for (const std::string& note : notes) print_note(note);
}

void print_table(const std::vector<std::vector<std::string>>& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) line += fmt::format("{:{}}  ", row[i], widths[i]);
        fmt::print("{}\n", line.substr(0, line.find_last_not_of(' ') + 1));
    }
}

std::string count_of(std::size_t count, std::string_view noun) {
    std::string digits = std::to_string(count);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
    return fmt::format("{} {}{}", digits, noun, count == 1 ? "" : "s");
}
}  // namespace subpixel::cli
