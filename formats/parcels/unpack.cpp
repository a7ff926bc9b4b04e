#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "sealed.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/outputs.hpp"
#include "subpixel/formats/parcel.hpp"

namespace subpixel {
namespace {
void check_names(const Parcel& parcel) {
    std::set<std::string> seen;
    for (const PackedFile& file : parcel) {
        const Path path(file.name);
        if (!stays_below(path) || !path.has_filename() || std::distance(path.begin(), path.end()) > limits::nesting)
            throw Error(in_quotes(file.name) + " cannot be the name of a file that is passed on; rename it");
        if (!seen.insert(lower_case(path.lexically_normal().generic_string())).second)
            throw Error("two files are called " + in_quotes(file.name) + "; rename one");
    }
}

bool holds_parcel(const Path& folder, const Parcel& parcel) {
    return std::all_of(parcel.begin(), parcel.end(), [&](const PackedFile& file) {
        std::error_code missing;
        return is_regular_file(folder / file.name, missing) && read_bytes(folder / file.name) == file.bytes;
    });
}

void write_parcel(const Path& folder, const Parcel& parcel) {
    std::error_code error;  // Writing into a folder that could not be made says why.
    try {
        for (const PackedFile& file : parcel) {
            const Path path = folder / file.name;
            create_directories(path.parent_path(), error);
            write_file(path, FileKind::other, file.bytes, false);
        }
    } catch (const Error&) {
        remove_all(folder, error);
        throw;
    }
}
}  // namespace

Path unpack(const Parcel& parcel, const Path& store) {
    check_names(parcel);
    Signature contents;
    for (const PackedFile& file : parcel) {
        for (const std::string& part : {std::cref(file.name), std::cref(file.bytes)})
            contents.add(static_cast<Value>(std::hash<std::string>()(part)));
    }
    // A folder is never written twice, since a saved run may rely on the map in it.
    for (std::uint64_t number = contents.value();; ++number) {
        Path folder = (absolute(store) / fmt::format("{:016x}{}", number, sealed_extension)).lexically_normal();
        if (std::error_code missing; !exists(folder, missing)) {
            write_parcel(folder, parcel);
            return folder;
        }
        if (holds_parcel(folder, parcel)) return folder;
    }
}
}  // namespace subpixel
