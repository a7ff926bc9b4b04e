// What is typed on a command line: keys, patterns, conditions, settings and cheat codes.
#include "harness.hpp"
#include "subpixel/analysis/condition.hpp"
#include "subpixel/analysis/pattern.hpp"
#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/jobs/code.hpp"
#include "subpixel/jobs/patch.hpp"

namespace subpixel::fuzz {
namespace {
void read_keys(std::string_view text) {
    std::vector<Input> inputs;
    if (!accepts([&] { inputs = parse_keys(text); }) || inputs.size() > 10'000) return;
    require(parse_keys(to_keys(inputs)) == inputs, "keys read back");
}

void read_codes(const std::vector<std::string>& words, const GameInfo& game) {
    accepts([&] { decode({words, std::string(game.name)}); });
    accepts([&] {
        const Code code = parse_code_parts(words, {});
        require(decode_code(to_genie(code)) == code, "a code reads back");
    });
    RuleSet rules(game);
    std::vector<std::string> notes;
    accepts([&] { apply_codes(rules, words, notes); });
}

void read_settings(const std::vector<std::string>& words, const GameInfo& game) {
    RuleSet rules(game);
    if (!accepts([&] {
            for (const std::string& word : words) rules.assign(word);
        }))
        return;
    accepts([&] { make_patch(rules, PatchFormat::ips, {}); });
    if (!code_count(rules)) return;
    RuleSet cheated(game);
    std::vector<std::string> notes;
    apply_codes(cheated, genie_codes(rules), notes);
    require(genie_codes(cheated) == genie_codes(rules), "codes give rules that have the same codes");
}

void read(std::string_view text) {
    const std::string_view name = take_line(text);
    const std::string_view kind = take_line(text);
    const GameInfo* game = nullptr;
    if (!accepts([&] { game = find_game(name).game; })) return;
    const std::vector<std::string> words = split_codes(std::array{std::string(text)});
    if (kind == "keys") read_keys(text);
    if (kind == "pattern") accepts([&] { parse_pattern(text); });
    if (kind == "condition") accepts([&] { to_string(parse_condition(*game, text)); });
    if (kind == "codes") read_codes(words, *game);
    if (kind == "settings") read_settings(words, *game);
}
}  // namespace
}  // namespace subpixel::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    subpixel::fuzz::read(subpixel::fuzz::as_view(data, size));
    return 0;
}
