#include "subpixel/session/patching.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace subpixel {
namespace {
/// The job's messages name the command line's options, for which the lab has buttons.
std::string in_the_labs_words(std::string text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> phrases{{
        {"add --rom FILE", "choose your ROM"},
        {"give --rom", "choose your ROM"},
        {"add --modified-rom", "turn on \"It is a hack\""},
        {"--modified-rom", "\"It is a hack\""},
        {"--format ips", "IPS"},
        {"--format bps", "BPS"},
        {"with --disassembly", "with `subpixel patch`"},
        {"with --set", "in the lab"},
    }};
    for (const auto& [option, words] : phrases) {
        for (std::size_t at = 0; (at = text.find(option)) != std::string::npos;) text.replace(at, option.size(), words);
    }
    if (const std::size_t at = text.find("--set "); at != std::string::npos)
        text.erase(at, std::string_view("--set ").size());
    return text;
}
}  // namespace

void PatchDraft::refresh(const RuleSet& rules) {
    result.reset();
    notes.clear();
    refusal.clear();
    const std::vector<RuleSet::Setting> settings = rules.settings();
    const auto is_a_change = [](const RuleSet::Setting& setting) { return setting.rule->name != character_rule; };
    if (rules.game().cartridge == nullptr) {
        refusal = fmt::format("We do not know where a cartridge keeps the rules of {}.", rules.game().title);
    } else if (std::none_of(settings.begin(), settings.end(), is_a_change)) {
        refusal = "Every rule is as the game has it. Change one under Rules first.";
    }
    if (!refusal.empty()) return;
    const PatchRequest request{.format = std::string(patch_format_names.at(static_cast<std::size_t>(format))),
                               .rom = rom,
                               .modified_rom = rom && modified_rom};
    const Control control{
        .on_note = [&](std::string_view note) { notes.push_back(in_the_labs_words(std::string(note))); }};
    try {
        result = patch(rules, request, control);
    } catch (const Error& error) {
        refusal = in_the_labs_words(error.what());
    }
}

std::string PatchDraft::file_name(const Path& scenario) const {
    if (format == PatchFormat::rom && rom) return rom->stem().string() + "-patched" + rom->extension().string();
    const bool is_list = format == PatchFormat::genie || format == PatchFormat::par;
    return fmt::format("{}.{}", scenario.stem().string(),
                       is_list ? "txt" : patch_format_names.at(static_cast<std::size_t>(format)));
}
}  // namespace subpixel
