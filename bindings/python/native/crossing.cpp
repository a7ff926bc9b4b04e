#include "crossing.hpp"

#include <thread>

namespace subpixel::python {
Array<subpixel_input> array_of(std::vector<subpixel_input> inputs) {
    using Inputs = std::vector<subpixel_input>;
    auto* kept = new Inputs(std::move(inputs));
    kept->reserve(1);  // NumPy takes a null pointer for no array at all.
    const nb::capsule owner(kept, [](void* each) noexcept { delete static_cast<Inputs*>(each); });
    return {kept->data(), {kept->size()}, owner};
}

nb::str text_of(std::string_view text) {
    PyObject* decoded = PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace");
    if (decoded == nullptr) throw nb::python_error();
    return nb::steal<nb::str>(decoded);
}

std::vector<nb::str> texts_of(std::span<const std::string> texts) {
    std::vector<nb::str> decoded;
    for (const std::string& text : texts) decoded.push_back(text_of(text));
    return decoded;
}

void raise(subpixel_status status, std::string_view message) {
    const nb::str text = text_of(message);
    const char* name = status == SUBPIXEL_ERROR_UNKNOWN     ? "UnknownName"
                       : status == SUBPIXEL_ERROR_CANCELLED ? "Cancelled"
                                                            : "Error";
    const nb::object type = status == SUBPIXEL_ERROR_MEMORY ? nb::borrow(PyExc_MemoryError)
                                                            : nb::module_::import_("subpixel.errors").attr(name);
    PyErr_SetObject(type.ptr(), text.ptr());
    throw nb::python_error();
}

void retake_lock(PyThreadState* thread) {
    try {
        PyEval_RestoreThread(thread);
    } catch (...) {
        // Python is ending this thread by unwinding it, which would free Python's objects without the lock.
        while (true) std::this_thread::sleep_for(std::chrono::hours(1));
    }
}
}  // namespace subpixel::python
