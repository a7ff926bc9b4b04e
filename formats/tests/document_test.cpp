// TOML documents and safe writing.
#include "subpixel/formats/document.hpp"

#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
using testing::contains;
using testing::error_of;

TEST(Document, KeysMatchInAnyCaseAndThoseNeverAskedForAreNamed) {
    const Node document =
        Node::parse("Game = \"a\"\r\n\r\n[START]\r\nGround-Speed = \"$10\"\r\nangel = 2\r\n", "s.toml");
    EXPECT_EQ(document.at("game", "").text(), "a");
    const Node& start = document.at("start", "");
    EXPECT_EQ(start.value_or("ground_speed", range(0, 99), 0), 16);
    EXPECT_EQ(start.value_or("angle", range(0, 255), 7), 7);
    EXPECT_TRUE(contains(error_of([&] { document.reject_unknown_keys(); }),
                         "s.toml:5: unknown [start] key 'angel'; did you mean 'angle'?"));
}

TEST(Document, FaultsAreNamedWithTheirLine) {
    const auto fault = [](const std::string& toml) {
        return error_of([&] { static_cast<void>(Node::parse(toml, "s.toml").at("x", "x = 1").value(range(0, 9))); });
    };
    EXPECT_TRUE(contains(fault("\nx = 10"), "s.toml:2: x = 10 is out of range; use 0 to 9"));
    EXPECT_TRUE(contains(fault("x = 1.5"), "s.toml:1: x: '1.5' is not a whole number"));
    EXPECT_TRUE(contains(fault("x = [1]"), "must be one value"));
    EXPECT_TRUE(contains(fault("x = 1\nX = 2"), "s.toml:2: 'x' is given twice"));
    EXPECT_TRUE(contains(fault("x = 1\ny = = 2"), "s.toml:2: this is not valid TOML"));
    EXPECT_TRUE(contains(fault("y = 1"), "needs 'x', for example: x = 1"));
    EXPECT_TRUE(contains(fault("x = " + std::string(70, '[') + std::string(70, ']')), "limit of 64"));
    std::string dotted;
    for (int depth = 0; depth < 100'000; ++depth) dotted += "a.";
    EXPECT_TRUE(contains(fault(dotted + "a = 1"), "limit of 64"));
}

TEST(Document, IsWrittenInItsOwnOrder) {
    const std::string toml =
        "name = \"é \\\"q\\\"\"\nlists = [[1, 2], []]\n\n[b]\ny = true\nx = 1.5\n\n[[a]]\nx = 1\n\n[[a]]\nx = 2\n";
    EXPECT_EQ(Node::parse(toml, "s.toml").to_toml(), toml);
}

TEST(InputFile, RefusesOneOverTheLimitWithoutReadingIt) {
    testing::Scratch scratch;
    const Path path = scratch.write("big.csv", "");
    std::filesystem::resize_file(path, (std::size_t{256} << 20) + 1);
    EXPECT_TRUE(contains(error_of([&] { const InputFile file(path); }), "256 MiB"));
}
}  // namespace
}  // namespace subpixel
