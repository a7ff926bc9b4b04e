#include "subpixel/core/text.hpp"

#include <rapidcheck.h>

#include "subpixel/core/domain.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
using testing::contains;
using testing::error_of;

TEST(Text, IntegersComeInDecimalAndBothKindsOfHex) {
    for (const char* text : {"84", "+84", " 84 ", "0x54", "0X54", "$54"}) EXPECT_EQ(parse_integer(text), 84) << text;
    EXPECT_EQ(parse_integer("-$270"), -624);
    EXPECT_EQ(parse_integer("\u221284"), -84);
    EXPECT_EQ(parse_decimal("\u22121.5"), -1.5);
    for (const char* text : {"", "-", "--1", "8 4", "84px", "1.5", "0x", "9223372036854775808"}) {
        EXPECT_EQ(parse_integer(text), std::nullopt) << text;
    }
}

TEST(Text, DecimalsAreRoundedAsTheCompilerRoundsThem) {
    EXPECT_EQ(parse_decimal("-12.375"), -12.375);
    EXPECT_EQ(parse_decimal("0.3"), 0.3);
    EXPECT_EQ(parse_decimal("123456.789012345"), 123456.789012345);
    EXPECT_EQ(parse_decimal(" 1.5e2"), 150);
    for (const char* text : {"", ".", "-.", "1.2.3", "1,5", "1e", "1e3x", "1e999", "inf"})
        EXPECT_EQ(parse_decimal(text), std::nullopt) << text;
}

TEST(Text, AMistypedNameGetsTheNearestOneAndAStrangeOneOnlyTheList) {
    constexpr std::array<std::string_view, 2> known{"gravity", "short_speed"};
    EXPECT_TRUE(contains(unknown_name("rule", "gravty", known), "did you mean 'gravity'?"));
    EXPECT_TRUE(contains(unknown_name("rule", "speed", known), "did you mean 'short_speed'?"));
    EXPECT_EQ(unknown_name("rule", "zzzzzz", known), "unknown rule 'zzzzzz'. Known: gravity, short_speed");
    constexpr std::array<std::string_view, 2> options{"game", "goal"};
    EXPECT_TRUE(contains(unknown_name("option", "gaol", options), "did you mean 'goal'?"));
    std::vector<std::string_view> many(100, "other");
    many.emplace_back("gravity");
    EXPECT_EQ(unknown_name("rule", "gravty", many), "unknown rule 'gravty'; did you mean 'gravity'?");
}

TEST(Domain, PixelsAreRoundedToTheUnit) {
    const Domain speed = range(-32768, 32767, unit::speed);
    EXPECT_EQ(speed.parse("-2.44px"), -625);
    EXPECT_EQ(speed.parse("6 PX"), 1536);
    EXPECT_TRUE(contains(error_of([&] { static_cast<void>(speed.parse("2.44")); }), "pixels with a suffix"));
    EXPECT_TRUE(contains(error_of([] { static_cast<void>(range(0, 9, unit::steps).parse("2px")); }), "whole number"));
    EXPECT_TRUE(contains(error_of([&] { speed.check("gravity", 40000); }), "-32768 to 32767"));
}

TEST(Keys, AreReadAsPeopleTypeThem) {
    const std::vector<Input> clean = parse_keys("R*2 RA .*1 R|L*2");
    ASSERT_EQ(clean.size(), 6U);
    EXPECT_EQ(clean[2], Input(button::right | button::a));
    EXPECT_EQ(clean[5], Input(button::right, button::left));
    EXPECT_EQ(parse_keys(" r * 2,ar;\r\n.  # wait, then turn\n\tR | l*2 D*0\n"), clean);
}

TEST(Keys, ARepeatedLetterIsSoManyStepsAndAMixtureIsRefused) {
    EXPECT_EQ(to_keys(parse_keys("RRrR ... A")), "R*4 .*3 A");
    for (const char* keys : {"RRA", "RARA", "RR*3", "R|LL"})
        EXPECT_TRUE(contains(error_of([&] { parse_keys(keys); }), "twice in one step")) << keys;
    EXPECT_TRUE(contains(error_of([] { parse_keys("R..."); }), "put spaces between steps"));
}

TEST(Keys, LagFollowsTheButtonsOfTheStepThatItDelays) {
    EXPECT_EQ(parse_keys("R|L ~ 2*2"), std::vector(2, Input(button::right, button::left, 2)));
    for (const char* keys : {"~2", "R~", "R~-1", "R~x"})
        EXPECT_TRUE(contains(error_of([&] { parse_keys(keys); }), "as in R~2")) << keys;
}

TEST(Keys, BadOnesSayWhatWouldBeRight) {
    EXPECT_TRUE(contains(error_of([] { parse_keys("RC*3", button::right | button::a); }), "'C' in 'RC'; use RA"));
    for (const char* keys : {"R*", "R*-1", "R*2*2", "R*x"})
        EXPECT_TRUE(contains(error_of([&] { parse_keys(keys); }), "R*30"));
    EXPECT_TRUE(contains(error_of([] { parse_keys("R*9000000000000000000"); }), "10 million"));
}

TEST(Keys, AnyInputSurvivesBeingWrittenAndRead) {
    EXPECT_TRUE(rc::check([](const std::vector<std::uint32_t>& numbers) {
        std::vector<Input> inputs;
        for (const std::uint32_t number : numbers) {
            const Pad first = Pad{static_cast<std::uint16_t>(number)} & button::every;
            const Pad second = Pad{static_cast<std::uint16_t>(number >> 16)} & button::every;
            inputs.insert(inputs.end(), 1 + number % 3, {first, second, number % 5});
        }
        RC_ASSERT(parse_keys(to_keys(inputs)) == inputs);
    }));
}
}  // namespace
}  // namespace subpixel
