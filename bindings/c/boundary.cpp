#include "boundary.hpp"

#include <mutex>
#include <new>
#include <set>

#include "subpixel/core/control.hpp"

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
    } catch (const Cancelled& cancelled) {
        return report(SUBPIXEL_ERROR_CANCELLED, cancelled.what());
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

std::size_t stated_size(const void* sized, const char* name) {
    constexpr std::size_t largest = 4096;
    const std::size_t size = read(static_cast<const std::size_t*>(sized), name);
    if (size < sizeof size || size > largest || size % sizeof(std::int32_t) != 0)
        fail(SUBPIXEL_ERROR_SIZE,
             std::string(name) + " has the size " + std::to_string(size) + "; set it to the struct's sizeof");
    return size;
}

void copy_sized(void* to, std::size_t our_size, const void* from, const char* name) {
    const std::size_t size = stated_size(from, name);
    const std::span bytes(static_cast<const char*>(from), size);
    const std::span unknown = bytes.subspan(std::min(size, our_size));
    if (std::any_of(unknown.begin(), unknown.end(), [](char byte) { return byte != 0; }))
        fail(SUBPIXEL_ERROR_SIZE, std::string(name) + " sets a member that this version of the library does not have");
    copy_bytes(to, from, size - unknown.size());
}

subpixel_input to_c(Input input) {
    if (input.lag > SUBPIXEL_MOST_LAG)
        throw Error("a step has " + std::to_string(input.lag) +
                    " lag frames before it, and a subpixel_input holds at most 63");
    return input.pads[0].bits | subpixel_input{input.pads[1].bits} << SUBPIXEL_PLAYER_2 | SUBPIXEL_LAG(input.lag);
}

void read_stretch(const subpixel_input* inputs, std::size_t count, Input* ours) {
    const auto input_at = [inputs](std::size_t index) {
        subpixel_input input = 0;
        copy_bytes(&input, inputs + index, sizeof input);
        return input;
    };
    // Lag is rare, and picking it out of every input costs a tenth of a simple game's step.
    subpixel_input all_bits = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const subpixel_input input = input_at(i);
        all_bits |= input;
        ours[i] = {Pad{static_cast<std::uint16_t>(input)}, Pad{static_cast<std::uint16_t>(input >> SUBPIXEL_PLAYER_2)}};
    }
    if (SUBPIXEL_LAG_OF(all_bits) == 0) return;
    for (std::size_t i = 0; i < count; ++i) ours[i] = from_c(input_at(i));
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
