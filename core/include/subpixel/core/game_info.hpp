#pragma once
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "subpixel/core/access.hpp"
#include "subpixel/core/cartridge.hpp"
#include "subpixel/core/events.hpp"

namespace subpixel {
/// How sure we are of a field or rule. A rule is `recorded` only if changing it makes one of the game's recordings
/// fail. `ours` marks what no original game has: fixes, redesigns and aids. `borrowed` is another version's, where this
/// one lacks its own or we have not read it.
enum class Certainty : std::uint8_t { inferred, read_from_code, recorded, ours, borrowed };
std::string_view to_string(Certainty certainty);

/// Something that a state shows: a trace column, a side of a condition and, if it has a setter, a `[start]` key.
struct Field {
    std::string_view name{};
    Domain domain{};
    std::string_view meaning{};
    Access access{};
    Certainty certainty;  ///< It has no default, so the compiler warns of a row that leaves it out.
    bool traced = true;   ///< Traces have this column unless asked for others.
    /// `canonical` may clear what this field shows, or will show, unless told to keep it: a stale charge, a score.
    bool inert = false;
    int player = 0;        ///< Player 2's fields have 1 here, and names that end in 2.
    int index = 0;         ///< The 3 of `object[3].x`. Lists for people show only the fields that have 0 here.
    bool shunned = false;  ///< A flag that `solve` and `hunt` keep false unless they are told not to.
};

/// Throws Error if the field is read-only or the value is outside its domain.
void set_field(const Field& field, void* state, Value value);
/// The field as a trace shows it: a number, a label or text, and nothing if it is absent.
std::string field_text(const Field& field, const void* state);

/// A constant or a switch. Its stock value is that of the game's stock Rules.
struct Rule {
    std::string_view name{};
    Domain domain{};
    std::string_view meaning{};
    Access access{};
    Certainty certainty;
    std::span<const RomSite> sites{};  ///< Every place where the game's cartridge keeps it.
};

/// Several rules set at once, by `preset=NAME`.
struct Preset {
    std::string_view name{};
    std::string_view settings{};  ///< `RULE=VALUE` words.
    std::string_view meaning{};
};

/// Advice for a search that cannot keep every state. It never affects an exhaustive answer.
struct SearchGuide {
    std::string_view field{};
    int grain = 0;            ///< States this far apart in the field count as different; 0 to ignore the field.
    std::string_view rate{};  ///< The field that says how fast this one is changing, if any.
    /// In place of a field: several flags or small counts in one number, which costs a search less than one guide each.
    Value (*get)(const void* state) = nullptr;
};

/// All that tools know about one version of a game.
struct GameInfo {
    std::string_view name{};
    std::string_view title{};
    Console console = Console::genesis;
    int frames_per_step = 1;  ///< Video frames.
    int players = 1;          ///< At most; see Engine::players.
    Pad buttons{};            ///< Those that the mechanics read.
    std::span<const Field> fields{};
    std::span<const Rule> rules{};
    const void* stock_rules = nullptr;  ///< The game's Rules, as this version has them.
    std::span<const EventInfo> events{};
    std::span<const Preset> presets{};
    std::span<const SearchGuide> guides{};
    const Cartridge* cartridge = nullptr;  ///< Null where the rules' sites do not apply.
    /// The same game as it runs among objects, on larger states. Each has these rules, and these fields and then more.
    std::span<const GameInfo* const> extensions{};
    const GameInfo* extends = nullptr;   ///< In one of those, the game that it belongs to.
    std::string_view extension_title{};  ///< In one of those, when it applies: "Among plain objects".

    /// The game as the catalog lists it. Compare these addresses to ask whether two games are the same.
    [[nodiscard]] const GameInfo& base() const { return extends != nullptr ? *extends : *this; }

    [[nodiscard]] double steps_per_second() const { return video_rate(console) / frames_per_step; }
    [[nodiscard]] Value stock(const Rule& rule) const { return rule.access.get(stock_rules); }

    /// Look-ups ignore letter case. `find_` gives null for an unknown name; the others throw Error with the nearest.
    [[nodiscard]] const Field* find_field(std::string_view field_name) const;
    [[nodiscard]] const Rule* find_rule(std::string_view rule_name) const;
    [[nodiscard]] const Field& field(std::string_view field_name) const;
    [[nodiscard]] const Rule& rule(std::string_view rule_name) const;
};

/// The fields' names for a message, with only the first of each indexed run.
std::vector<std::string_view> listed_field_names(const GameInfo& game);
}  // namespace subpixel
