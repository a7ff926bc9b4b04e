#include "subpixel/jobs/reference.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
using std::string;

struct ReferenceTable {
    string title;
    std::vector<std::vector<string>> rows;  ///< The first is the heading.
};

ReferenceTable field_table(const GameInfo& game) {
    const string title = game.extends == nullptr ? "Fields" : fmt::format("{}: further fields", game.extension_title);
    ReferenceTable table{title, {{"Field", "Values", "Unit", "Use", "Source", "Meaning"}}};
    for (const Field* each : own_fields(game)) {
        const Field& field = *each;
        if (field.player > 0) continue;
        const bool settable = field.access.set != nullptr;
        const string use = field.traced ? (settable ? "trace, start" : "trace") : (settable ? "start" : "");
        table.rows.push_back({string(field.name), field.domain.describe(), string(field.domain.unit.name), use,
                              string(to_string(field.certainty)), string(field.meaning)});
    }
    return table;
}

ReferenceTable rule_table(const GameInfo& game) {
    ReferenceTable table{"Rules", {{"Rule", "Stock", "Values", "Unit", "Source", "Meaning"}}};
    for (const Rule& rule : game.rules) {
        table.rows.push_back({string(rule.name), rule.domain.format(game.stock(rule)), rule.domain.describe(),
                              string(rule.domain.unit.name), string(to_string(rule.certainty)), string(rule.meaning)});
    }
    return table;
}

ReferenceTable address_table(const GameInfo& game) {
    ReferenceTable table{"Addresses", {}};
    if (game.cartridge == nullptr) return table;
    table.rows.push_back({"Rule", fmt::format("Where {} keeps it", game.cartridge->name)});
    for (const Rule& rule : game.rules) {
        string addresses;
        for (const RomSite& site : rule.sites)
            addresses += fmt::format("{}${:X}", addresses.empty() ? "" : " ", site.address);
        if (!addresses.empty()) table.rows.push_back({string(rule.name), addresses});
    }
    return table;
}

string markdown_row(const std::vector<string>& cells, bool first_is_code) {
    string line = "|";
    for (const string& cell : cells) {
        string escaped;
        for (const char c : cell) escaped += c == '|' || c == '$' ? string{'\\', c} : string{c};
        line += first_is_code && &cell == cells.data() ? " `" + cell + "` |" : " " + escaped + " |";
    }
    return line + "\n";
}

std::string reference_summary(const GameInfo& game) {
    return fmt::format("{} ({}): {:.3f} steps a second, buttons {}.{}", game.title, game.name, game.steps_per_second(),
                       to_string(game.buttons), game.players > 1 ? " Player 2's fields end in 2." : "");
}

std::vector<ReferenceTable> reference_tables(const GameInfo& game) {
    ReferenceTable presets{"Presets", {{"Preset", "Sets", "Meaning"}}};
    for (const Preset& preset : game.presets)
        presets.rows.push_back({string(preset.name), string(preset.settings), string(preset.meaning)});
    ReferenceTable events{"Events", {{"Event", "Meaning"}}};
    const auto add_events = [&](const GameInfo& source) {
        for (const EventInfo& event : source.events) {
            const std::vector<string> row{string(event.name), string(event.meaning)};
            if (std::find(events.rows.begin(), events.rows.end(), row) == events.rows.end()) events.rows.push_back(row);
        }
    };
    add_events(game);
    std::vector<ReferenceTable> tables{field_table(game)};
    for (const GameInfo* extension : game.extensions) {
        tables.push_back(field_table(*extension));
        add_events(*extension);
    }
    tables.insert(tables.end(), {rule_table(game), presets, address_table(game), events});
    std::erase_if(tables, [](const ReferenceTable& table) { return table.rows.size() < 2; });
    return tables;
}

/// The games that are one engine with different rule values, in the catalog's order.
std::vector<const GameInfo*> versions_of(const GameInfo& game) {
    std::vector<const GameInfo*> versions;
    for (const Adapter& adapter : catalog()) {
        if (reference_page_name(*adapter.game) == reference_page_name(game)) versions.push_back(adapter.game);
    }
    return versions;
}

/// One cell for all versions: what they share, or else what each has.
string merged_cell(const std::vector<std::string_view>& cells) {
    return std::count(cells.begin(), cells.end(), cells.front()) == std::ssize(cells) ? string(cells.front())
                                                                                      : join(cells, " / ");
}

/// The same table of several versions as one, with the rows that any of them has.
ReferenceTable merged_table(const std::vector<ReferenceTable>& tables) {
    ReferenceTable merged{tables.front().title, {}};
    for (const ReferenceTable& table : tables) {
        for (const std::vector<string>& row : table.rows) {
            const auto is_same = [&](const std::vector<string>& other) { return other.front() == row.front(); };
            if (std::any_of(merged.rows.begin(), merged.rows.end(), is_same)) continue;
            std::vector<std::vector<std::string_view>> columns(row.size());
            for (const ReferenceTable& other : tables) {
                const auto found = std::find_if(other.rows.begin(), other.rows.end(), is_same);
                for (std::size_t i = 0; found != other.rows.end() && i < row.size(); ++i)
                    columns[i].push_back((*found)[i]);
            }
            std::transform(columns.begin(), columns.end(), std::back_inserter(merged.rows.emplace_back()), merged_cell);
        }
    }
    return merged;
}

/// A table that only some of the versions have names them in its title.
std::vector<ReferenceTable> merged_tables(const std::vector<const GameInfo*>& versions) {
    struct Group {
        std::vector<ReferenceTable> tables;
        std::vector<std::string_view> games;
    };
    std::vector<Group> groups;
    for (const GameInfo* version : versions) {
        auto group = groups.begin();
        for (ReferenceTable& table : reference_tables(*version)) {
            const auto found = std::find_if(groups.begin(), groups.end(),
                                            [&](const Group& g) { return g.tables[0].title == table.title; });
            group = found != groups.end() ? found : groups.emplace(group);
            group->tables.push_back(std::move(table));
            (group++)->games.push_back(version->name);
        }
    }
    std::vector<ReferenceTable> merged;
    for (const Group& group : groups) {
        merged.push_back(merged_table(group.tables));
        if (group.games.size() < versions.size()) merged.back().title += " (" + join(group.games) + ")";
    }
    return merged;
}
}  // namespace

std::vector<const Field*> own_fields(const GameInfo& game) {
    std::vector<const Field*> fields;
    for (const Field& field : game.fields) {
        const bool inherited = game.extends != nullptr && game.extends->find_field(field.name) != nullptr;
        if (field.index == 0 && !inherited) fields.push_back(&field);
    }
    return fields;
}

std::string reference_text(const GameInfo& game) {
    string text = reference_summary(game) + '\n';
    for (const ReferenceTable& table : reference_tables(game)) {
        const bool says_what_it_is = table.title == table.rows[0][0] + "s";
        text += (says_what_it_is ? "\n" : "\n" + table.title + "\n") + table_text(table.rows);
    }
    return text;
}

std::string reference_page_name(const GameInfo& game) {
    return string(game.name.substr(0, game.name.find_first_of("0123456789")));
}

std::string reference_page(const GameInfo& game) {
    const std::vector<const GameInfo*> versions = versions_of(game);
    std::vector<std::string_view> names;
    string summaries;
    for (const GameInfo* version : versions) {
        names.push_back(version->name);
        summaries += (versions.size() > 1 ? "- " : "") + reference_summary(*version) + '\n';
    }
    string page = fmt::format("# {}: fields and rules\n\n{}\n", join(names), summaries);
    if (versions.size() > 1) page += fmt::format("Where they differ, a cell reads `{}`.\n\n", join(names, " / "));
    page += fmt::format(
        "A field whose use is `trace` is a column of traces, and one whose use is `start` can be set in a scenario.\n"
        "[Exactness](../exactness.md) explains the sources. This page is the output of `subpixel games {} "
        "--markdown`.\n",
        names.front());
    for (const ReferenceTable& table : merged_tables(versions)) {
        page += "\n## " + table.title + "\n\n" + markdown_row(table.rows[0], false);
        page += markdown_row(std::vector<string>(table.rows[0].size(), "---"), false);
        for (std::size_t i = 1; i < table.rows.size(); ++i) page += markdown_row(table.rows[i], true);
    }
    return page;
}
}  // namespace subpixel
