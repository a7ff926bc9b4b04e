#include "subpixel/formats/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include "parcels/sealed.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace fs = std::filesystem;

namespace {
[[noreturn]] void fail_to_read(const Path& path, std::string_view reason) {
    throw Error(fmt::format("{}: cannot read it: {}", path.string(), reason));
}

void check_size(const Path& path, std::uintmax_t size) {
    if (size > limits::file_bytes) fail_to_read(path, "it is over the limit of 256 MiB");
}
}  // namespace

std::string extension_of(const Path& path) { return lower_case(path.extension().string()); }

Path beside(const Path& referrer, std::string_view named) {
    if (named.empty()) throw Error(referrer.string() + ": it gives an empty file name; give a path");
    std::string portable(named);
    std::replace(portable.begin(), portable.end(), '\\', '/');
    return kept_in_parcel(referrer, referrer.parent_path() / portable, named);
}

Path companion(const Path& path, std::string_view extension) {
    std::string capitals(extension);
    for (char& c : capitals) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    const std::string title_case = capitals.substr(0, 2).append(extension.substr(2));
    for (const std::string& spelling : {std::string(extension), capitals, title_case}) {
        Path candidate = Path(path).replace_extension(spelling);
        if (std::error_code missing; fs::exists(candidate, missing)) return candidate;
    }
    return Path(path).replace_extension(extension);
}

void CloseFile::operator()(std::FILE* file) const {
    if (file != stdout) std::fclose(file);
}

FileHandle open_file(const Path& path, std::string_view mode) {
    const Path::string_type native_mode(mode.begin(), mode.end());
#ifdef _WIN32
    return FileHandle(_wfopen(path.c_str(), native_mode.c_str()));
#else
    return FileHandle(std::fopen(path.c_str(), native_mode.c_str()));
#endif
}

InputFile::InputFile(const Path& path, Size size) : path_(path), file_(open_file(path, "rb")), size_(size) {
    if (!file_) fail_to_read(path, fmt::format("{}; check the path", std::strerror(errno)));
    std::error_code unsized;
    if (const auto bytes = fs::file_size(path, unsized); !unsized && size == Size::limited) check_size(path, bytes);
}

std::size_t InputFile::read(std::span<char> buffer) {
    const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), file_.get());
    if (std::ferror(file_.get()) != 0) fail_to_read(path_, std::strerror(errno));
    if (size_ == Size::limited) check_size(path_, total_ += size);  // A pipe has no size until it has been read.
    return size;
}

std::string read_bytes(const Path& path) {
    InputFile file(path);
    std::string bytes;
    std::error_code unsized;
    if (const auto size = fs::file_size(path, unsized); !unsized) bytes.reserve(size);
    std::array<char, 1 << 16> buffer;
    while (const std::size_t size = file.read(buffer)) bytes.append(buffer.data(), size);
    return bytes;
}

std::string_view as_text(std::string_view bytes, std::string_view name) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        throw Error(fmt::format("{}: it is saved as UTF-16; save it as UTF-8", name));
    }
    return bytes.starts_with("\xEF\xBB\xBF") ? bytes.substr(3) : bytes;
}

std::string read_text(const Path& path) {
    std::string bytes = read_bytes(path);
    bytes.erase(0, bytes.size() - as_text(bytes, path.string()).size());
    return bytes;
}

void at_place(std::string_view place, const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", place, error.what()));
    }
}
}  // namespace subpixel
