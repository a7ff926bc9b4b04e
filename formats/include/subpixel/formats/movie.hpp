#pragma once
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "subpixel/core/cartridge.hpp"
#include "subpixel/formats/files.hpp"

namespace subpixel {
/// An emulator's input movie: one row for each video frame, counted from 0.
struct Movie {
    /// The console's own buttons, pressed on one row.
    struct Restart {
        std::size_t row = 0;
        bool reset = false;
        bool power = false;
        friend bool operator==(Restart, Restart) = default;
    };

    /// What the console tells a game about where it was sold.
    enum class Region : std::uint8_t { as_the_rom_asks, overseas, japan };

    std::optional<Console> console;  ///< Nothing for one that we have no games of, or if the movie does not say.
    std::string rom_name;
    bool pal = false;  ///< It runs at 50 Hz.
    Region region = Region::as_the_rom_asks;
    bool six_buttons = false;      ///< The Genesis has six-button pads, whether or not the rows show it.
    bool by_fceux = false;         ///< FCEUX starts its picture later than other emulators, so rows fall differently.
    bool from_saved_game = false;  ///< It starts from a save state or from save RAM.
    std::vector<Input> rows;
    std::vector<Restart> restarts;
    std::vector<std::size_t> lag_rows;  ///< In order. Only a project marks them, and only where it has been played.
    /// The first row with something that `rows` cannot hold: a third pad, a shoulder button, a disk change.
    std::optional<std::size_t> first_foreign_row;
};

bool has_second_player(std::span<const Input> rows);
bool needs_six_buttons(const Movie& movie);
/// One row for each video frame: a step's buttons are held through its lag, and then on each of its own rows.
std::vector<Input> rows_of_steps(std::span<const Input> steps, int rows_per_step);

/// Whether the extension is .bk2, .tasproj, .fm2, .fm3 or .gmv.
bool is_movie(const Path& path);

/// The format is that of `path`'s extension. `bytes` are its contents.
Movie parse_movie(std::string_view bytes, const Path& path);

/// A new .bk2 or .fm2 file, by `path`'s extension. Throws Error if its pads lack a button that is held.
std::string movie_bytes(const Movie& movie, const Path& path);

/// The movie in `bytes` with `rows` in place of its own from row `at`, and longer if need be. All else stays, and that
/// includes player 2 unless `rows` has a second player. A project loses its editor's data, which would be out of date.
std::string splice_movie(std::string_view bytes, const Path& path, std::span<const Input> rows, std::size_t at);
/// Throws Error unless `copy` has the extension of `original`, or for a project, that of the plain movie.
void check_copy_name(const Path& copy, const Path& original);
}  // namespace subpixel
