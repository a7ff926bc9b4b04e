#include "subpixel/formats/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <random>

#include "subpixel/core/error.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace fs = std::filesystem;

namespace {
[[noreturn]] void fail_to(std::string_view verb, const Path& path, std::string_view reason) {
    throw Error(fmt::format("{}: cannot {} it: {}", path.string(), verb, reason));
}

void check_size(const Path& path, std::uintmax_t size) {
    if (size > limits::file_bytes) fail_to("read", path, "it is over the limit of 256 MiB");
}
}  // namespace

std::string extension_of(const Path& path) { return lower_case(path.extension().string()); }

Path beside(const Path& referrer, std::string_view named) {
    if (named.empty()) throw Error(referrer.string() + ": it gives an empty file name; give a path");
    std::string portable(named);
    std::replace(portable.begin(), portable.end(), '\\', '/');
    return referrer.parent_path() / portable;
}

void CloseFile::operator()(std::FILE* file) const {
    if (file != stdout) std::fclose(file);
}

InputFile::InputFile(const Path& path) : path_(path), file_(std::fopen(path.string().c_str(), "rb")) {
    if (!file_) fail_to("read", path, fmt::format("{}; check the path", std::strerror(errno)));
    std::error_code unsized;
    if (const auto size = fs::file_size(path, unsized); !unsized) check_size(path, size);
}

std::size_t InputFile::read(std::span<char> buffer) {
    const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), file_.get());
    if (std::ferror(file_.get()) != 0) fail_to("read", path_, std::strerror(errno));
    check_size(path_, total_ += size);  // A pipe has no size until it has been read.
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

OutputFile::OutputFile(const Path& path, std::span<const Path> inputs) : path_(path) {
    if (path == "-") {
        file_.reset(stdout);
        return;
    }
    std::error_code missing;
    if (std::any_of(inputs.begin(), inputs.end(),
                    [&](const Path& input) { return fs::equivalent(path, input, missing); })) {
        fail_to("write", path, "it is one of this job's inputs; choose another name");
    }
    const fs::file_status status = fs::status(path, missing);
    if (fs::is_regular_file(status)) path_ = fs::canonical(path);  // Replace a link's target, not the link.
    if (fs::is_regular_file(status) || !fs::exists(status)) {
        temporary_ = fmt::format("{}.{:08x}.tmp", path_.string(), std::random_device{}());
    }
    file_.reset(temporary_.empty() ? std::fopen(path.string().c_str(), "wb")
                                   : std::fopen(temporary_.string().c_str(), "wbx"));
    if (!file_) fail_to("write", path, fmt::format("{}; check the folder", std::strerror(errno)));
}

OutputFile::~OutputFile() {
    file_.reset();
    std::error_code gone;
    if (!temporary_.empty()) fs::remove(temporary_, gone);
}

void OutputFile::write(std::string_view bytes) {
    if (bytes.empty()) return;
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size())
        fail_to("write", path_, std::strerror(errno));
}

void OutputFile::commit() {
    if (std::fflush(file_.get()) != 0) fail_to("write", path_, std::strerror(errno));
    file_.reset();
    std::error_code error;
    if (!temporary_.empty()) fs::rename(temporary_, path_, error);
    if (error) fail_to("write", path_, error.message());
}

void write_file(const Path& path, std::string_view bytes, std::span<const Path> inputs) {
    OutputFile file(path, inputs);
    file.write(bytes);
    file.commit();
}

void at_place(std::string_view place, const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", place, error.what()));
    }
}
}  // namespace subpixel
