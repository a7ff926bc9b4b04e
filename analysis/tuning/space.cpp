#include "space.hpp"

#include <algorithm>
#include <bit>

namespace subpixel::tuning {
namespace {
Value last_notch(const Knob& knob) { return (knob.highest - knob.lowest) / knob.step; }
Value value_at(const Knob& knob, Value notch) {
    return knob.lowest + std::clamp<Value>(notch, 0, last_notch(knob)) * knob.step;
}

/// The standard's distributions differ between libraries, and a seed should mean the same everywhere.
Value below(std::mt19937_64& random, auto count) {
    return static_cast<Value>(random() % static_cast<std::uint64_t>(count));
}
}  // namespace

Space::Space(const Plan& plan) : plan_(plan) {
    for (const Knob& knob : plan.knobs) {
        const Value present = plan.rules.get(*knob.rule);
        home_.push_back(present > knob.highest ? value_at(knob, last_notch(knob)) : std::max(present, knob.lowest));
    }
}

RuleSet Space::rules_of(const Setting& setting) const {
    RuleSet rules = plan_.rules;
    for (std::size_t i = 0; i < setting.size(); ++i) rules.set(*plan_.knobs[i].rule, setting[i]);
    return rules;
}

bool Space::allows(const Setting& setting) const {
    return !plan_.max_codes || codes_of(setting).value_or(INT32_MAX) <= *plan_.max_codes;
}

double Space::change_of(const Setting& setting) const {
    double change = 0;
    for (std::size_t i = 0; i < setting.size(); ++i) {
        const Knob& knob = plan_.knobs[i];
        change += static_cast<double>(std::abs(setting[i] - plan_.rules.get(*knob.rule))) /
                  static_cast<double>(std::max<Value>(1, knob.highest - knob.lowest));
    }
    return change;
}

struct Space::Listing {
    std::size_t most;
    std::size_t looks_left;
    Setting setting;
    std::vector<Setting> found{};
};

std::optional<std::vector<Setting>> Space::list(std::size_t most) const {
    constexpr std::size_t spare_looks = 4'000'000;  // At settings that take too many codes.
    Listing listing{most, most * plan_.knobs.size() + spare_looks, {}};
    // Knobs that have not been turned yet stand at stock, where they take no code.
    for (const Knob& knob : plan_.knobs) listing.setting.push_back(plan_.rules.game().stock(*knob.rule));
    if (!extend(listing, 0)) return {};
    return std::move(listing.found);
}

bool Space::extend(Listing& listing, std::size_t knob) const {
    if (listing.looks_left == 0) return false;
    --listing.looks_left;
    Setting& setting = listing.setting;
    if (knob == setting.size()) {
        if (allows(setting)) listing.found.push_back(setting);
        return listing.found.size() <= listing.most;
    }
    if (plan_.max_codes && codes_of(setting).value_or(0) > *plan_.max_codes) return true;

    const Value stock = std::exchange(setting[knob], home_[knob]);
    if (!extend(listing, knob + 1)) return false;
    for (Value notch = 0; notch <= last_notch(plan_.knobs[knob]); ++notch) {
        setting[knob] = value_at(plan_.knobs[knob], notch);
        if (setting[knob] != home_[knob] && !extend(listing, knob + 1)) return false;
    }
    setting[knob] = stock;
    return true;
}

Setting Space::anywhere(std::mt19937_64& random) const {
    Setting setting;
    for (const Knob& knob : plan_.knobs) setting.push_back(value_at(knob, below(random, last_notch(knob) + 1)));
    return fitted(setting, random);
}

Setting Space::near(Setting setting, std::mt19937_64& random) const {
    do {
        const auto i = static_cast<std::size_t>(below(random, setting.size()));
        const Knob& knob = plan_.knobs[i];
        // Every scale of turn is as likely as any other.
        const Value scale = Value{1} << below(random, std::bit_width(static_cast<std::uint64_t>(last_notch(knob))) + 1);
        const Value distance = 1 + below(random, scale);
        const Value turn = below(random, 2) == 0 ? distance : -distance;
        setting[i] = below(random, 8) == 0 ? home_[i] : value_at(knob, (setting[i] - knob.lowest) / knob.step + turn);
    } while (below(random, 2) == 0);
    return fitted(setting, random);
}

Setting Space::fitted(Setting setting, std::mt19937_64& random) const {
    while (setting != home_ && !allows(setting)) {
        const auto i = static_cast<std::size_t>(below(random, setting.size()));
        setting[i] = home_[i];
    }
    return setting;
}
}  // namespace subpixel::tuning
