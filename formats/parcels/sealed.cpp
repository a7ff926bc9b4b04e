#include "sealed.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
/// Windows has these in every folder, with any extension.
bool is_device_name(std::string_view name) {
    constexpr std::array<std::string_view, 6> single{"con", "prn", "aux", "nul", "conin$", "conout$"};
    const std::string stem = lower_case(trim(name.substr(0, name.find('.'))));
    const bool is_port =
        stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && parse_integer(stem.substr(3));
    return is_port || std::find(single.begin(), single.end(), stem) != single.end();
}

bool is_ordinary_name(const Path& part) {
    const std::string name = part.string();
    const auto is_special = [](unsigned char c) { return c < ' ' || c == ':' || c == '\\' || c == '/'; };
    // Windows drops a last dot or space. That also rules out two dots.
    return name == "." || (!name.ends_with('.') && !name.ends_with(' ') && !is_device_name(name) &&
                           std::none_of(name.begin(), name.end(), is_special));
}
}  // namespace

bool stays_below(const Path& relative) {
    return !relative.empty() && !relative.has_root_path() &&
           std::all_of(relative.begin(), relative.end(), is_ordinary_name);
}

Path kept_in_parcel(const Path& referrer, Path target, std::string_view named) {
    Path folder;
    for (const Path& part : referrer.lexically_normal()) {
        folder /= part;
        if (!is_sealed(folder)) continue;
        target = target.lexically_normal();
        if (stays_below(target.lexically_relative(folder))) break;
        throw Error(
            fmt::format("{} asks for {}, which is not among the files that came with it; a link or a zip may "
                        "use only its own",
                        referrer.filename().string(), in_quotes(named)));
    }
    return target;
}
}  // namespace subpixel
