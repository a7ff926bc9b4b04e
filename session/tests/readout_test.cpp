#include "subpixel/session/readout.hpp"

#include <algorithm>

#include "subpixel/catalog/catalog.hpp"
#include "subpixel/session/slider_scale.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
TEST(Readout, IsInPixelsWithTheGamesOwnNumberBeside) {
    const auto text = [](Unit unit, Value value, std::string_view game = "sonic2") {
        const Readout read = readout(*find_game(game).game, range(-1'000'000, 1'000'000, unit), value);
        return read.amount + "|" + read.raw;
    };
    EXPECT_EQ(text(unit::fine_speed, 524288), "8 px/frame|524288");
    EXPECT_EQ(text(unit::acceleration, -12, "tmnt"), "-0.047 px/step²|-12");
    EXPECT_EQ(text(unit::fine_subpixels, 1), "0.00002 px|1");
    EXPECT_EQ(text(unit::pixels, 100), "100 px|");
    EXPECT_EQ(text({"1/65536 cell"}, 32768), "8 px|32768");
    EXPECT_EQ(text(unit::angle, 64), "90°|64");
    EXPECT_EQ(text(unit::none, 7), "7|");
}

TEST(Readout, EveryAmountIn256thsCanBeTypedBack) {
    const Domain speed = range(-4096, 4096, unit::speed);
    for (Value value = speed.min; value <= speed.max; ++value)
        ASSERT_EQ(parse_readable(speed, readable_number(speed.unit, value)), value);
    EXPECT_EQ(parse_readable(speed, "0x30"), 0x30);
    EXPECT_THROW(parse_readable(speed, "fast"), Error);
}

TEST(Sliders, OfEveryRuleStopInOrderAtFewValuesAndAtStock) {
    for (const Adapter& adapter : catalog()) {
        for (const Rule& rule : adapter.game->rules) {
            const SliderScale scale = slider_around(rule.domain, adapter.game->stock(rule));
            std::vector<Value> stops;
            for (int place = 0; place <= 150; ++place) stops.push_back(scale.at(place / 150.0));
            stops.erase(std::unique(stops.begin(), stops.end()), stops.end());
            EXPECT_TRUE(std::is_sorted(stops.begin(), stops.end())) << rule.name;
            EXPECT_TRUE(rule.domain.contains(stops.front()) && rule.domain.contains(stops.back())) << rule.name;
            EXPECT_LE(stops.size(), 68U) << rule.name;
            EXPECT_EQ(std::count(stops.begin(), stops.end(), scale.home), 1) << rule.name;
        }
    }
    EXPECT_EQ(slider_around(range(0, 16384, unit::speed), 1536).at(0.41), 1920);  // 7.5 pixels.
}
}  // namespace
}  // namespace subpixel
