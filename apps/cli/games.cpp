#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "command.hpp"
#include "output.hpp"
#include "subpixel/catalog/catalog.hpp"
#include "subpixel/jobs/reference.hpp"

namespace subpixel::cli {
namespace {
template <class Row>
Json row_json(const Row& row) {
    Json object{{"name", row.name},
                {"unit", row.domain.unit.name},
                {"meaning", row.meaning},
                {"certainty", to_string(row.certainty)}};
    if (row.domain.kind != Domain::Kind::text) object.update({{"min", row.domain.min}, {"max", row.domain.max}});
    if (!row.domain.labels.empty()) object["labels"] = std::vector(row.domain.labels.begin(), row.domain.labels.end());
    return object;
}

Json summary_json(const GameInfo& game) {
    return {{"name", game.name},
            {"title", game.title},
            {"steps_per_second", game.steps_per_second()},
            {"players", game.players}};
}

Json game_json(const GameInfo& game) {
    Json object = summary_json(game);
    for (const Field& field : game.fields) {
        object["fields"].emplace_back(row_json(field))["settable"] = field.access.set != nullptr;
    }
    for (const Rule& rule : game.rules) {
        Json& entry = object["rules"].emplace_back(row_json(rule));
        entry.update({{"stock", game.stock(rule)}, {"addresses", Json::array()}});
        if (game.cartridge == nullptr) continue;
        for (const RomSite& site : rule.sites) entry["addresses"].push_back(site.address);
    }
    return object;
}

struct Games {
    std::optional<std::string> name;
    bool json = false;
    bool markdown = false;

    void declare(Command& command) {
        command.add("GAME", name, "Show this game's fields, rules and events");
        command.add("--json", json, "Print them as JSON");
        command.add("--markdown", markdown, "Print a game's page of the manual");
    }

    [[nodiscard]] Exit run() const {
        if (markdown && !name) throw Error("--markdown needs a game, as in: subpixel games sonic2 --markdown");
        name ? describe(*find_game(*name).game) : list();
        return Exit::yes;
    }

    void list() const {
        Json games = Json::array();
        std::vector<std::vector<std::string>> rows;
        for (const Adapter& adapter : catalog()) {
            const GameInfo& game = *adapter.game;
            games.push_back(summary_json(game));
            rows.push_back({std::string(game.name), std::string(game.title),
                            fmt::format("{:.2f} steps a second", game.steps_per_second()),
                            count_of(game.rules.size(), "rule")});
        }
        json ? print_json({{"games", games}}) : print_table(rows);
    }

    void describe(const GameInfo& game) const {
        if (json) return print_json(game_json(game));
        if (markdown) return fmt::print("{}", reference_page(game));
        fmt::print("{}\n", reference_summary(game));
        for (const ReferenceTable& table : reference_tables(game)) {
            fmt::print("\n");
            print_table(table.rows);
        }
    }
};

const Registration registration(10, "games", "List the games, or one game's fields and rules", handled_by<Games>);
}  // namespace
}  // namespace subpixel::cli
