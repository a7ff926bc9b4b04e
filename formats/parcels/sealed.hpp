#pragma once
#include <string_view>

#include "subpixel/formats/files.hpp"

// A folder is sealed by its name, so the seal holds however and whenever its files are loaded again.
namespace subpixel {
inline constexpr std::string_view sealed_extension = ".subpixel-parcel";

inline bool is_sealed(const Path& folder) { return folder.extension() == sealed_extension; }

/// Whether a relative path means an ordinary file below its folder, on every system.
bool stays_below(const Path& relative);

/// `target`, which `referrer` calls `named`. Throws Error if `referrer` is in a sealed folder and `target` is not.
Path kept_in_parcel(const Path& referrer, Path target, std::string_view named);
}  // namespace subpixel
