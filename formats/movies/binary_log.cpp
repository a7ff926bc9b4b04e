#include "binary_log.hpp"

#include <algorithm>

namespace subpixel::movies {
void BinaryLog::read(std::string_view log, Movie& movie) const {
    log = whole_rows(log);
    for (const char* at = log.data(); at != log.data() + log.size();) {
        Held held = 0;
        for (const PadByte& byte : bytes) held |= byte.read(*at++ ^ idle);
        add_row(movie, held);
    }
}

std::string BinaryLog::spliced(std::string_view log, const Splice& splice) const {
    std::string out(whole_rows(log));
    out.resize(std::max(out.size(), splice.end() * bytes.size()), static_cast<char>(idle));
    Held available = 0;
    for (const PadByte& byte : bytes) available |= byte.read(0xFF);
    char* at = out.data() + splice.at * bytes.size();
    for (const Input input : splice.rows) {
        check_buttons(held_in(input), available);
        for (const PadByte& byte : bytes) {
            const int kept = (*at ^ idle) & ~byte.write(splice.replaced);
            *at++ = static_cast<char>((kept | byte.write(held_in(input))) ^ idle);
        }
    }
    return out;
}
}  // namespace subpixel::movies
