#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "subpixel/formats/files.hpp"

// Files that travel together, in a zip or in a link, and that may come from anyone.
namespace subpixel {
struct PackedFile {
    std::string name;  ///< A relative path, with forward slashes.
    std::string bytes;
};
using Parcel = std::vector<PackedFile>;

std::string to_zip(const Parcel& parcel);
/// Leaves out hidden files. Throws Error, naming `name`, if it is damaged or unpacks to more than the limit on a file.
Parcel from_zip(std::string_view bytes, const std::string& name);

inline constexpr std::size_t link_bytes = std::size_t{1} << 20;
/// Packs bytes as letters, digits, - and _. Throws Error if there are more than `link_bytes`.
std::string to_link_text(std::string_view bytes);
/// Ignores whatever follows the packed bytes. Throws Error if they are cut short, damaged or too many.
std::string from_link_text(std::string_view text);

/// Writes the files into a folder of their own inside `store`, or finds them there already, and returns that folder.
/// It is sealed: whatever a file in it names, `beside` gives nothing outside it.
Path unpack(const Parcel& parcel, const Path& store);
}  // namespace subpixel
