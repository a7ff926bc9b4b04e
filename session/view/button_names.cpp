#include "subpixel/session/button_names.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "subpixel/core/keys.hpp"

namespace subpixel {
std::vector<Pad> each_button(Pad buttons) {
    std::vector<Pad> each;
    for (Pad one{1}; button::every.any(one); one.bits *= 2) {
        if (buttons.any(one)) each.push_back(one);
    }
    return each;
}

std::string name_of_button(Pad button) {
    constexpr std::array<std::pair<Pad, const char*>, 6> names{{{button::up, "Up"},
                                                                {button::down, "Down"},
                                                                {button::left, "Left"},
                                                                {button::right, "Right"},
                                                                {button::start, "Start"},
                                                                {button::select, "Select"}}};
    const auto* named = std::find_if(names.begin(), names.end(), [&](const auto& row) { return row.first == button; });
    return named != names.end() ? named->second : to_string(button);
}
}  // namespace subpixel
