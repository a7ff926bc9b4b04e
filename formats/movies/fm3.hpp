#pragma once
#include <string_view>
#include <vector>

namespace subpixel::movies {
/// The rows, of the first `rows`, that a project of FCEUX's TAS Editor marks as lag. Its own data begin at
/// `editor_data`. None if it was saved without them, or in a layout other than the present one.
std::vector<std::size_t> read_fm3_lag(std::string_view file, std::size_t editor_data, std::size_t rows);
}  // namespace subpixel::movies
