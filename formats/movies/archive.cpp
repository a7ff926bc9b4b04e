#include "archive.hpp"

#include <fmt/core.h>
#include <zstd.h>

#include <algorithm>
#include <memory>

#include "parcels/zip_in_memory.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::movies {
namespace {
using zipped::Reader;

constexpr std::string_view zstd_signature = "\x28\xB5\x2F\xFD";

std::string stem_of(std::string_view path) {
    path.remove_prefix(path.find_last_of("/\\") + 1);
    return lower_case(path.substr(0, path.find('.')));
}

/// Stops once it is past the limit on files. Nothing if it is damaged.
std::optional<std::string> unpack_zstd(std::string_view packed) {
    const std::unique_ptr<ZSTD_DStream, std::size_t (*)(ZSTD_DStream*)> stream(ZSTD_createDStream(), ZSTD_freeDStream);
    ZSTD_inBuffer in{packed.data(), packed.size(), 0};
    std::string bytes;
    std::string piece(ZSTD_DStreamOutSize(), '\0');
    while (bytes.size() <= limits::file_bytes) {
        ZSTD_outBuffer out{piece.data(), piece.size(), 0};
        const std::size_t left = ZSTD_decompressStream(stream.get(), &out, &in);
        if (ZSTD_isError(left) != 0) return {};
        bytes.append(piece, 0, out.pos);
        if (in.pos == in.size && left == 0) break;
        if (in.pos == in.size && out.pos < out.size) return {};
    }
    return bytes;
}
}  // namespace

Archive::Archive(std::string_view bytes, std::string name) : bytes_(bytes), name_(std::move(name)) {
    if (bytes.empty()) return;
    const Reader reader(bytes);
    if (!reader.zip) fail("it is not a zip archive, or is cut short");
    if (!reader.list([&](std::string path, std::uint64_t offset) { members_.push_back({std::move(path), offset}); }))
        fail("its list of members is damaged");
}

std::optional<std::string> Archive::read(std::string_view member) const {
    const std::size_t index = index_of(member);
    if (index == members_.size()) return {};
    if (members_[index].written) return members_[index].written;
    const auto check_size = [&](std::uint64_t size) {
        if (size > limits::file_bytes)
            throw Error(fmt::format("{}: its {} unpacks to more than the limit of 256 MiB", name_, member));
    };
    const Reader reader(bytes_);
    std::optional<std::string> contents;
    if (const auto info = reader.go_to(members_[index].directory_offset)) {
        check_size(info->uncompressed_size);
        contents = reader.contents(info->uncompressed_size, false);
    }
    // BizHawk packs some members a second time. Only its later versions say so, by a name that ends in .zst.
    if (contents && contents->starts_with(zstd_signature)) contents = unpack_zstd(*contents);
    if (!contents) fail(fmt::format("its {} is damaged", member));
    check_size(contents->size());
    return contents;
}

void Archive::write(std::string_view member, std::string contents) {
    const std::size_t index = index_of(member);
    if (index == members_.size()) members_.push_back({std::string(member)});
    std::string& path = members_[index].path;
    if (path.ends_with(".zst")) path.erase(path.rfind('.'));
    members_[index].written = std::move(contents);
}

void Archive::remove(std::span<const std::string_view> prefixes) {
    std::erase_if(members_, [&](const Member& member) {
        return std::any_of(prefixes.begin(), prefixes.end(),
                           [&](std::string_view prefix) { return member.path.starts_with(prefix); });
    });
}

std::string Archive::finish() const {
    const Reader original(bytes_);
    zipped::Writer writer;
    for (const Member& member : members_) {
        const auto info = member.written ? std::nullopt : original.go_to(member.directory_offset);
        const bool fits = info && info->compressed_size <= bytes_.size();
        const auto stored = fits ? original.contents(info->compressed_size, true) : std::nullopt;
        const bool added = member.written ? writer.add(member.path, *member.written)
                                          : stored && writer.add(member.path, *stored, &*info);
        if (!added) fail(fmt::format("its {} is damaged", member.path));
        if (writer.file.written.size() > limits::file_bytes)
            throw Error(name_ + ": it would be over the limit of 256 MiB");
    }
    return writer.finish();
}

std::size_t Archive::index_of(std::string_view member) const {
    const auto is_it = [stem = stem_of(member)](const Member& each) { return stem_of(each.path) == stem; };
    return std::find_if(members_.begin(), members_.end(), is_it) - members_.begin();
}

void Archive::fail(std::string_view reason) const {
    throw Error(fmt::format("{}: {}; save the movie again from BizHawk", name_, reason));
}
}  // namespace subpixel::movies
