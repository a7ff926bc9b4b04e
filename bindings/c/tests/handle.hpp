#pragma once
#include <cstring>
#include <string>
#include <vector>

#include "subpixel/subpixel.h"
#include "subpixel/testing/support.hpp"

namespace subpixel::testing {
inline ::testing::AssertionResult ok(subpixel_status status) {
    if (status == SUBPIXEL_OK) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << "status " << status << ": " << subpixel_last_error();
}

/// Whether a call failed with that status, and with `words` in its message.
inline ::testing::AssertionResult fails(subpixel_status status, subpixel_status expected, std::string_view words = "") {
    if (status != expected)
        return ::testing::AssertionFailure() << "status " << status << ": " << subpixel_last_error();
    return contains(subpixel_last_error(), words);
}

/// A handle that destroys itself.
struct Handle {
    subpixel_game* game = nullptr;

    Handle() = default;
    explicit Handle(const char* name, const char* settings = nullptr) {
        EXPECT_TRUE(ok(subpixel_create(name, settings, &game)));
    }
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() { subpixel_destroy(game); }
    operator subpixel_game*() const { return game; }

    int64_t operator[](const char* field) const {
        int64_t value = 0;
        EXPECT_TRUE(ok(subpixel_get(game, field, &value)));
        return value;
    }

    /// Plays typed keys, and returns every event raised.
    subpixel_events play(const char* keys) const {
        std::vector<subpixel_input> inputs(1000);
        size_t count = 0;
        EXPECT_TRUE(ok(subpixel_parse_keys(keys, inputs.data(), inputs.size(), &count)));
        std::vector<subpixel_events> events(count);
        EXPECT_TRUE(ok(subpixel_run(game, inputs.data(), count, events.data())));
        subpixel_events all = 0;
        for (const subpixel_events each : events) all |= each;
        return all;
    }

    [[nodiscard]] subpixel_events event(const char* name) const {
        subpixel_events bit = 0;
        EXPECT_TRUE(ok(subpixel_find_event(game, name, &bit)));
        return bit;
    }

    [[nodiscard]] std::string saved() const {
        size_t size = 0;
        EXPECT_TRUE(ok(subpixel_save(game, nullptr, 0, &size)));
        std::string bytes(size, '\0');
        EXPECT_TRUE(ok(subpixel_save(game, bytes.data(), size, nullptr)));
        return bytes;
    }
};

/// Room for `count` items at an odd address, with nothing to spare after them.
template <class T>
class Unaligned {
public:
    explicit Unaligned(size_t count = 1) : bytes_(1 + count * sizeof(T)) {}
    explicit Unaligned(const std::vector<T>& items) : Unaligned(items.size()) {
        std::memcpy(&bytes_[1], items.data(), bytes_.size() - 1);
    }

    operator T*() { return reinterpret_cast<T*>(&bytes_[1]); }

    [[nodiscard]] std::vector<T> items() const {
        std::vector<T> copy(bytes_.size() / sizeof(T));
        std::memcpy(copy.data(), &bytes_[1], bytes_.size() - 1);
        return copy;
    }

private:
    std::vector<char> bytes_;
};
}  // namespace subpixel::testing
