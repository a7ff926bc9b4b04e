#include "boundary.hpp"

#include <mutex>
#include <new>
#include <set>

namespace subpixel::c {
namespace {
class Failure : public std::runtime_error {
public:
    Failure(subpixel_status code, const std::string& message) : std::runtime_error(message), status(code) {}

    subpixel_status status;
};

/// An array, so that reporting needs no memory and a thread's end runs no destructor.
thread_local std::array<char, 4096> last_error{};

subpixel_status report(subpixel_status status, std::string_view message) {
    last_error[message.copy(last_error.data(), last_error.size() - 1)] = '\0';
    return status;
}
}  // namespace

void fail(subpixel_status status, const std::string& message) { throw Failure(status, message); }

void fail_null(const char* name) { fail(SUBPIXEL_ERROR_NULL, std::string(name) + " is NULL"); }

void fail_index(const char* name, std::size_t index, std::size_t count) {
    fail(SUBPIXEL_ERROR_UNKNOWN, "there is no " + std::string(name) + " " + std::to_string(index) +
                                     "; use an index below " + std::to_string(count));
}

void fail_size(const char* name, std::size_t given, std::size_t right) {
    fail(SUBPIXEL_ERROR_SIZE,
         std::string(name) + " is " + std::to_string(given) + ", and must be " + std::to_string(right));
}

subpixel_status report_exception() noexcept {
    try {
        throw;
    } catch (const Failure& failure) {
        return report(failure.status, failure.what());
    } catch (const Error& error) {
        return report(SUBPIXEL_ERROR_INVALID, error.what());
    } catch (const std::bad_alloc&) {
        return report(SUBPIXEL_ERROR_MEMORY, "out of memory");
    } catch (const std::exception& error) {
        return report(SUBPIXEL_ERROR_INTERNAL, error.what());
    } catch (...) {
        return report(SUBPIXEL_ERROR_INTERNAL, "an unknown failure");
    }
}

void check_array(const void* items, std::size_t count, std::size_t item_size, const char* name) {
    constexpr std::size_t most_bytes = (std::size_t{1} << 31) - 1;
    if (count != 0) required(items, name);
    if (count > most_bytes / item_size) {
        fail(SUBPIXEL_ERROR_SIZE, std::to_string(count) + " " + name + " would take 2 GiB or more; use fewer");
    }
}

bool has_room(const void* buffer, std::size_t capacity, std::size_t length, std::size_t* needed) {
    write_if_wanted(needed, length);
    if (buffer == nullptr && capacity == 0 && needed != nullptr) return false;
    required(buffer, "the buffer");
    if (capacity < length) {
        fail(SUBPIXEL_ERROR_SIZE, "the buffer's capacity is " + std::to_string(capacity) + ", and must be at least " +
                                      std::to_string(length));
    }
    return true;
}

const char* lasting(std::string_view text) {
    static std::mutex mutex;
    static std::set<std::string> texts;
    const std::lock_guard lock(mutex);
    return texts.emplace(text).first->c_str();
}
}  // namespace subpixel::c

const char* subpixel_last_error() { return subpixel::c::last_error.data(); }
