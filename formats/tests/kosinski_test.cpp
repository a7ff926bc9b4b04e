#include "subpixel/formats/kosinski.hpp"

#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
using namespace std::string_literals;
using testing::contains;
using testing::error_of;

// Flags, lowest first: two literals, a near copy of 5, a far copy of 3, a long copy of 10, a copy of nothing, the end.
const std::string every_command = "\xB3\x2A"s + "ab" + "\xFE" + "\xF9\xF9" + "\xFF\xF8\x09" + "\0\0\1"s + "\0\xF0\0"s;

TEST(Kosinski, CopiesOfEveryKindMayOverlapTheirOutput) {
    EXPECT_EQ(unpack_kosinski(every_command + "padding", 20),
              "abababa"
              "aba"
              "aaaaaaaaaa");
}

TEST(Kosinski, TheNextFlagsComeBeforeTheDataOfTheSixteenthBit) {
    EXPECT_EQ(unpack_kosinski("\xFF\xFF"
                              "0123456789abcde"
                              "\2\0"s +
                                  "f" + "\0\xF0\0"s,
                              100),
              "0123456789abcdef");
}

TEST(Kosinski, DamagedOrOversizedDataIsRefused) {
    for (std::size_t size = 0; size < every_command.size(); ++size) {
        EXPECT_TRUE(contains(error_of([&] { unpack_kosinski(every_command.substr(0, size), 100); }), "end mark"));
    }
    EXPECT_TRUE(contains(error_of([] { unpack_kosinski(every_command, 19); }), "more than the 19 bytes"));
    EXPECT_TRUE(contains(error_of([] { unpack_kosinski("\1\0a\xFE"s, 100); }), "before the start"));
}
}  // namespace
}  // namespace subpixel
