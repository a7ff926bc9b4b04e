#include "sonic2_menus.hpp"

#include <algorithm>

#include "subpixel/core/text.hpp"

namespace subpixel::sonic {
namespace {
// The game's own numbers.
enum Screen : std::uint8_t { logo_screen = 0x00, title_screen = 0x04, options_screen = 0x24, select_screen = 0x28 };
enum Team : std::uint8_t { sonic_and_tails, sonic_alone, tails_alone };
constexpr Value title_one_player = 0, title_options = 2;
constexpr Value players_box = 0, sound_test_box = 2;
constexpr Value sound_count = 0x80;
/// Playing these in the sound test opens the level select.
constexpr std::array<Value, 4> level_select_sounds{0x19, 0x65, 0x09, 0x17};
constexpr std::array<std::string_view, 20> level_select_acts{"ehz1", "ehz2", "cpz1", "cpz2", "arz1", "arz2", "cnz1",
                                                             "cnz2", "htz1", "htz2", "mcz1", "mcz2", "ooz1", "ooz2",
                                                             "mtz1", "mtz2", "mtz3", "scz1", "wfz1", "dez1"};

struct MenuChoice {
    Team team = sonic_and_tails;
    Value act = 0;  ///< Its line in the level select. The first needs no level select.

    [[nodiscard]] bool needs_cheat(const Ram& ram) const { return act != 0 && ram["level_select"] == 0; }

    [[nodiscard]] Pad on_title(const Ram& ram) const {
        const Value wanted = ram["player_option"] != team || needs_cheat(ram) ? title_options : title_one_player;
        if (ram["title_option"] != wanted) return button::up;
        return act != 0 && wanted == title_one_player ? button::a | button::start : button::start;
    }

    /// Start begins the game from the first box, and goes back to the logo from the last.
    [[nodiscard]] Pad on_options(const Ram& ram) const {
        const bool team_is_set = ram["player_option"] == team;
        if (ram["options_box"] != (team_is_set && act != 0 ? sound_test_box : players_box)) return button::up;
        if (!team_is_set) return button::right;
        if (!needs_cheat(ram)) return button::start;
        const Value sound = level_select_sounds[ram["cheat_progress"] % level_select_sounds.size()];
        const Value ahead = (sound - ram["sound_test"] + sound_count) % sound_count;
        if (ahead == 0) return button::c;
        // A adds 16, but goes to 0 from the last 16 sounds.
        if (ahead > sound_count - 8) return button::left;
        return ahead > 8 ? button::a : button::right;
    }

    std::optional<Pad> operator()(const Ram& ram) const {
        Pad press;
        switch (ram["game_mode"]) {
            case logo_screen:
                press = button::start;
                break;
            case title_screen:
                press = on_title(ram);
                break;
            case options_screen:
                press = on_options(ram);
                break;
            case select_screen:
                press = ram["selected_act"] != act ? button::down : button::start;
                break;
            default:
                return {};
        }
        // Menus act on new presses, and do not read the pad on every frame. So hold until seen, and then let go.
        return ram["pad"] == 0 ? press : Pad{};
    }
};
}  // namespace

MenuGuide sonic2_menu_guide(const Node& scenario, const RuleSet& rules) {
    const Node* level = scenario.find("level");
    const Node* zone = level != nullptr && level->kind() == Node::Kind::table ? level->find("zone") : nullptr;
    const Node* engine = scenario.find("engine");
    const bool starts_later =
        scenario.find("start") != nullptr || (engine != nullptr && engine->find(played_key) != nullptr);
    if (zone == nullptr || starts_later) return nullptr;
    const Node* act = level->find("act");
    const std::string name =
        lower_case(zone->text()) + std::to_string(act != nullptr ? static_cast<int>(act->number()) : 1);
    const auto line = std::find(level_select_acts.begin(), level_select_acts.end(), name);
    if (line == level_select_acts.end()) return nullptr;

    const Node* sidekick = scenario.find(sidekick_key);
    Team team = sidekick != nullptr && lower_case(sidekick->text()) == "tails" ? sonic_and_tails : sonic_alone;
    if (rules.characters()[static_cast<std::size_t>(rules.character())] == "tails") team = tails_alone;
    return MenuChoice{team, line - level_select_acts.begin()};
}
}  // namespace subpixel::sonic
