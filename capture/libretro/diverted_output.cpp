#include "libretro/diverted_output.hpp"

#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace subpixel::libretro {
namespace {
constexpr int standard_output = 1, standard_error = 2;
}  // namespace

DivertedOutput::DivertedOutput() : original_(dup(standard_output)) {
    std::fflush(stdout);
    dup2(standard_error, standard_output);
}

DivertedOutput::~DivertedOutput() {
    std::fflush(stdout);
    dup2(original_, standard_output);
    close(original_);
}
}  // namespace subpixel::libretro
