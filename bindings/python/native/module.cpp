#include "crossing.hpp"
#include "subpixel/core/keys.hpp"

using namespace subpixel;
using namespace subpixel::python;

NB_MODULE(_native, module) {
    nb::set_leak_warnings(false);  // A daemon thread's objects are never freed.
    nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
        try {
            std::rethrow_exception(thrown);
        } catch (const Error& error) {
            const nb::object type = nb::module_::import_("subpixel.errors").attr("Error");
            PyErr_SetObject(type.ptr(), text_of(error.what()).ptr());
        }
    });

    module.def("version", subpixel_version);
    module.def(
        "parse_keys", [](std::string_view keys) { return array_of(c::to_c(parse_keys(keys))); }, "keys"_a);
    module.def(
        "format_keys",
        [](const Array<const subpixel_input>& inputs) {
            return to_keys(c::from_c(c::read_array<subpixel_input>(inputs.data(), inputs.size(), "inputs")));
        },
        "inputs"_a.noconvert());
    bind_game(module);
    bind_batch(module);
    bind_job(module);
    bind_puyo(module);
}
