#pragma once
#include <cstddef>
#include <string>
#include <vector>

#include "subpixel/core/game_info.hpp"
#include "subpixel/formats/files.hpp"
#include "subpixel/formats/movie.hpp"

namespace subpixel {
struct InputOptions {
    /// With a game, a movie gives one input a step, and buttons are checked. Rows that it marks as lag become
    /// `Input::lag` if the game feels that, and are otherwise left out. Without a game, one input a movie row.
    const GameInfo* game = nullptr;
    /// The row of the file, counted from 0, at which play begins.
    std::size_t from = 0;
};

/// Reads a movie, a trace or a key file, by its extension. What the user should know is added to `notes`.
std::vector<Input> read_inputs(const Path& path, const InputOptions& options, std::vector<std::string>& notes);

/// A movie's own rows, lag and all, from the row `options.from`, which becomes row 0.
Movie read_movie(const Path& path, const InputOptions& options, std::vector<std::string>& notes);

/// Whether `Input::lag` can change what happens, which a game shows by having a field named `lag`.
bool feels_lag(const GameInfo& game);

/// Whether the extension is .keys or .txt.
bool is_key_file(const Path& path);
/// Throws Error, naming `path`, if the movie is for another console than the game's.
void check_console(const Movie& movie, const Path& path, const GameInfo& game);
}  // namespace subpixel
