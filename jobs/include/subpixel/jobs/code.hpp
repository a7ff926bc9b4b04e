#pragma once
#include <optional>
#include <string>
#include <vector>

#include "subpixel/core/control.hpp"
#include "subpixel/formats/json.hpp"
#include "subpixel/formats/rule_codes.hpp"

namespace subpixel {
struct DecodeRequest {
    std::vector<std::string> codes{};
    /// Only its rules are considered, and its console settles any doubt about a code's form.
    std::optional<std::string> game{};
};

struct EncodeRequest {
    std::vector<std::string> parts{};  ///< See `parse_code_parts`.
    std::optional<std::string> console{};
    bool any_address = false;  ///< Spell a Genesis code even where the device cannot act.
};

/// A code, and what it means to the games that we have.
struct DecodedCode {
    struct Change {
        const GameInfo* game = nullptr;
        CodeEffect effect;
    };

    std::string text;
    Code code;
    std::vector<Change> changes{};
    const GameInfo* master_code_of = nullptr;
};

struct CodeResult {
    std::vector<DecodedCode> codes;
};

/// Says what codes write, and which rules they change.
CodeResult decode(const DecodeRequest& request, const Control& control = {});
/// Makes a Game Genie code, and says the same of it.
CodeResult encode(const EncodeRequest& request, const Control& control = {});

Json to_json(const CodeResult& result);
std::string to_text(const CodeResult& result);
}  // namespace subpixel
