// A hacker's s2.asm, of which a diff is made. The first line is the rule that changes.
#include "harness.hpp"
#include "subpixel/catalog/catalog.hpp"
#include "subpixel/formats/patch.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace subpixel;
    std::string_view text = fuzz::as_view(data, size);
    RuleSet rules(*find_game("sonic2").game);
    if (!fuzz::accepts([&] { rules.assign(fuzz::take_line(text)); })) return -1;
    if (text.starts_with('/') || fuzz::may_leave_folder(text)) return -1;
    fuzz::saved("hack/s2.asm", text);
    fuzz::accepts([&] { make_source_diff(rules, "hack"); });
    return 0;
}
