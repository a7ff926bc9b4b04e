#include "log_key.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::movies {
namespace {
struct ButtonName {
    std::string_view name;
    Pad button;
    char letter;
};

constexpr std::array<ButtonName, 13> button_names{{
    {"up", button::up, 'U'},
    {"down", button::down, 'D'},
    {"left", button::left, 'L'},
    {"right", button::right, 'R'},
    {"a", button::a, 'A'},
    {"b", button::b, 'B'},
    {"c", button::c, 'C'},
    {"x", button::x, 'X'},
    {"y", button::y, 'Y'},
    {"z", button::z, 'Z'},
    {"start", button::start, 'S'},
    {"select", button::select, 's'},
    {"mode", button::mode, 'M'},
}};

constexpr std::size_t three_button_width = 8;
/// A keyboard has the longest key of any real movie, at a tenth of this.
constexpr std::size_t longest_key = 1 << 16;

/// The player of `P1 Up`, from 0, which is then cut from the name. A handheld's pad has no such prefix.
int take_player(std::string_view& name) {
    if (name.size() < 3 || name[0] != 'p' || name[1] < '1' || name[1] > '9' || name[2] != ' ') return -1;
    const int player = name[1] - '1';
    name.remove_prefix(3);
    return player;
}

Held restart_of_letter(char letter) {
    if (letter == 'P') return held_power;
    return letter == 'r' || letter == 'R' ? held_reset : held_foreign;
}
}  // namespace

LogKey::LogKey(std::string_view line, std::optional<Console> console) : groups_(parse_groups(line)) {
    if (console) usual_pad_ = parse_groups(usual_line(*console, true)).back().columns;
}

std::string LogKey::usual_line(Console console, bool six_buttons) {
    std::vector<std::string_view> names{"Up", "Down", "Left", "Right"};
    if (console == Console::nes) {
        names.insert(names.end(), {"Start", "Select", "B", "A"});
    } else {
        names.insert(names.end(), {"A", "B", "C", "Start"});
        if (six_buttons) names.insert(names.end(), {"X", "Y", "Z", "Mode"});
    }
    return fmt::format("#Power|Reset|#P1 {}|#P2 {}|", join(names, "|P1 "), join(names, "|P2 "));
}

std::vector<LogKey::Group> LogKey::parse_groups(std::string_view line) {
    if (line.size() > longest_key) throw Error("the LogKey is longer than that of any console");
    std::vector<Group> groups;
    const std::string names = lower_case(line) + "|";
    for (std::string_view rest = names; !rest.empty();) {
        std::string_view name = trim(take_field(rest));
        const bool opens_group = name.starts_with('#');
        name.remove_prefix(std::min(name.find_first_not_of('#'), name.size()));
        if (name.empty()) continue;
        const int player = take_player(name);
        // stable-retro marks no groups.
        if (opens_group || groups.empty() || groups.back().player != player) groups.push_back({player, {}});
        const auto known = std::find_if(button_names.begin(), button_names.end(),
                                        [&](const ButtonName& each) { return each.name == name; });
        Column column{.other = held_foreign};
        if (known != button_names.end()) column = {.button = known->button, .letter = known->letter};
        if (name == "power") column = {.other = held_power, .letter = 'P'};
        if (name == "reset") column = {.other = held_reset, .letter = 'r'};
        groups.back().columns.push_back(column);
    }
    return groups;
}

std::span<const LogKey::Column> LogKey::unlisted_pad(std::size_t width) const {
    if (!groups_.empty() && groups_.back().player >= 0 && groups_.back().columns.size() == width)
        return groups_.back().columns;
    if (usual_pad_.empty() || (width != three_button_width && width != usual_pad_.size())) return {};
    return std::span(usual_pad_).first(width);
}

/// Calls `visit(character, what it stands for, the letter that shows it held)` for each button of a row.
template <class Visit>
void LogKey::visit_columns(std::string_view row, Visit visit) const {
    auto listed = groups_.begin();
    int player = -1;
    bool first = true;
    for (std::string_view rest = trim(row).substr(1); !rest.empty();) {
        std::string_view field = take_field(rest);
        if (field.empty()) continue;
        // Analogue axes come first, each ended by a comma.
        const std::size_t axes = std::count(field.begin(), field.end(), ',');
        if (axes > 0) field.remove_prefix(field.rfind(',') + 1);
        const std::size_t width = axes + field.size();
        const bool is_listed = listed != groups_.end();
        if (std::exchange(first, false) && (!is_listed || (listed->player >= 0 && listed->columns.size() != width))) {
            for (const char& cell : field) visit(cell, restart_of_letter(cell), cell);
            continue;
        }
        const std::span<const Column> columns = is_listed ? listed->columns : unlisted_pad(width);
        player = is_listed ? (listed++)->player : player + 1;
        if (columns.size() != width) {
            throw Error(fmt::format("the {} columns {} match no group of the LogKey; save the movie again from BizHawk",
                                    width, in_quotes(field)));
        }
        const Column* column = columns.data() + axes;
        for (const char& cell : field) {
            visit(cell, held_by(std::max(player, 0), column->button) | column->other, column->letter);
            ++column;
        }
    }
}

std::string LogKey::idle_row() const {
    std::string row = "|";
    for (const Group& group : groups_) row.append(group.columns.size(), '.') += '|';
    return row;
}

Held LogKey::read(std::string_view row) const {
    Held held = 0;
    visit_columns(row, [&](char cell, Held button, char /*letter*/) { held |= cell == '.' ? 0 : button; });
    return held;
}

void LogKey::write(std::string& row, Held held, Held which) const {
    Held available = 0;
    visit_columns(row, [&](const char& cell, Held button, char letter) {
        available |= button;
        if ((button & which) != 0) row[&cell - row.data()] = (held & button) != 0 ? letter : '.';
    });
    check_buttons(held, available);
}
}  // namespace subpixel::movies
