#include <zlib.h>

#include <algorithm>
#include <cctype>

#include "base64.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/formats/parcel.hpp"

namespace subpixel {
std::string to_link_text(std::string_view bytes) {
    if (bytes.size() > link_bytes)
        throw Error("this run and its map are over a link's limit of 1 MiB; save the run and send the files");
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                  bytes.size(), Z_BEST_COMPRESSION) != Z_OK)
        throw std::bad_alloc();
    packed.resize(size);
    // A last zero makes the link end in a letter. Chat programs take a final - or _ for punctuation.
    std::string text = encode_base64(packed + '\0');
    std::replace(text.begin(), text.end(), '+', '-');
    std::replace(text.begin(), text.end(), '/', '_');
    return text;
}

std::string from_link_text(std::string_view text) {
    const auto belongs = [](unsigned char c) {
        return std::isalnum(c) != 0 || std::isspace(c) != 0 || c == '-' || c == '_';
    };
    text = text.substr(0, 2 * link_bytes);  // More than the longest link has.
    std::string digits(text.begin(), std::find_if_not(text.begin(), text.end(), belongs));
    std::replace(digits.begin(), digits.end(), '-', '+');
    std::replace(digits.begin(), digits.end(), '_', '/');
    const std::string packed = decode_base64(digits, "copy the link again");

    // With a byte to spare, a link that is too large is told from one that is cut short.
    std::string bytes(link_bytes + 1, '\0');
    uLongf size = bytes.size();
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                  reinterpret_cast<const Bytef*>(packed.data()), packed.size());
    if (size > link_bytes) throw Error("it unpacks to more than the limit of 1 MiB; ask for the run as files");
    if (status != Z_OK) throw Error("it is cut short or damaged; copy the whole of it again");
    bytes.resize(size);
    return bytes;
}
}  // namespace subpixel
