#include "archive.hpp"

#include <fmt/core.h>
#include <minizip/unzip.h>
#include <minizip/zip.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <memory>

#include "subpixel/core/error.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::movies {
namespace {
/// Level 9 takes ten times as long over an input log.
constexpr int compression_level = 3;
constexpr std::string_view zstd_signature = "\x28\xB5\x2F\xFD";

std::string stem_of(std::string_view path) {
    path.remove_prefix(path.find_last_of("/\\") + 1);
    return lower_case(path.substr(0, path.find('.')));
}

/// A file for minizip that it reads from `source`, or writes to `written`.
struct MemoryFile {
    std::string_view source{};
    std::string written{};
    std::uint64_t at = 0;

    static MemoryFile& of(voidpf file) { return *static_cast<MemoryFile*>(file); }

    zlib_filefunc64_def functions() {
        zlib_filefunc64_def table{};
        table.opaque = this;
        table.zopen64_file = [](voidpf file, const void*, int) { return file; };
        table.zclose_file = table.zerror_file = [](voidpf, voidpf) { return 0; };
        table.ztell64_file = [](voidpf file, voidpf) -> ZPOS64_T { return of(file).at; };
        table.zseek64_file = [](voidpf file, voidpf, ZPOS64_T offset, int from) { return of(file).seek(offset, from); };
        table.zread_file = [](voidpf file, voidpf, void* out, uLong size) -> uLong {
            size = of(file).source.copy(static_cast<char*>(out), size, of(file).at);
            of(file).at += size;
            return size;
        };
        table.zwrite_file = [](voidpf file, voidpf, const void* in, uLong size) {
            of(file).written.replace(of(file).at, size, static_cast<const char*>(in), size);
            of(file).at += size;
            return size;
        };
        return table;
    }

    long seek(std::uint64_t offset, int from) {
        const std::uint64_t size = source.size() + written.size();
        if (from != ZLIB_FILEFUNC_SEEK_SET) offset += from == ZLIB_FILEFUNC_SEEK_CUR ? at : size;
        if (offset > size) return -1;
        at = offset;
        return 0;
    }
};

/// A zip file, open for reading.
struct Reader {
    MemoryFile file;
    zlib_filefunc64_def functions = file.functions();
    std::unique_ptr<void, int (*)(unzFile)> zip{unzOpen2_64("", &functions), unzClose};

    explicit Reader(std::string_view bytes) : file{bytes} {}

    /// Makes a member the current one.
    [[nodiscard]] std::optional<unz_file_info64> go_to(std::uint64_t directory_offset) const {
        unz_file_info64 info{};
        if (unzSetOffset64(zip.get(), directory_offset) != UNZ_OK) return {};
        unzGetCurrentFileInfo64(zip.get(), &info, nullptr, 0, nullptr, 0, nullptr, 0);
        return info;
    }

    /// The current member, unpacked or as it is stored. Nothing if it is damaged.
    [[nodiscard]] std::optional<std::string> contents(std::uint64_t size, bool as_stored) const {
        if (unzOpenCurrentFile2(zip.get(), nullptr, nullptr, as_stored ? 1 : 0) != UNZ_OK) return {};
        std::string bytes(size, '\0');
        const bool whole = unzReadCurrentFile(zip.get(), bytes.data(), bytes.size()) == static_cast<int>(size);
        if (unzCloseCurrentFile(zip.get()) != UNZ_OK || !whole) return {};
        return bytes;
    }
};

/// Every member is dated 1 January 2000, so that the same movie always gives the same bytes.
bool add_member(zipFile zip, const std::string& path, std::string_view bytes, const unz_file_info64* stored_as) {
    zip_fileinfo dated{};
    dated.tmz_date.tm_year = 2000;
    dated.tmz_date.tm_mday = 1;
    const bool is_raw = stored_as != nullptr;
    const int method = is_raw ? static_cast<int>(stored_as->compression_method) : Z_DEFLATED;
    return zipOpenNewFileInZip2(zip, path.c_str(), &dated, nullptr, 0, nullptr, 0, nullptr, method, compression_level,
                                is_raw ? 1 : 0) == ZIP_OK &&
           zipWriteInFileInZip(zip, bytes.data(), bytes.size()) == ZIP_OK &&
           (is_raw ? zipCloseFileInZipRaw64(zip, stored_as->uncompressed_size, stored_as->crc)
                   : zipCloseFileInZip(zip)) == ZIP_OK;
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
    unzFile zip = reader.zip.get();
    for (int status = unzGoToFirstFile(zip); status != UNZ_END_OF_LIST_OF_FILE; status = unzGoToNextFile(zip)) {
        if (status != UNZ_OK) fail("its list of members is damaged");
        std::array<char, 1024> path{};
        unzGetCurrentFileInfo64(zip, nullptr, path.data(), path.size() - 1, nullptr, 0, nullptr, 0);
        members_.push_back({path.data(), unzGetOffset64(zip)});
    }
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
    MemoryFile file;
    zlib_filefunc64_def functions = file.functions();
    const auto close = [](zipFile zip) { zipClose(zip, nullptr); };
    std::unique_ptr<void, decltype(close)> zip(zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions), close);
    for (const Member& member : members_) {
        const auto info = member.written ? std::nullopt : original.go_to(member.directory_offset);
        const bool fits = info && info->compressed_size <= bytes_.size();
        const auto stored = fits ? original.contents(info->compressed_size, true) : std::nullopt;
        const bool added = member.written ? add_member(zip.get(), member.path, *member.written, nullptr)
                                          : stored && add_member(zip.get(), member.path, *stored, &*info);
        if (!added) fail(fmt::format("its {} is damaged", member.path));
        if (file.written.size() > limits::file_bytes) throw Error(name_ + ": it would be over the limit of 256 MiB");
    }
    zip.reset();
    return std::move(file.written);
}

std::size_t Archive::index_of(std::string_view member) const {
    const auto is_it = [stem = stem_of(member)](const Member& each) { return stem_of(each.path) == stem; };
    return std::find_if(members_.begin(), members_.end(), is_it) - members_.begin();
}

void Archive::fail(std::string_view reason) const {
    throw Error(fmt::format("{}: {}; save the movie again from BizHawk", name_, reason));
}
}  // namespace subpixel::movies
