#include "subpixel/sonic/games.hpp"

#include "controls.hpp"
#include "genesis/field_table.hpp"
#include "genesis/rom_sites.hpp"
#include "genesis/rule_table.hpp"
#include "search_guides.hpp"

namespace subpixel::sonic {
namespace genesis {
namespace {
constexpr auto events =
    joined(shared_events, std::to_array<EventInfo>({
                              {"flapped", event::flapped, "Tails took off or flapped"},
                              {"glided", event::glided, "Knuckles began to glide"},
                              {"grabbed_wall", event::grabbed_wall, "Knuckles caught hold of a wall"},
                          }));

constexpr std::array presets{
    Preset{"drop_dash_hack", "drop_dash=true air_speed_cap=false roll_jump_lock=false",
           "The Drop Dash with free air control, the three changes that MainMemory's Sonic 2 hack made"},
};

constexpr auto rules_with_sites = [] {
    auto rules = table::rules;
    for (const rom::RuleSites& row : rom::sites) {
        std::find_if(rules.begin(), rules.end(), [&](const Rule& rule) { return rule.name == row.rule; })->sites =
            row.sites;
    }
    return rules;
}();

constexpr GameInfo version(std::string_view name, std::string_view title, const Rules& stock,
                           const Cartridge* cartridge = nullptr) {
    return {.name = name,
            .title = title,
            .buttons = read_buttons,
            .fields = fields,
            .rules = rules_with_sites,
            .stock_rules = &stock,
            .events = events,
            .presets = presets,
            .guides = genesis_guides,
            .cartridge = cartridge};
}
}  // namespace

constexpr GameInfo sonic1 = version("sonic1", "Sonic the Hedgehog", sonic1_rules);
constexpr GameInfo sonic2 = version("sonic2", "Sonic the Hedgehog 2", sonic2_rules, &rom::cartridge);
constexpr GameInfo sonic3k = version("sonic3k", "Sonic 3 & Knuckles", sonic3k_rules);
}  // namespace genesis

std::span<const GameInfo* const> games() {
    static constexpr std::array all{&genesis::sonic1, &genesis::sonic2, &genesis::sonic3k, &mania::game};
    return all;
}

std::shared_ptr<const Engine> make_engine(const RuleSet& rules, std::shared_ptr<const World> world,
                                          std::span<const std::pair<const Field*, Value>> start) {
    const bool is_mania = &rules.game() == &mania::game;
    return (is_mania ? mania::make_engine(rules, std::move(world), {})
                     : genesis::make_engine(rules, std::move(world), {}))
        ->with_start(start);
}
}  // namespace subpixel::sonic
