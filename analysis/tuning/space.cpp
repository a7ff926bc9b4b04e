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

/// Turns the knobs depth first. Those that have not been turned yet stand at stock, where they take no code, so a
/// branch is cut as soon as it takes too many.
class Listing final : public Task<std::optional<std::vector<Setting>>> {
public:
    Listing(const Plan& plan, std::size_t most)
        : plan_(plan), space_(plan), most_(most), most_looks_(most * plan.knobs.size() + spare_looks) {
        for (std::size_t knob = 0; knob < plan.knobs.size(); ++knob) setting_.push_back(stock(knob));
    }

    bool advance(Deadline deadline) override {
        while (!is_whole_ && looks_ < most_looks_ && found_.size() <= most_) {
            look();
            if (++looks_ % 64 == 0 && deadline.has_passed()) return false;
        }
        return true;
    }

    [[nodiscard]] double share_done() const override {
        return static_cast<double>(looks_) / static_cast<double>(most_looks_);
    }

    std::optional<std::vector<Setting>> finish() override {
        if (!is_whole_ || found_.size() > most_) return {};
        return std::move(found_);
    }

private:
    static constexpr std::size_t spare_looks = 4'000'000;  // At settings that take too many codes.

    [[nodiscard]] Value stock(std::size_t knob) const { return plan_.rules.game().stock(*plan_.knobs[knob].rule); }

    void look() {
        const std::size_t knob = next_notches_.size();
        if (knob == setting_.size()) {
            if (space_.allows(setting_)) found_.push_back(setting_);
        } else if (!plan_.max_codes || space_.codes_of(setting_).value_or(0) <= *plan_.max_codes) {
            setting_[knob] = space_.home()[knob];
            return next_notches_.push_back(0);
        }
        while (!next_notches_.empty() && !turn_last_knob()) next_notches_.pop_back();
        is_whole_ = next_notches_.empty();
    }

    /// After its last value it goes back to stock.
    bool turn_last_knob() {
        const std::size_t knob = next_notches_.size() - 1;
        for (Value& notch = next_notches_.back(); notch <= last_notch(plan_.knobs[knob]);) {
            setting_[knob] = value_at(plan_.knobs[knob], notch++);
            if (setting_[knob] != space_.home()[knob]) return true;
        }
        setting_[knob] = stock(knob);
        return false;
    }

    const Plan& plan_;
    Space space_;
    std::size_t most_;
    std::size_t most_looks_;
    std::size_t looks_ = 0;
    Setting setting_;
    std::vector<Value> next_notches_;  ///< For each knob that has been turned.
    std::vector<Setting> found_;
    bool is_whole_ = false;
};
}  // namespace

std::unique_ptr<Task<std::optional<std::vector<Setting>>>> start_listing(const Plan& plan, std::size_t most) {
    return std::make_unique<Listing>(plan, most);
}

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
