#include "console.hpp"

#include <unistd.h>

namespace subpixel::cli {
void use_plain_output() {}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

void write_text(std::FILE* stream, std::string_view text) {
    if (!text.empty()) std::fwrite(text.data(), 1, text.size(), stream);
}
}  // namespace subpixel::cli
