#include <bit>

#include "art.hpp"

// The ground is cut into upright strips. Close up each is a pixel wide, so the picture is the collision itself; from
// afar they are wider, with sloping ends. Neighbours that line up are joined.
namespace subpixel::sonic {
namespace {
using draw::rgb;

/// One kind of ground, and the tile that a cell has of it.
struct Material {
    std::size_t (*tile)(Terrain::Contents cell);
    int plane;  ///< What must be absent above a surface for it to show.
    draw::Colour body;
    draw::Colour surface;
};

/// From back to front: path b alone, one-way ground, path a alone, and what both paths share.
constexpr std::array<Material, 5> materials{{
    {[](Terrain::Contents c) { return c.tile(2) != c.tile(3) && c.tile(2) != c.tile(0) ? c.tile(2) : 0; }, 2,
     rgb(0x4A3A58), rgb(0xD99AC5)},
    {[](Terrain::Contents c) { return c.tile(3) != c.tile(1) ? c.tile(3) : 0; }, 3, rgb(0x554682), rgb(0xC3A6F5)},
    {[](Terrain::Contents c) { return c.tile(0) != c.tile(1) ? c.tile(0) : 0; }, 0, rgb(0x5A4638), rgb(0xCFA183)},
    {[](Terrain::Contents c) { return c.tile(1) != c.tile(3) ? c.tile(1) : 0; }, 1, rgb(0x2B6670), rgb(0x74DDE0)},
    {[](Terrain::Contents c) { return c.tile(1) == c.tile(3) ? c.tile(1) : 0; }, 1, rgb(0x3D4D63), rgb(0x7BDC9A)},
}};

/// Solid pixels in one column, from `top` to just before `bottom`.
struct Span {
    int top = 0;
    int bottom = 0;
    friend bool operator==(Span, Span) = default;
};

struct Strip {
    int x = 0;
    int width = 0;
    Span left;
    Span right;
    bool exposed = false;
};

int whole(double value) { return static_cast<int>(std::floor(std::clamp(value, -65536.0, 65536.0))); }

class StripCutter {
public:
    StripCutter(const Terrain& terrain, const Material& material, draw::Box view)
        : terrain_(terrain), material_(material), first_row_(whole(view.y) >> 4), last_row_(whole(view.bottom()) >> 4) {
        constexpr unsigned most_strips = 768;
        const auto size = static_cast<unsigned>(std::max(whole(std::max(view.width, view.height)), 1));
        const int width = is_close(view) ? 1 : static_cast<int>(std::bit_ceil(size / most_strips + 1));
        narrowest_ = width > tile_size ? width : std::max(width / 4, 1);
        rows_at_once_ = std::max(width / tile_size, 1);
        for (int x = whole(view.x) & -width; x <= whole(view.right()); x += width) cut(x, width);
    }

    [[nodiscard]] const std::vector<Strip>& strips() const { return strips_; }

private:
    [[nodiscard]] std::vector<Span> spans_at(int x) const {
        std::vector<Span> spans;
        for (int row = first_row_; row <= last_row_; row += rows_at_once_) {
            const int run =
                terrain_.tiles()[material_.tile(terrain_.cell(x >> 4, row))].runs[0][x & 15] * rows_at_once_;
            if (run == 0) continue;
            const int top = row * tile_size + (run > 0 ? tile_size * rows_at_once_ - run : 0);
            if (spans.empty() || spans.back().bottom != top) spans.push_back({top, top});
            spans.back().bottom += std::abs(run);
        }
        return spans;
    }

    void cut(int x, int width) {
        const std::vector<Span> left = spans_at(x);
        const std::vector<Span> right = width == narrowest_ ? left : spans_at(x + width - 1);
        const auto is_smooth = [&](Span a, Span b) {
            return std::abs(a.top - b.top) <= 2 * width && std::abs(a.bottom - b.bottom) <= 2 * width;
        };
        if (!std::equal(left.begin(), left.end(), right.begin(), right.end(), is_smooth)) {
            cut(x, width / 2);
            return cut(x + width / 2, width / 2);
        }
        std::vector<std::size_t> reached;
        auto open = open_.begin();
        for (std::size_t i = 0; i < left.size(); ++i) {
            const Strip strip{x, width, left[i], right[i], !terrain_.is_solid(material_.plane, x, left[i].top - 1)};
            while (open != open_.end() && strips_[*open].right.top < strip.left.top) ++open;
            if (open != open_.end() && continues(strips_[*open], strip)) {
                strips_[*open].width += width;
                reached.push_back(*open);
            } else {
                reached.push_back(strips_.size());
                strips_.push_back(strip);
            }
        }
        open_ = std::move(reached);
    }

    static bool continues(const Strip& a, const Strip& b) {
        return a.left == a.right && a.right == b.left && b.left == b.right && a.exposed == b.exposed;
    }

    const Terrain& terrain_;
    const Material& material_;
    int first_row_;
    int last_row_;
    int narrowest_ = 1;
    int rows_at_once_ = 1;
    std::vector<Strip> strips_;
    std::vector<std::size_t> open_;  ///< The strips that reach the last column cut, from the top.
};

constexpr double whole_depth = 1 << 20;

/// The top `depth` pixels of a strip. An outline in its own colour hides the seams, unless that can be seen through.
void paint(draw::Picture& picture, const Strip& strip, double depth, draw::Colour colour) {
    const draw::Style style{colour, colour.alpha == 255 ? colour : draw::Colour{}, 0.8};
    const double x = strip.x, width = strip.width, left = strip.left.top, right = strip.right.top;
    const double left_depth = std::min(depth, strip.left.bottom - left);
    const double right_depth = std::min(depth, strip.right.bottom - right);
    if (strip.left == strip.right) {
        picture.emplace_back(draw::Rect{{x, left, width, left_depth}, style});
    } else {
        picture.emplace_back(draw::Polygon{
            {{x, left}, {x + width, right}, {x + width, right + right_depth}, {x, left + left_depth}}, style});
    }
}

/// The outermost pixels of a strip, where they border on open air.
void add_edges(std::vector<draw::Box>& edges, const Strip& strip, const Terrain& terrain, int plane) {
    const auto add_run = [&](int x, int y, bool is_upright, int outwards) {
        const int length = is_upright ? strip.left.bottom - strip.left.top : strip.width;
        for (int along = 0, start = 0; along <= length; ++along) {
            const bool is_edge = along < length && !(is_upright ? terrain.is_solid(plane, x + outwards, y + along)
                                                                : terrain.is_solid(plane, x + along, y + outwards));
            if (is_edge) continue;
            const double run = along - start;
            if (run > 0)
                edges.push_back(is_upright ? draw::Box{1.0 * x, 1.0 * y + start, 1, run}
                                           : draw::Box{1.0 * x + start, 1.0 * y, run, 1});
            start = along + 1;
        }
    };
    add_run(strip.x, strip.left.top, false, -1);
    add_run(strip.x, strip.left.bottom - 1, false, 1);
    add_run(strip.x, strip.left.top, true, -1);
    add_run(strip.x + strip.width - 1, strip.left.top, true, 1);
}

draw::Colour blend(draw::Colour from, draw::Colour to, double part) {
    const auto mix = [&](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * part); };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue), 255};
}

/// Stones scattered through solid rock, by which the eye can judge speed.
void draw_stones(draw::Picture& picture, draw::Box view, const Terrain& terrain) {
    const Material& rock = materials.back();
    const auto is_rock = [&](int x, int y) { return terrain.is_solid(1, x, y) && terrain.is_solid(3, x, y); };
    for (int row = whole(view.y) >> 4; row <= whole(view.bottom()) >> 4; ++row) {
        for (int column = whole(view.x) >> 4; column <= whole(view.right()) >> 4; ++column) {
            std::uint32_t noise = static_cast<std::uint32_t>(column * 73 + row * 9151) * 0x9E3779B1U;
            noise = (noise ^ noise >> 15) * 0x85EBCA6BU >> 16;
            const int x = column * tile_size + static_cast<int>(noise >> 2 & 3);
            const int y = row * tile_size + static_cast<int>(noise >> 4 & 7);
            const int width = 6 + static_cast<int>(noise >> 7 & 3) * 2;
            if (noise % 4 != 0 || !is_rock(x, y - 12) || !is_rock(x + width, y - 12) || !is_rock(x, y + 5) ||
                !is_rock(x + width, y + 5))
                continue;
            const draw::Colour colour =
                blend(rock.body, (noise >> 9 & 1) != 0 ? draw::palette::ink : draw::palette::page, 0.13);
            picture.emplace_back(draw::Rect{{1.0 * x, 1.0 * y, 1.0 * width, 5}, {colour}, 2.5});
        }
    }
}

/// Round hills that slide by more slowly than the level.
void draw_hills(draw::Picture& picture, draw::Box view, double spacing, double pace, double height,
                draw::Colour colour) {
    const double shift = view.x * pace;
    for (int hill = whole(shift / spacing) - 1; (hill - 1) * spacing < shift + view.width; ++hill) {
        const double size = 0.8 + 0.2 * std::sin(hill * 2.4);
        picture.emplace_back(draw::Ellipse{
            {view.x + hill * spacing - shift, view.bottom()}, spacing * 0.8, view.height * height * size, {colour}});
    }
}
}  // namespace

void draw_sky(draw::Picture& picture, draw::Box view) {
    constexpr int bands = 16;
    for (int band = 0; band < bands; ++band) {
        const double part = 1.0 * band / bands;
        const double y = view.y + view.height * part;
        picture.emplace_back(
            draw::Rect{{view.x, y, view.width, view.bottom() - y}, {blend(rgb(0x111A2E), rgb(0x21365A), part)}});
    }
    if (!is_close(view)) return;
    draw_hills(picture, view, 210, 0.15, 0.62, rgb(0x1B2C4B));
    draw_hills(picture, view, 140, 0.35, 0.46, rgb(0x17263F));
}

void draw_terrain(draw::Picture& picture, draw::Box view, const Terrain& terrain) {
    for (const Material& material : materials) {
        const StripCutter cutter(terrain, material, view);
        for (const Strip& strip : cutter.strips()) paint(picture, strip, whole_depth, material.body);
        for (const Strip& strip : cutter.strips()) {
            if (!strip.exposed) continue;
            if (is_close(view)) paint(picture, strip, 9, blend(material.body, material.surface, 0.22));
            paint(picture, strip, 3, material.surface);
        }
    }
    if (is_close(view)) draw_stones(picture, view, terrain);
}

void draw_collision(draw::Picture& picture, draw::Box view, const Terrain& terrain) {
    for (const Material& material : materials) {
        const StripCutter cutter(terrain, material, view);
        // Few maps' art is magenta, and so much of it is green.
        const draw::Colour colour = &material == &materials.back() ? rgb(0xFF3DDB) : material.surface;
        std::vector<draw::Box> edges;
        for (const Strip& strip : cutter.strips()) {
            paint(picture, strip, whole_depth, colour.faded(0.14));
            if (is_close(view)) add_edges(edges, strip, terrain, material.plane);
            if (!is_close(view) && strip.exposed) paint(picture, strip, 4, colour);
        }
        const draw::Colour shade = draw::palette::page.faded(0.7);
        for (const draw::Box edge : edges) picture.emplace_back(draw::Rect{edge, {shade, shade, 2}});
        for (const draw::Box edge : edges) picture.emplace_back(draw::Rect{edge, {colour}});
    }
}

void draw_springs(draw::Picture& picture, draw::Box view, const Terrain& terrain) {
    constexpr std::array angles{0, 128, 192, 64, 224, 32, 160, 96};  // Of ground that faces each Spring::Aim.
    constexpr double size = 32;
    for (const Spring& spring : terrain.springs()) {
        if (spring.x < view.x - size || spring.x > view.right() + size) continue;
        const Axes at({1.0 * spring.x, 1.0 * spring.y}, angles.at(static_cast<std::size_t>(spring.aim)), false);
        const draw::Colour colour = spring.red ? draw::palette::red : draw::palette::yellow;
        picture.emplace_back(draw::Polygon{{at(-12, 5), at(12, 5), at(12, 8), at(-12, 8)}, {draw::palette::faint_ink}});
        picture.emplace_back(
            draw::Line{{at(-7, 5), at(7, 3), at(-7, 1), at(7, -1), at(-7, -3)}, draw::palette::ink, 1.5});
        picture.emplace_back(draw::Polygon{{at(-13, -8), at(13, -8), at(15, -3), at(-15, -3)}, {colour}});
    }
}

void draw_water(draw::Picture& picture, draw::Box view, int surface) {
    const double top = std::max<double>(surface, view.y);
    if (top >= view.bottom()) return;
    picture.emplace_back(draw::Rect{{view.x, top, view.width, view.bottom() - top}, {rgb(0x2F9BE0).faded(0.25)}});
    if (top == surface) picture.emplace_back(draw::Line{{{view.x, top}, {view.right(), top}}, rgb(0x9ADCFF), 1.5});
}
}  // namespace subpixel::sonic
