#include <fmt/core.h>

#include "subpixel/core/error.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/parcel.hpp"
#include "zip_in_memory.hpp"

namespace subpixel {
namespace {
constexpr std::size_t most_zipped_files = 10'000;

void check_zip_size(std::uint64_t bytes, std::string_view name) {
    if (bytes > limits::file_bytes) throw Error(fmt::format("{}: its files are over the limit of 256 MiB", name));
}
}  // namespace

std::string to_zip(const Parcel& parcel) {
    zipped::Writer writer;
    std::uint64_t total = 0;
    for (const PackedFile& file : parcel) {
        check_zip_size(total += file.bytes.size(), "the zip");
        if (!writer.add(file.name, file.bytes)) throw Error("cannot put " + in_quotes(file.name) + " in a zip");
    }
    return writer.finish();
}

Parcel from_zip(std::string_view bytes, const std::string& name) {
    const zipped::Reader reader(bytes);
    Parcel parcel;
    std::vector<std::uint64_t> offsets;
    const auto note = [&](std::string path, std::uint64_t offset) {
        std::replace(path.begin(), path.end(), '\\', '/');
        const bool hidden = Path(path).filename().string().starts_with('.') || path.find(".git/") != std::string::npos;
        if (hidden || path.ends_with('/')) return;
        if (parcel.size() == most_zipped_files) throw Error(name + ": it holds more than the limit of 10,000 files");
        parcel.push_back({std::move(path), {}});
        offsets.push_back(offset);
    };
    if (!reader.zip || !reader.list(note)) throw Error(name + ": it is not a zip, or is cut short; download it again");

    std::uint64_t total = 0;
    for (std::size_t index = 0; index < parcel.size(); ++index) {
        std::optional<std::string> contents;
        if (const auto info = reader.go_to(offsets[index])) {
            check_zip_size(info->uncompressed_size, name);
            check_zip_size(total += info->uncompressed_size, name);
            contents = reader.contents(info->uncompressed_size, false);
        }
        if (!contents)
            throw Error(fmt::format("{}: its {} is damaged; download it again", name, in_quotes(parcel[index].name)));
        parcel[index].bytes = std::move(*contents);
    }
    return parcel;
}
}  // namespace subpixel
