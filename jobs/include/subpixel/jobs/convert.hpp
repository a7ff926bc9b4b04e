#pragma once
#include <optional>
#include <string>

#include "subpixel/core/control.hpp"
#include "subpixel/core/game_info.hpp"
#include "subpixel/formats/files.hpp"
#include "subpixel/formats/json.hpp"

namespace subpixel {
struct ConvertRequest {
    Path input{};
    Path output{};  ///< A trace, a key file or a movie, by its extension.
    /// Traces and keys are this game's steps. Without one, each of their rows is a row of a movie.
    const GameInfo* game = nullptr;
    bool as_rows = false;                ///< Confirms that, for a movie whose rows are not its game's steps.
    std::optional<std::int64_t> from{};  ///< The row of the input, counted from 0, at which to begin.
    std::optional<Path> into{};          ///< A movie that the output is to be a copy of, with the input in it.
    /// The row of the output movie at which the input begins. Without `into`, the rows before it are idle.
    std::optional<std::int64_t> at{};
    bool force = false;  ///< See Outputs.
};

struct ConvertResult {
    Path file{};
    std::size_t rows = 0;  ///< Those that came from the input.
    std::optional<std::int64_t> at{};
};

ConvertResult convert(const ConvertRequest& request, const Control& control = {});

Json to_json(const ConvertResult& result);
std::string to_text(const ConvertResult& result);
}  // namespace subpixel
