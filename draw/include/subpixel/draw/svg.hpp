#pragma once
#include <string>
#include <string_view>

#include "subpixel/draw/picture.hpp"

namespace subpixel::draw {
/// An SVG page on the theme's background.
class Svg {
public:
    Svg(double width, double height, std::string_view title);

    /// Paints shapes that are in the page's own coordinates.
    void paint(const Picture& picture);
    /// Paints the part `view` of a picture, scaled to fill `area` of the page and clipped to it.
    void paint(const Picture& picture, Box view, Box area);

    /// The document, which can also stand inside an HTML page.
    [[nodiscard]] std::string finish() const { return body_ + "</svg>\n"; }

private:
    std::string body_;
};

/// A user's text, safe inside XML or HTML.
std::string escape_markup(std::string_view text);
}  // namespace subpixel::draw
