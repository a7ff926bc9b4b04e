#include "subpixel/jobs/games.hpp"

#include <fmt/core.h>

#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/jobs/reference.hpp"

namespace subpixel {
namespace {
template <class Row>
Json row_json(const Row& row) {
    Json object{{"name", row.name},
                {"unit", row.domain.unit.name},
                {"meaning", row.meaning},
                {"certainty", to_string(row.certainty)}};
    if (row.domain.kind != Domain::Kind::text) object.update({{"min", row.domain.min}, {"max", row.domain.max}});
    if (!row.domain.labels.empty()) object["labels"] = row.domain.labels;
    return object;
}

Json fields_json(const GameInfo& game) {
    Json list = Json::array();
    for (const Field* field : own_fields(game))
        list.push_back(row_json(*field))["settable"] = field->access.set != nullptr;
    return list;
}

Json summary_json(const GameInfo& game) {
    return {{"name", game.name},
            {"title", game.title},
            {"steps_per_second", game.steps_per_second()},
            {"players", game.players}};
}

Json game_json(const GameInfo& game) {
    Json object = summary_json(game);
    object["fields"] = fields_json(game);
    for (const Rule& rule : game.rules) {
        Json& entry = object["rules"].push_back(row_json(rule));
        entry.update({{"stock", game.stock(rule)}, {"addresses", Json::array()}});
        if (game.cartridge == nullptr) continue;
        for (const RomSite& site : rule.sites) entry["addresses"].push_back(site.address);
    }
    object["extensions"] = Json::array();
    for (const GameInfo* extension : game.extensions)
        object["extensions"].push_back({{"title", extension->extension_title}, {"fields", fields_json(*extension)}});
    return object;
}
}  // namespace

GamesResult list_games(const GamesRequest& request) {
    if (request.game) return {{find_game(*request.game).game}, true};
    GamesResult result;
    for (const Adapter& adapter : catalog()) result.games.push_back(adapter.game);
    return result;
}

Json to_json(const GamesResult& result) {
    if (result.in_full) return game_json(*result.games.front());
    Json games = Json::array();
    for (const GameInfo* game : result.games) games.push_back(summary_json(*game));
    return {{"games", games}};
}

std::string to_text(const GamesResult& result) {
    if (result.in_full) return reference_text(*result.games.front());
    std::vector<std::vector<std::string>> rows;
    rows.reserve(result.games.size());
    for (const GameInfo* game : result.games) {
        rows.push_back({std::string(game->name), std::string(game->title),
                        fmt::format("{:.2f} steps a second", game->steps_per_second()),
                        count_of(game->rules.size(), "rule")});
    }
    return table_text(rows);
}
}  // namespace subpixel
