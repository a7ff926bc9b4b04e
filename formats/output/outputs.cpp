#include "subpixel/formats/outputs.hpp"

#include <fmt/core.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstring>
#include <random>

#ifdef _WIN32
#include <io.h>
#endif

#include "output/file_kind.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace fs = std::filesystem;

namespace {
#if defined(_WIN32) || defined(__APPLE__)
constexpr bool names_ignore_case = true;
#else
constexpr bool names_ignore_case = false;
#endif

/// The outputs that have a temporary file. A signal handler reads this, so it can have no lock.
std::array<std::atomic<OutputFile*>, 64> unfinished;

void replace_unfinished(OutputFile* before, OutputFile* after) {
    for (std::atomic<OutputFile*>& slot : unfinished) {
        OutputFile* expected = before;
        if (slot.compare_exchange_strong(expected, after)) return;
    }
}

[[noreturn]] void fail_to_write(const Path& path, std::string_view reason) {
    throw Error(fmt::format("{}: cannot write it: {}", path.string(), reason));
}

bool are_one_file(const Path& a, const Path& b) {
    std::error_code missing;
    return fs::equivalent(a, b, missing);
}

void check_not_input(const Path& path, std::span<const Path> inputs) {
    for (const Path& input : inputs) {
        if (are_one_file(path, input)) fail_to_write(path, "it is one of this job's inputs; choose another name");
    }
}

/// A name such as /dev/fd/3 looks like a link to a file, but stands for a stream that the shell has opened.
bool is_descriptor(const Path& path) { return are_one_file(path.parent_path(), "/dev/fd"); }

/// Where the links from `path` end, even if no file is there yet.
Path follow_links(Path path) {
    std::error_code error;
    for (int hops = 0; hops < 40 && !is_descriptor(path) && fs::is_symlink(path, error); ++hops)
        path = path.parent_path() / fs::read_symlink(path, error);
    return path;
}
}  // namespace

bool is_standard_output(const Path& path) {
    if (path == "-") return true;
    const Path target = follow_links(path);
    return (is_descriptor(target) && target.filename() == "1") || are_one_file(path, "/dev/stdout");
}

OutputFile::OutputFile(const Path& path) : path_(path), target_(follow_links(path)) {
    std::error_code error;
    const fs::file_status status = fs::status(target_, error);
    if (is_standard_output(path)) {
        route_ = Route::standard_output;
    } else if (fs::is_directory(status) || !path.has_filename()) {
        fail_to_write(path, "it is a folder; name a file");
    } else if (is_descriptor(target_) || fs::is_other(status)) {
        route_ = Route::stream;  // It is not opened yet: that would end the wait of a pipe's reader.
    } else if (!fs::status_known(status)) {
        fail_to_write(path, error.message() + "; check the path");
    } else {
        open();  // To learn now whether the folder takes a file.
        discard();
        target_ = fs::weakly_canonical(fs::absolute(target_));
    }
}

OutputFile::~OutputFile() { discard(); }

bool OutputFile::is_same_as(const OutputFile& other) const {
    if (route_ != other.route_) return false;
    if (route_ == Route::standard_output || are_one_file(target_, other.target_)) return true;
    if (std::error_code error; fs::is_character_file(target_, error)) return false;  // Any number may be thrown away.
    return names_ignore_case ? lower_case(target_.string()) == lower_case(other.target_.string())
                             : target_ == other.target_;
}

void OutputFile::open() {
    if (route_ == Route::replace) {
        std::random_device random;
        temporary_ = target_.parent_path() / fmt::format("subpixel-{:08x}{:08x}.tmp", random(), random());
        replace_unfinished(nullptr, this);
        file_ = open_file(temporary_, "wb");
    } else {
        file_ = route_ == Route::stream ? open_file(target_, "ab") : FileHandle(stdout);
    }
    if (!file_) {
        const std::string reason = std::strerror(errno);
        discard();
        fail_to_write(path_, reason + "; check the folder");
    }
    std::error_code error;
    if (const fs::file_status old = fs::status(target_, error); route_ == Route::replace && fs::exists(old))
        fs::permissions(temporary_, old.permissions() | fs::perms::owner_write, error);
}

void OutputFile::write(std::string_view bytes) {
    if (!file_) open();
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size())
        fail_to_write(path_, std::strerror(errno));
}

void OutputFile::close() {
    if (!file_) return;
    std::FILE* file = file_.release();
    if ((file == stdout ? std::fflush(file) : std::fclose(file)) != 0) fail_to_write(path_, std::strerror(errno));
}

void OutputFile::put_in_place() {
    if (temporary_.empty()) return;
    std::error_code error;
    fs::rename(temporary_, target_, error);
    if (error) fail_to_write(path_, error.message());
    discard();
}

void OutputFile::discard() noexcept {
    file_.reset();
    if (temporary_.empty()) return;
    std::error_code gone;
    fs::remove(temporary_, gone);
    replace_unfinished(this, nullptr);
    temporary_.clear();
}

void discard_unfinished_outputs() noexcept {
    for (std::atomic<OutputFile*>& slot : unfinished) {
        OutputFile* output = slot.exchange(nullptr);
        if (output == nullptr) continue;
#ifdef _WIN32
        // Windows removes no open file. The job's thread is still running, so the lock is kept to stop its next write.
        if (std::FILE* file = output->file_.get()) {
            _lock_file(file);
            _close(_fileno(file));
        }
#endif
        std::error_code gone;
        fs::remove(output->temporary_, gone);
    }
}

Outputs::Outputs(bool force, std::span<const Path> inputs) : force_(force), inputs_(inputs.begin(), inputs.end()) {}

void Outputs::protect(std::span<const Path> inputs) {
    for (const auto& file : files_) check_not_input(file->path_, inputs);
    inputs_.insert(inputs_.end(), inputs.begin(), inputs.end());
}

void Outputs::check_replaceable(const Path& path, FileKind kind, Named named) const {
    if (std::error_code missing; !fs::exists(path, missing) || fs::is_empty(path, missing)) return;
    const FileKind found = kind_of_file(path);
    if (found == FileKind::rom) fail_to_write(path, "it is a ROM, and we never write to one; choose another name");
    if (force_) return;
    const auto refuse = [&](std::string_view reason) {
        fail_to_write(path, fmt::format("{}; choose another name, or add --force to replace it", reason));
    };
    if (found == FileKind::movie) refuse("it is a movie");
    if (named == Named::derived) refuse("it exists, and you did not name it");
    if (found != kind) refuse(fmt::format("it is {}, not {}", describe(found), describe(kind)));
    if ((fs::status(path).permissions() & fs::perms::owner_write) == fs::perms::none) refuse("it is read-only");
}

OutputFile& Outputs::add(const Path& path, FileKind kind, Named named) {
    if (path.empty()) throw Error(fmt::format("the name for {} is empty; give a path", describe(kind)));
    check_not_input(path, inputs_);
    std::unique_ptr<OutputFile> file(new OutputFile(path));
    for (const auto& other : files_) {
        if (file->is_same_as(*other)) {
            fail_to_write(path, fmt::format("this job also writes {}, which is the same; outputs need different files",
                                            other->path_.string()));
        }
    }
    if (file->route_ == OutputFile::Route::replace) check_replaceable(path, kind, named);
    return *files_.emplace_back(std::move(file));
}

OutputFile* Outputs::add_if(const std::optional<Path>& path, FileKind kind) {
    return path ? &add(*path, kind) : nullptr;
}

void Outputs::commit() {
    for (const auto& file : files_) file->close();
    for (const auto& file : files_) file->put_in_place();
}

void write_file(const Path& path, FileKind kind, std::string_view bytes, bool force, std::span<const Path> inputs) {
    Outputs outputs(force, inputs);
    outputs.add(path, kind).write(bytes);
    outputs.commit();
}
}  // namespace subpixel
