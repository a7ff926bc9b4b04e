#include "act/field_table.hpp"
#include "controls.hpp"
#include "genesis/field_table.hpp"
#include "genesis/rom_sites.hpp"
#include "genesis/rule_table.hpp"
#include "plain/field_table.hpp"
#include "search_guides.hpp"
#include "subpixel/sonic/games.hpp"

namespace subpixel::sonic::genesis {
namespace {
constexpr auto events =
    joined(shared_events, std::to_array<EventInfo>({
                              {"flapped", event::flapped, "Tails took off or flapped"},
                              {"glided", event::glided, "Knuckles began to glide"},
                              {"grabbed_wall", event::grabbed_wall, "Knuckles caught hold of a wall"},
                          }));

constexpr auto act_events =
    joined(events, std::to_array<EventInfo>({
                       {"monitor_broken", event::monitor_broken, "He broke a monitor"},
                       {"boss_hit", event::boss_hit, "He hit a boss"},
                       {"checkpoint_passed", event::checkpoint_passed, "He passed a checkpoint"},
                       {"finished", event::finished, "The act was won"},
                   }));

constexpr std::array presets{
    Preset{"drop_dash_hack", "drop_dash=true air_speed_cap=false roll_jump_lock=false",
           "The Drop Dash with free air control, the three changes that MainMemory's Sonic 2 hack made"},
};

/// The rules, labelled for one version.
constexpr auto rules_of_version(std::size_t version) {
    std::array<Rule, table::rows.size()> rules{};
    std::transform(table::rows.begin(), table::rows.end(), rules.begin(), [&](const table::Row& row) {
        return Rule{row.name, row.domain, row.meaning, row.access, row.labels[version]};
    });
    for (const rom::RuleSites& row : rom::sites) {
        std::find_if(rules.begin(), rules.end(), [&](const Rule& rule) { return rule.name == row.rule; })->sites =
            row.sites;
    }
    return rules;
}

constexpr auto plain_fields = joined(joined(fields, contact_fields), plain::fields<Contact>);
constexpr auto plain_guides = joined(genesis_guides, plain::guides);
constexpr auto act_guides = joined(genesis_guides, further_act_guides);

struct Version {
    const GameInfo& game;
    std::string_view name;
    std::string_view title;
    const Rules& stock;
    const Cartridge* cartridge = nullptr;
};

constexpr std::array<Version, 3> versions{{
    {sonic1, "sonic1", "Sonic the Hedgehog", sonic1_rules},
    {sonic2, "sonic2", "Sonic the Hedgehog 2", sonic2_rules, &rom::cartridge},
    {sonic3k, "sonic3k", "Sonic 3 & Knuckles", sonic3k_rules},
}};

/// One version's tables, and the same among objects.
template <std::size_t Index>
struct Tables {
    static constexpr const Version& version = versions[Index];
    static constexpr auto rules = rules_of_version(Index);
    static constexpr GameInfo alone{.name = version.name,
                                    .title = version.title,
                                    .buttons = read_buttons,
                                    .fields = fields,
                                    .rules = rules,
                                    .stock_rules = &version.stock,
                                    .events = events,
                                    .presets = presets,
                                    .guides = genesis_guides,
                                    .cartridge = version.cartridge};
    static constexpr GameInfo among_objects = plain::extension(alone, version.game, plain_fields, plain_guides);
    static constexpr GameInfo in_act = [] {
        GameInfo game = alone;
        game.fields = act::fields;
        game.events = act_events;
        game.guides = act_guides;
        game.extends = &version.game;
        game.extension_title = "In an act";
        return game;
    }();
    static constexpr std::array extensions{&among_objects, &in_act};

    static constexpr GameInfo whole() {
        GameInfo game = alone;
        game.extensions = extensions;
        return game;
    }
};
}  // namespace

constexpr GameInfo sonic1 = Tables<0>::whole();
constexpr GameInfo sonic2 = Tables<1>::whole();
constexpr GameInfo sonic3k = Tables<2>::whole();
}  // namespace subpixel::sonic::genesis
