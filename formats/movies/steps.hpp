#pragma once
#include <string>
#include <vector>

#include "subpixel/core/game_info.hpp"
#include "subpixel/formats/movie.hpp"

namespace subpixel::movies {
/// A movie's rows as a game's steps. Its first row is the row `from` of the file at `path`. What the model will not
/// follow is added to `notes`.
std::vector<Input> steps_for(const GameInfo& game, const Movie& movie, std::size_t from, const Path& path,
                             std::vector<std::string>& notes);
}  // namespace subpixel::movies
