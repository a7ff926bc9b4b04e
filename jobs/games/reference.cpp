#include "subpixel/jobs/reference.hpp"

#include <fmt/core.h>

#include <algorithm>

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

std::string reference_page(const GameInfo& game) {
    string page = fmt::format(
        "# {}: fields and rules\n\n{}\n\nThis page is the output of `subpixel games {} --markdown`. "
        "[Exactness](../exactness.md) explains the sources.\n",
        game.name, reference_summary(game), game.name);
    for (const ReferenceTable& table : reference_tables(game)) {
        page += "\n## " + table.title + "\n\n" + markdown_row(table.rows[0], false);
        page += markdown_row(std::vector<string>(table.rows[0].size(), "---"), false);
        for (std::size_t i = 1; i < table.rows.size(); ++i) page += markdown_row(table.rows[i], true);
    }
    return page;
}
}  // namespace subpixel
