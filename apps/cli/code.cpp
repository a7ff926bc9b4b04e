#include "subpixel/jobs/code.hpp"

#include "command.hpp"
#include "output.hpp"

namespace subpixel::cli {
namespace {
struct Decode {
    DecodeRequest request;
    bool json = false;

    void declare(Command& command) {
        command.add("CODE", request.codes,
                    "Game Genie codes (TAOXIAGA, ATBT-AA4E) or plain ones (A01D?04:06, 000344:6004)");
        command.add("--game", request.game, "The game that they are for");
        command.add("--json", json, "Print them as JSON");
    }

    [[nodiscard]] Exit run() const {
        print_result(decode(request, terminal()), json);
        return Exit::yes;
    }
};

struct Encode {
    EncodeRequest request;
    bool json = false;

    void declare(Command& command) {
        command.add("PARTS", request.parts,
                    "ADDRESS VALUE [COMPARE] in hexadecimal, or a plain code such as 000344:6004");
        command.add("--console", request.console,
                    "nes or genesis; by default genesis if the address has over four digits or the value over two");
        command.add("--any-address", request.any_address,
                    "Spell a Genesis code even for an address where the device cannot act");
        command.add("--json", json, "Print it as JSON");
    }

    [[nodiscard]] Exit run() const {
        print_result(encode(request, terminal()), json);
        return Exit::yes;
    }
};

void declare_code(Command& command) {
    command.subcommand("decode", "Say what codes write, and which rules they change").handle_with<Decode>();
    command.subcommand("encode", "Make a Game Genie code from an address and a value").handle_with<Encode>();
}

const Registration code_command(120, "code", "Decode or encode Game Genie codes", declare_code);
}  // namespace
}  // namespace subpixel::cli
