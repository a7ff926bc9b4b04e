#include "subpixel/draw/svg.hpp"

#include <cmath>

#include "subpixel/draw/chart.hpp"
#include "subpixel/draw/thinner.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel::draw {
namespace {
using testing::contains;

TEST(Svg, AUsersTextStaysText) {
    Svg svg(10, 10, "<script>");
    svg.paint({Text{{}, "a<b & \"c\"\x01"}});
    EXPECT_EQ(svg.finish().find("<script"), std::string::npos);
    EXPECT_TRUE(contains(svg.finish(), ">a&#60;b &#38; &#34;c&#34; </text>"));
}

TEST(Svg, BytesThatAreNotUtf8AreReplaced) {
    EXPECT_EQ(escape_markup("d\u00E9but \u3077\u3088 \U0001F994"), "d\u00E9but \u3077\u3088 \U0001F994");
    EXPECT_EQ(escape_markup("d\xE9<t\xE9"), "d\uFFFD&#60;t\uFFFD");
    EXPECT_EQ(escape_markup("\xC0\x80 \xED\xA0\x80"), "\uFFFD\uFFFD \uFFFD\uFFFD\uFFFD");
}

TEST(Svg, AViewIsScaledButItsStrokesAreNot) {
    Svg svg(100, 100, "");
    svg.paint({Line{{{10, 10}, {15, 20}}, palette::ink, 2}}, {10, 10, 10, 10}, {0, 0, 100, 100});
    EXPECT_TRUE(contains(svg.finish(), R"(points="0,0 50,100 ")"));
    EXPECT_TRUE(contains(svg.finish(), R"(stroke-width="2")"));
}

TEST(Chart, ALongSeriesKeepsItsSpikeAndItsGapInFewPoints) {
    Series series{"y", palette::red, {}};
    for (int x = 0; x < 100'000; ++x) series.points.push_back({static_cast<double>(x), x == 777 ? 5.0 : 0.0});
    series.points[50'000].y = NAN;
    Picture picture;
    add_chart(picture, {0, 0, 600, 200}, LineChart{"", "", {0, 100'000}, {series}});

    std::vector<std::vector<Point>> pieces;
    for (const Shape& shape : picture) {
        const Line* line = std::get_if<Line>(&shape);
        if (line != nullptr && line->colour == palette::red && line->points.size() > 2) pieces.push_back(line->points);
    }
    ASSERT_EQ(pieces.size(), 2U);
    EXPECT_LT(pieces[0].size(), 1000U);
    EXPECT_TRUE(std::any_of(pieces[0].begin(), pieces[0].end(), [](Point point) { return point.y < 50; }));
}

TEST(Thinner, KeepsAShortSeriesWholeAndALongOnesSpikesAndGaps) {
    for (const std::size_t count : {4000, 1'000'003}) {
        Thinner line;
        for (std::size_t x = 0; x < count; ++x) {
            const bool in_gap = x > count / 2 && x < count / 2 + 1000;
            line.add({static_cast<double>(x), in_gap ? NAN : x == 777 ? 9 : x + 1 == count ? -9 : 0.0});
        }
        const std::vector<Point> points = line.points();
        const auto has = [&](auto test) { return std::any_of(points.begin(), points.end(), test); };
        EXPECT_TRUE(count == 4000 ? points.size() == count : points.size() < 8200);
        EXPECT_TRUE(has([](Point point) { return point.x == 777 && point.y == 9; }));
        EXPECT_TRUE(has([](Point point) { return std::isnan(point.y); }));
        EXPECT_EQ(points.back().y, -9);
    }
}
}  // namespace
}  // namespace subpixel::draw
