#pragma once
#include <algorithm>
#include <string>
#include <string_view>

#include "subpixel/core/error.hpp"

namespace subpixel {
/// Calls `visit` with each line of `text` in turn, without its line end of whatever kind, for as long as it returns
/// true. An Error that it throws is given the place "NAME:LINE".
template <class Visit>
void for_each_line(std::string_view text, std::string_view name, Visit visit) {
    std::size_t number = 1;
    try {
        for (; !text.empty(); ++number) {
            const auto end = std::find_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; });
            const std::string_view line = text.substr(0, static_cast<std::size_t>(end - text.begin()));
            if (!visit(line)) return;
            text.remove_prefix(line.size());
            if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
        }
    } catch (const Error& error) {
        throw Error(std::string(name) + ":" + std::to_string(number) + ": " + error.what());
    }
}
}  // namespace subpixel
