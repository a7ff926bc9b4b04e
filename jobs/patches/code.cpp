#include "subpixel/jobs/code.hpp"

#include <fmt/core.h>

#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
Console console_of_codes(std::string_view name) {
    constexpr std::array<std::string_view, 2> names{"nes", "genesis"};
    if (plain_name(name) == names[0]) return Console::nes;
    if (plain_name(name) == names[1]) return Console::genesis;
    throw Error(unknown_name("console", name, names));
}

void add_meaning(DecodedCode& decoded, const GameInfo& game, const Control& control) {
    if (is_master_code(decoded.code, game)) decoded.master_code_of = &game;
    const std::vector<CodeEffect> effects = effects_of(decoded.code, game);
    for (const CodeEffect& effect : effects) decoded.changes.push_back({&game, effect});
    const std::string note = other_banks_note(decoded.text, decoded.code, game);
    if (!effects.empty() && !note.empty()) control.note(note);
}

std::optional<std::string_view> character_changed_by(const DecodedCode::Change& change) {
    if (change.effect.character == everyone) return {};
    return change.game->rule(character_rule).domain.labels[change.effect.character];
}

std::string action_of(const Code& code) {
    if (code.console != Console::nes) return fmt::format("${:06X} = ${:04X}", code.address, code.value);
    return fmt::format("${:04X} = ${:02X}{}", code.address, code.value,
                       code.compare ? fmt::format(" if ${:02X}", *code.compare) : "");
}

std::string meaning_of(const DecodedCode& decoded) {
    if (decoded.master_code_of != nullptr)
        return fmt::format("master code of {}", decoded.master_code_of->cartridge->name);
    std::string meaning;
    for (const DecodedCode::Change& change : decoded.changes) {
        const Rule& rule = *change.effect.rule;
        const auto shown = [&](Value value) {
            return rule.domain.contains(value) ? rule.domain.format(value) : std::to_string(value);
        };
        meaning += fmt::format("{}{}: {} = {} (stock {})", meaning.empty() ? "" : "; ", change.game->name, rule.name,
                               shown(change.effect.value), shown(change.game->stock(rule)));
        if (const auto character = character_changed_by(change)) meaning += fmt::format(" for {}", *character);
        if (change.effect.places > 1) meaning += fmt::format(", in 1 of its {} places", change.effect.places);
    }
    return meaning.empty() ? "no rule that we model" : meaning;
}
}  // namespace

CodeResult decode(const DecodeRequest& request, const Control& control) {
    const GameInfo* game = request.game ? find_game(*request.game).game : nullptr;
    CodeResult result;
    for (const std::string& text : split_codes(request.codes)) {
        DecodedCode decoded{text, decode_code(text, game != nullptr ? game->console : Console::nes)};
        for (const Adapter& each : catalog()) {
            const bool may_be_for_it = each.game->cartridge != nullptr && each.game->console == decoded.code.console;
            if (may_be_for_it && (game == nullptr || each.game == game)) add_meaning(decoded, *each.game, control);
        }
        result.codes.push_back(std::move(decoded));
    }
    if (result.codes.empty()) throw Error("give at least one code, such as TAOXIAGA");
    return result;
}

CodeResult encode(const EncodeRequest& request, const Control& control) {
    const Code code = parse_code_parts(
        request.parts, request.console ? std::optional(console_of_codes(*request.console)) : std::nullopt);
    if (!request.any_address) check_genie_address(code);
    return decode({.codes = {to_genie(code)}}, control);
}

Json to_json(const CodeResult& result) {
    Json codes = Json::array();
    for (const DecodedCode& decoded : result.codes) {
        Json rules = Json::array();
        for (const DecodedCode::Change& change : decoded.changes) {
            Json& rule = rules.push_back({{"game", change.game->name},
                                          {"rule", change.effect.rule->name},
                                          {"value", change.effect.value},
                                          {"places", change.effect.places}});
            if (const auto character = character_changed_by(change)) rule["character"] = *character;
        }
        codes.push_back({{"code", decoded.text},
                         {"console", decoded.code.console == Console::nes ? "nes" : "genesis"},
                         {"address", decoded.code.address},
                         {"value", decoded.code.value},
                         {"compare", decoded.code.compare},
                         {"master", decoded.master_code_of != nullptr},
                         {"rules", rules}});
    }
    return {{"codes", codes}};
}

std::string to_text(const CodeResult& result) {
    std::vector<std::vector<std::string>> rows;
    rows.reserve(result.codes.size());
    for (const DecodedCode& each : result.codes) {
        rows.push_back(
            {each.text, each.code.console == Console::nes ? "NES" : "Genesis", action_of(each.code), meaning_of(each)});
    }
    return table_text(rows);
}
}  // namespace subpixel
