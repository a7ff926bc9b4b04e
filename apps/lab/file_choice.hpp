#pragma once
#include <string>
#include <vector>

#include "subpixel/formats/files.hpp"

namespace subpixel::lab {
/// Where the Open and Save dialogs have got to.
struct FileChoice {
    Path folder = ".";
    std::vector<std::string> listing;  ///< Folders, with a slash, and then files; none that is hidden.
    std::string name;                  ///< As typed: relative to the folder, or absolute.
    Path warned_of;                    ///< The user has been told that saving here replaces a file.

    [[nodiscard]] Path path() const { return folder / name; }
    void enter(const Path& other);
};
}  // namespace subpixel::lab
