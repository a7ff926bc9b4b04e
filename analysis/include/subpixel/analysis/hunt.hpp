#pragma once
#include <string_view>

#include "subpixel/analysis/solve.hpp"

namespace subpixel {
/// A field differs by `distance` or more between two games. Texts that differ are 1 apart, and so are a value and its
/// absence.
struct Apart {
    const Field* field = nullptr;
    Value distance = 1;
};

/// Reads `x=32`; a field alone means any difference.
Apart parse_apart(const GameInfo& game, std::string_view text);

/// The game that a hunt compares with.
struct Twin {
    const Engine& engine;
    Snapshot start{};  ///< Empty for the engine's own start.
};

/// The shortest input after which two engines of one game, both given that input, are `apart`. It is `solve` over the
/// two as one game: a run fails if either player is lost or `also.avoid` holds in either, and `also.goals`, if there
/// are any, must hold in the first.
Solution hunt(const Engine& first, const Twin& second, Apart apart, const Objective& also = {},
              const SearchOptions& options = {});
/// The same a slice at a time, as `start_solve` is.
std::unique_ptr<Search> start_hunt(const Engine& first, const Twin& second, Apart apart, const Objective& also,
                                   const SearchOptions& options);
}  // namespace subpixel
