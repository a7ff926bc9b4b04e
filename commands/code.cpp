#include "subpixel/jobs/code.hpp"

#include "handler.hpp"

namespace subpixel::commands {
namespace {
struct Decode {
    DecodeRequest request;

    void declare(Options& options) {
        options.add("CODE", request.codes,
                    "Game Genie codes (TAOXIAGA, ATBT-AA4E) or plain ones (A01D?04:06, 000344:6004)");
        options.add("--game GAME", request.game, "The game that they are for");
        options.json_help = "Print them as JSON";
    }

    [[nodiscard]] Report run(const Caller& caller) const { return report_of(decode(request, caller.control)); }
};

struct Encode {
    EncodeRequest request;

    void declare(Options& options) {
        options.add("PARTS", request.parts,
                    "ADDRESS VALUE [COMPARE] in hexadecimal, or a plain code such as 000344:6004");
        options.add("--console NAME", request.console,
                    "nes or genesis. The default is genesis if the address has over four digits or the value over two");
        options.add("--any-address", request.any_address,
                    "Make a Genesis code even for an address that a Game Genie cannot change, such as RAM");
        options.json_help = "Print it as JSON";
    }

    [[nodiscard]] Report run(const Caller& caller) const { return report_of(encode(request, caller.control)); }
};
}  // namespace

const CommandInfo code_command{
    .name = "code",
    .help = "Decode or encode Game Genie codes",
    .about = "To make the codes for a change of rules, use patch instead.",
    .example = "code decode TAOXIAGA",
};
const CommandInfo decode_command{
    .name = "decode",
    .help = "Say what cheat codes write, and which rules they change",
    .about = "The form of a code shows which console it is for.",
    .example = "code decode TAOXIAGA ATBT-AA4E",
    .make = make<Decode>,
    .group = &code_command,
};
const CommandInfo encode_command{
    .name = "encode",
    .help = "Make a Game Genie code from an address and a value",
    .about =
        "An NES code may also have a compare byte, which the cartridge must hold there for the code to "
        "act.",
    .example = "code encode A01D 06 04",
    .make = make<Encode>,
    .group = &code_command,
};
}  // namespace subpixel::commands
