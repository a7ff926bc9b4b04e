#include "subpixel/session/guided.hpp"

#include <algorithm>

#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
std::vector<std::string> texts_of(const Node& table, std::string_view key) {
    std::vector<std::string> texts;
    if (const Node* list = table.find(key)) {
        for (const Node& item : list->items()) texts.push_back(item.text());
    }
    return texts;
}

RuleSet with_settings(RuleSet rules, std::span<const std::string> settings) {
    for (const std::string& setting : settings) rules.assign(setting);
    return rules;
}
}  // namespace

bool GuidedExample::is_changed(const RuleSet& rules) const { return with_settings(rules, change) == rules; }

RuleSet GuidedExample::flipped(const RuleSet& rules) const {
    if (!is_changed(rules)) return with_settings(rules, change);
    RuleSet restored = rules;
    for (const std::string& setting : change) {
        const Rule& rule = rules.game().rule(setting.substr(0, setting.find('=')));
        restored.set(rule, rules.game().stock(rule));
    }
    return restored;
}

std::vector<GuidedExample> load_guided_examples(const Path& path) {
    const Node document = Node::load(path);
    std::vector<GuidedExample> examples;
    for (const Node& entry : document.at("example", "[[example]]").items()) {
        const auto text = [&](const std::string& key) { return entry.at(key, key + " = \"...\"").text(); };
        GuidedExample example{text("title"), beside(path, text("scenario")), text("summary"), text("guide")};
        example.change = texts_of(entry, "change");
        if (!example.change.empty()) example.change_label = text("change_label");
        example.overlays = texts_of(entry, "overlays");
        if (const Node* filter = entry.find("rule_filter")) example.rule_filter = filter->text();
        example.speed = static_cast<double>(entry.value_or("speed_percent", range(5, 400), 100)) / 100;
        examples.push_back(std::move(example));
    }
    document.reject_unknown_keys();
    return examples;
}

std::uint32_t overlay_bits(const Adapter& adapter, std::span<const std::string> names) {
    std::uint32_t bits = 0;
    for (const std::string& name : names) {
        if (name == "all") return ~0U;
        const auto overlay =
            std::find_if(adapter.overlays.begin(), adapter.overlays.end(),
                         [&](std::string_view known) { return plain_name(known) == plain_name(name); });
        if (overlay == adapter.overlays.end()) throw Error(unknown_name("overlay", name, adapter.overlays));
        bits |= 1U << (overlay - adapter.overlays.begin());
    }
    return bits;
}
}  // namespace subpixel
