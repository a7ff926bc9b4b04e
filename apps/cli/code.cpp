#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "command.hpp"
#include "output.hpp"
#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/jobs/patch.hpp"

namespace subpixel::cli {
namespace {
Json code_json(const DecodedCode& decoded) {
    const Code& code = decoded.code;
    Json object{{"code", decoded.text},
                {"console", code.console == Console::nes ? "nes" : "genesis"},
                {"address", code.address},
                {"value", code.value},
                {"compare", code.compare ? Json(*code.compare) : Json()},
                {"master", decoded.master_code_of != nullptr},
                {"rules", Json::array()}};
    for (const auto& [game, effect] : decoded.changes) {
        object["rules"].push_back(
            {{"game", game->name}, {"rule", effect.rule->name}, {"value", effect.value}, {"places", effect.places}});
    }
    return object;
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
    for (const auto& [game, effect] : decoded.changes) {
        meaning += fmt::format("{}{}: {} = {} (stock {})", meaning.empty() ? "" : "; ", game->name, effect.rule->name,
                               effect.value, game->stock(*effect.rule));
        if (effect.places > 1) meaning += fmt::format(", in 1 of its {} places", effect.places);
    }
    return meaning.empty() ? "no rule that we model" : meaning;
}

void print_codes(const std::vector<DecodedCode>& codes, bool json) {
    Json list = Json::array();
    std::vector<std::vector<std::string>> rows;
    for (const DecodedCode& each : codes) {
        list.push_back(code_json(each));
        rows.push_back(
            {each.text, each.code.console == Console::nes ? "NES" : "Genesis", action_of(each.code), meaning_of(each)});
    }
    json ? print_json({{"codes", list}}) : print_table(rows);
}

struct Decode {
    std::vector<std::string> codes;
    std::optional<std::string> game;
    bool json = false;

    void declare(Command& command) {
        command.add("CODE", codes, "Game Genie codes (TAOXIAGA, ATBT-AA4E) or plain ones (A01D?04:06, 000344:6004)");
        command.add("--game", game, "The game that they are for");
        command.add("--json", json, "Print them as JSON");
    }

    [[nodiscard]] Exit run() const {
        print_codes(decode_codes(codes, game ? find_game(*game).game : nullptr), json);
        return Exit::yes;
    }
};

struct Encode {
    std::vector<std::string> parts;
    std::optional<std::string> console;
    bool any_address = false;
    bool json = false;

    void declare(Command& command) {
        command.add("PARTS", parts, "ADDRESS VALUE [COMPARE] in hexadecimal, or a plain code such as 000344:6004");
        command.add("--console", console,
                    "nes or genesis; by default genesis if the address has over four digits or the value over two");
        command.add("--any-address", any_address,
                    "Spell a Genesis code even for an address where the device cannot act");
        command.add("--json", json, "Print it as JSON");
    }

    [[nodiscard]] Exit run() const {
        const Code code = parse_code_parts(parts, console ? std::optional(console_named(*console)) : std::nullopt);
        if (!any_address) check_genie_address(code);
        print_codes(decode_codes(std::array{to_genie(code)}, nullptr), json);
        return Exit::yes;
    }

    static Console console_named(std::string_view name) {
        constexpr std::array<std::string_view, 2> names{"nes", "genesis"};
        if (plain_name(name) == names[0]) return Console::nes;
        if (plain_name(name) == names[1]) return Console::genesis;
        throw Error(unknown_name("console", name, names));
    }
};

void declare_code(Command& command) {
    command.subcommand("decode", "Say what codes write, and which rules they change").handle_with<Decode>();
    command.subcommand("encode", "Make a Game Genie code from an address and a value").handle_with<Encode>();
}

const Registration registration(120, "code", "Decode or encode Game Genie codes", declare_code);
}  // namespace
}  // namespace subpixel::cli
