#include "subpixel/jobs/code.hpp"

#include "handler.hpp"

namespace subpixel::commands {
namespace {
struct Decode {
    DecodeRequest request;

    void declare(Options& options) {
        options.add("CODE", request.codes,
                    "Game Genie codes (TAOXIAGA, ATBT-AA4E) or plain ones (A01D?04:06, 000344:6004)");
        options.add("--game", request.game, "The game that they are for");
        options.json_help = "Print them as JSON";
    }

    [[nodiscard]] Report run(const Caller& caller) const { return report_of(decode(request, caller.control)); }
};

struct Encode {
    EncodeRequest request;

    void declare(Options& options) {
        options.add("PARTS", request.parts,
                    "ADDRESS VALUE [COMPARE] in hexadecimal, or a plain code such as 000344:6004");
        options.add("--console", request.console,
                    "nes or genesis; by default genesis if the address has over four digits or the value over two");
        options.add("--any-address", request.any_address,
                    "Spell a Genesis code even for an address where the device cannot act");
        options.json_help = "Print it as JSON";
    }

    [[nodiscard]] Report run(const Caller& caller) const { return report_of(encode(request, caller.control)); }
};
}  // namespace

const CommandInfo code_command{"code", "Decode or encode Game Genie codes"};
const CommandInfo decode_command{.name = "decode",
                                 .help = "Say what codes write, and which rules they change",
                                 .make = make<Decode>,
                                 .group = &code_command};
const CommandInfo encode_command{.name = "encode",
                                 .help = "Make a Game Genie code from an address and a value",
                                 .make = make<Encode>,
                                 .group = &code_command};
}  // namespace subpixel::commands
