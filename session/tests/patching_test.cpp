#include "subpixel/session/patching.hpp"

#include "subpixel/catalog/catalog.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
using namespace testing;

TEST(PatchDraft, IsTheJobsPatchOrAReasonInTheLabsWords) {
    Scratch scratch;
    RuleSet rules(*find_game("tmnt").game);
    PatchDraft draft;
    draft.refresh(rules);
    EXPECT_TRUE(contains(draft.refusal, "Change one"));
    rules.assign("short_tick=5");
    draft.refresh(rules);
    EXPECT_EQ(draft.result.value().patch.file, patch(rules, {.format = "ips"}).patch.file);
    EXPECT_EQ(draft.file_name("runs/gap.toml"), "gap.ips");

    draft.format = PatchFormat::bps;
    draft.refresh(rules);
    EXPECT_TRUE(contains(draft.refusal, "your ROM"));
    EXPECT_FALSE(contains(draft.refusal, "--"));
    draft.rom = scratch.write("other.nes", "not a ROM");
    draft.refresh(rules);
    EXPECT_FALSE(draft.result);
    EXPECT_TRUE(contains(draft.refusal, "other.nes"));
}
}  // namespace
}  // namespace subpixel
