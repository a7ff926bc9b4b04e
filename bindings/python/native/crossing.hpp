// How arrays, text and failures cross to Python, and how a call lets other threads run.
#pragma once
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "handles.hpp"

namespace subpixel::python {
namespace nb = nanobind;
using namespace nb::literals;

/// A NumPy array of one dimension. The Python side makes or checks each one, so none is converted here.
template <class T>
using Array = nb::ndarray<nb::numpy, T, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

Array<subpixel_input> array_of(std::vector<subpixel_input> inputs);

/// Bytes that are not UTF-8, as in a damaged file's name or a message that was cut short, are replaced.
nb::str text_of(std::string_view text);
std::vector<nb::str> texts_of(std::span<const std::string> texts);

/// Raises the exception of `subpixel.errors` that stands for a status. It needs the interpreter's lock.
[[noreturn]] void raise(subpixel_status status, std::string_view message);

inline void check(subpixel_status status) {
    if (status != SUBPIXEL_OK) raise(status, subpixel_last_error());
}

inline void check_size(const char* name, std::size_t given, std::size_t right) {
    check(c::guard([&] { c::check_size(name, given, right); }));
}

/// Takes back the interpreter's lock. A daemon thread that asks after the interpreter has ended waits for ever.
void retake_lock(PyThreadState* thread);

/// Runs `work`, which must neither throw nor touch Python, while other threads run.
template <class Work>
subpixel_status status_without_lock(Work work) {
    PyThreadState* thread = PyEval_SaveThread();
    const subpixel_status status = work();
    retake_lock(thread);
    return status;
}

/// The same for work that throws.
template <class Work>
void without_lock(Work work) {
    check(status_without_lock([&] { return c::guard(work); }));
}

/// A call with fewer steps keeps the lock, since winning it back from a busy thread takes milliseconds.
inline constexpr std::size_t few_steps = 2000;

/// Something that one thread may be working on without the interpreter's lock. That lock guards the flag.
template <class T>
class Exclusive {
public:
    explicit Exclusive(T value) : value_(std::move(value)) {}

    /// Raises RuntimeError while another thread works on it. No Python code may run while the result is in use.
    T& get() {
        if (is_busy_) throw std::runtime_error("another thread is using this object; give each thread its own copy");
        return value_;
    }

    /// Calls `work(value)`, which gives a status. Other threads run meanwhile, unless it takes few `steps`.
    template <class Work>
    void work_on(std::size_t steps, Work work) {
        T& value = get();
        if (steps < few_steps) return check(work(value));
        is_busy_ = true;
        const subpixel_status status = status_without_lock([&] { return work(value); });
        is_busy_ = false;
        check(status);
    }

private:
    T value_;
    bool is_busy_ = false;
};

using Game = Exclusive<subpixel_game>;

/// `subpixel_save` or the like as bytes. `save(buffer, capacity, needed)` gives a status.
template <class Save>
nb::bytes saved_by(Save save) {
    std::size_t size = 0;
    check(save(nullptr, 0, &size));
    std::string bytes(size, '\0');
    check(save(bytes.data(), size, nullptr));
    return nb::bytes(bytes.data(), size);
}

void bind_game(nb::module_& module);
void bind_batch(nb::module_& module);
void bind_job(nb::module_& module);
void bind_puyo(nb::module_& module);
}  // namespace subpixel::python
