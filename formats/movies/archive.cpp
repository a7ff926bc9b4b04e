#include "archive.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <algorithm>

#include "subpixel/core/error.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::movies {
namespace {
/// The default of 9 takes ten times as long over an input log.
constexpr int compression_level = 3;
/// 1 January 2000 as zip files count, so that the same movie always gives the same bytes.
constexpr zip_uint16_t fixed_date = (2000 - 1980) << 9 | 1 << 5 | 1;

std::string stem_of(std::string_view path) {
    path.remove_prefix(path.find_last_of("/\\") + 1);
    return lower_case(path.substr(0, path.find('.')));
}
}  // namespace

Archive::Archive(std::string_view bytes, std::string name)
    : name_(std::move(name)),
      file_(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free),
      zip_(zip_open_from_source(file_.get(), 0, nullptr), zip_discard) {
    if (!zip_) fail("it is not a zip archive, or is cut short");
    zip_source_keep(file_.get());  // The archive has taken one reference, and `finish` needs its own.
}

std::optional<std::string> Archive::read(std::string_view member) const {
    const auto index = find(member);
    zip_stat_t status;
    if (!index || zip_stat_index(zip_.get(), *index, 0, &status) != 0) return {};
    if (status.size > limits::file_bytes) {
        throw Error(fmt::format("{}: its {} unpacks to more than the limit of 256 MiB", name_, member));
    }
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip_.get(), *index, 0), zip_fclose);
    // The stated size may be false either way, so it is a limit and no more.
    std::string contents;
    contents.reserve(status.size);
    std::array<char, 1 << 16> piece;
    while (file && contents.size() <= status.size) {
        const zip_int64_t size = zip_fread(file.get(), piece.data(), piece.size());
        if (size == 0) return contents;
        if (size < 0) break;
        contents.append(piece.data(), size);
    }
    fail(fmt::format("its {} is damaged", member));
}

void Archive::write(std::string_view member, std::string contents) {
    const auto old = find(member);
    const std::string path(old ? path_of(*old) : member);
    const std::string& kept = written_.emplace_back(std::move(contents));
    zip_source_t* source = zip_source_buffer(zip_.get(), kept.data(), kept.size(), 0);
    const zip_int64_t index = zip_file_add(zip_.get(), path.c_str(), source, ZIP_FL_OVERWRITE);
    if (index < 0) {
        zip_source_free(source);
        fail(zip_strerror(zip_.get()));
    }
    zip_set_file_compression(zip_.get(), index, ZIP_CM_DEFLATE, compression_level);
    zip_file_set_dostime(zip_.get(), index, 0, fixed_date, 0);
}

void Archive::remove(std::span<const std::string_view> prefixes) {
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip_.get(), 0); ++index) {
        const auto matches = [path = path_of(index)](std::string_view prefix) { return path.starts_with(prefix); };
        if (std::any_of(prefixes.begin(), prefixes.end(), matches)) zip_delete(zip_.get(), index);
    }
}

std::string Archive::finish() {
    if (zip_close(zip_.get()) != 0) fail(zip_strerror(zip_.get()));
    [[maybe_unused]] const zip* freed_by_closing = zip_.release();
    zip_stat_t status;
    if (zip_source_stat(file_.get(), &status) != 0 || zip_source_open(file_.get()) != 0) fail("it cannot be packed");
    std::string bytes(status.size, '\0');
    bytes.resize(std::max<zip_int64_t>(0, zip_source_read(file_.get(), bytes.data(), bytes.size())));
    zip_source_close(file_.get());
    return bytes;
}

std::optional<std::uint64_t> Archive::find(std::string_view member) const {
    const std::string stem = stem_of(member);
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip_.get(), 0); ++index) {
        if (stem_of(path_of(index)) == stem) return index;
    }
    return {};
}

std::string_view Archive::path_of(std::uint64_t index) const {
    const char* path = zip_get_name(zip_.get(), index, 0);
    return path != nullptr ? path : "";
}

void Archive::fail(std::string_view reason) const {
    throw Error(fmt::format("{}: {}; save the movie again from BizHawk", name_, reason));
}
}  // namespace subpixel::movies
