#include "subpixel/formats/kosinski.hpp"

#include <fmt/core.h>

#include "subpixel/core/error.hpp"

namespace subpixel {
namespace {
/// Flag bits and data bytes, which share one stream.
class Stream {
public:
    explicit Stream(std::string_view packed) : packed_(packed) { load_flags(); }

    unsigned byte() {
        if (position_ == packed_.size()) throw Error("the Kosinski data stops before its end mark; restore the file");
        return static_cast<unsigned char>(packed_[position_++]);
    }

    unsigned flag() {
        const unsigned bit = flags_ & 1;
        flags_ >>= 1;
        // The next word comes at once, ahead of any data of the command that is being read.
        if (--flags_left_ == 0) load_flags();
        return bit;
    }

    [[nodiscard]] std::size_t position() const { return position_; }

private:
    void load_flags() {
        flags_ = byte();
        flags_ |= byte() << 8;
        flags_left_ = 16;
    }

    std::string_view packed_;
    std::size_t position_ = 0;
    unsigned flags_ = 0;
    int flags_left_ = 0;
};

struct Copy {
    std::size_t length = 0;
    std::size_t distance = 0;
    bool is_end = false;
};

Copy read_near_copy(Stream& stream) {
    const unsigned twos = stream.flag();
    const unsigned ones = stream.flag();
    return {2 + 2 * twos + ones, 256 - stream.byte()};
}

Copy read_far_copy(Stream& stream) {
    const unsigned low = stream.byte();
    const unsigned high = stream.byte();
    const std::size_t distance = 8192 - ((high >> 3) << 8 | low);
    if ((high & 7) != 0) return {(high & 7) + 2, distance};
    const unsigned count = stream.byte();
    return {count < 2 ? 0 : count + 1, distance, count == 0};
}
}  // namespace

std::string unpack_kosinski(std::string_view packed, std::size_t most_bytes) {
    Stream stream(packed);
    std::string out;
    const auto put = [&](char byte) {
        if (out.size() == most_bytes) {
            throw Error(fmt::format("it unpacks to more than the {} bytes that such a file can hold", most_bytes));
        }
        out += byte;
    };
    while (true) {
        if (stream.flag() != 0) {
            put(static_cast<char>(stream.byte()));
            continue;
        }
        const Copy copy = stream.flag() != 0 ? read_far_copy(stream) : read_near_copy(stream);
        if (copy.is_end) return out;
        if (copy.length > 0 && copy.distance > out.size()) {
            throw Error(
                fmt::format("this is not Kosinski data: byte {} copies from before the start", stream.position()));
        }
        for (std::size_t n = 0; n < copy.length; ++n) put(out[out.size() - copy.distance]);
    }
}
}  // namespace subpixel
