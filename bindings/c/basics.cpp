#include "boundary.hpp"
#include "subpixel/core/keys.hpp"

using namespace subpixel;
using namespace subpixel::c;

const char* subpixel_version() { return SUBPIXEL_VERSION; }

subpixel_status subpixel_parse_keys(const char* keys, subpixel_input* inputs, size_t capacity, size_t* needed) {
    return guard([&] { write_array(inputs, capacity, needed, to_c(parse_keys(required(keys, "keys")))); });
}

subpixel_status subpixel_format_keys(const subpixel_input* inputs, size_t count, char* keys, size_t capacity,
                                     size_t* needed) {
    return guard([&] {
        write_text(keys, capacity, needed, to_keys(from_c(read_array<subpixel_input>(inputs, count, "inputs"))));
    });
}
