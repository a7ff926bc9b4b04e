#pragma once
#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace subpixel::zipped {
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

    /// Calls `visit(path, directory_offset)` for each member. False if the list is damaged.
    template <class Visit>
    [[nodiscard]] bool list(Visit visit) const {
        int status = unzGoToFirstFile(zip.get());
        for (; status == UNZ_OK; status = unzGoToNextFile(zip.get())) {
            std::array<char, 1024> path{};
            unzGetCurrentFileInfo64(zip.get(), nullptr, path.data(), path.size() - 1, nullptr, 0, nullptr, 0);
            visit(std::string(path.data()), unzGetOffset64(zip.get()));
        }
        return status == UNZ_END_OF_LIST_OF_FILE;
    }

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

/// A zip file that is being written.
struct Writer {
    struct Close {
        void operator()(zipFile open) const { zipClose(open, nullptr); }
    };

    MemoryFile file;
    zlib_filefunc64_def functions = file.functions();
    std::unique_ptr<void, Close> zip{zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions)};

    /// With `stored_as`, the bytes are packed already. Every member is dated 1 January 2000, so that the same files
    /// always give the same bytes.
    [[nodiscard]] bool add(const std::string& path, std::string_view bytes,
                           const unz_file_info64* stored_as = nullptr) const {
        constexpr int compression_level = 3;  // Level 9 takes ten times as long over an input log.
        constexpr uLong name_is_utf8 = 1U << 11U;
        const bool is_ascii = std::all_of(path.begin(), path.end(), [](unsigned char c) { return c < 0x80; });
        zip_fileinfo dated{};
        dated.tmz_date.tm_year = 2000;
        dated.tmz_date.tm_mday = 1;
        const bool is_raw = stored_as != nullptr;
        const int method = is_raw ? static_cast<int>(stored_as->compression_method) : Z_DEFLATED;
        return zipOpenNewFileInZip4(zip.get(), path.c_str(), &dated, nullptr, 0, nullptr, 0, nullptr, method,
                                    compression_level, is_raw ? 1 : 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY,
                                    nullptr, 0, 0, is_ascii || is_raw ? 0 : name_is_utf8) == ZIP_OK &&
               zipWriteInFileInZip(zip.get(), bytes.data(), bytes.size()) == ZIP_OK &&
               (is_raw ? zipCloseFileInZipRaw64(zip.get(), stored_as->uncompressed_size, stored_as->crc)
                       : zipCloseFileInZip(zip.get())) == ZIP_OK;
    }

    std::string finish() {
        zip.reset();
        return std::move(file.written);
    }
};
}  // namespace subpixel::zipped
