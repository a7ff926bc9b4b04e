#include "subpixel/session/markers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "subpixel/core/error.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
constexpr std::string_view marker_comment = "# marker at frame ";
}  // namespace

Markers Markers::from_comments(std::string_view toml) {
    Markers markers;
    std::istringstream lines{std::string(toml)};
    for (std::string line; std::getline(lines, line) && markers.all().size() < most;) {
        if (!line.starts_with(marker_comment)) continue;
        const std::string_view rest = std::string_view(line).substr(marker_comment.size());
        const std::size_t colon = std::min(rest.find(':'), rest.size());
        const std::int64_t frame = parse_integer(trim(rest.substr(0, colon))).value_or(-1);
        if (frame < 0 || frame > static_cast<std::int64_t>(limits::frames)) continue;
        markers.set(static_cast<std::size_t>(frame), std::string(trim(rest.substr(std::min(colon + 1, rest.size())))));
    }
    return markers;
}

std::string Markers::as_comments() const {
    std::string text;
    for (const Marker& marker : markers_) {
        text += fmt::format("{}{}{}{}\n", marker_comment, marker.frame, marker.name.empty() ? "" : ": ", marker.name);
    }
    return text;
}

const Marker* Markers::at(std::size_t frame) const {
    const auto found =
        std::find_if(markers_.begin(), markers_.end(), [&](const Marker& one) { return one.frame == frame; });
    return found != markers_.end() ? &*found : nullptr;
}

std::optional<std::size_t> Markers::before(std::size_t frame) const {
    const auto found =
        std::find_if(markers_.rbegin(), markers_.rend(), [&](const Marker& one) { return one.frame < frame; });
    return found != markers_.rend() ? std::optional(found->frame) : std::nullopt;
}

std::optional<std::size_t> Markers::after(std::size_t frame) const {
    const auto found =
        std::find_if(markers_.begin(), markers_.end(), [&](const Marker& one) { return one.frame > frame; });
    return found != markers_.end() ? std::optional(found->frame) : std::nullopt;
}

void Markers::set(std::size_t frame, std::string name) {
    remove(frame);
    if (markers_.size() == most) throw Error(fmt::format("a run has room for {} markers; remove one first", most));
    // A TOML comment can hold no control character, and a line break would end it.
    std::erase_if(name, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; });
    const auto place =
        std::find_if(markers_.begin(), markers_.end(), [&](const Marker& one) { return one.frame > frame; });
    markers_.insert(place, {frame, std::move(name)});
}

void Markers::remove(std::size_t frame) {
    std::erase_if(markers_, [&](const Marker& one) { return one.frame == frame; });
}
}  // namespace subpixel
