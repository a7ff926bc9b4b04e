#include "crossing.hpp"

namespace subpixel::python {
namespace {
using Batch = Exclusive<subpixel_batch>;

void make_batch(Batch* self, Game& game, size_t count) {
    subpixel_batch* handle = nullptr;
    check(subpixel_batch_create(&game.get(), count, &handle));
    const std::unique_ptr<subpixel_batch> owned(handle);
    new (self) Batch(std::move(*owned));
}

void step_batch(Batch& self, const Array<const subpixel_input>& inputs,
                const std::optional<Array<subpixel_events>>& events) {
    if (events) check_size("the size of events", events->size(), inputs.size());
    self.work_on(inputs.size(), [&](subpixel_batch& batch) {
        return subpixel_batch_step(&batch, inputs.data(), inputs.size(), events ? events->data() : nullptr);
    });
}
}  // namespace

void bind_batch(nb::module_& module) {
    nb::class_<Batch>(module, "Batch")
        .def("__init__", make_batch, "game"_a, "count"_a)
        .def("step", step_batch, "inputs"_a.noconvert(), "events"_a.noconvert().none())
        .def(
            "get",
            [](Batch& self, size_t field, const Array<int64_t>& values) {
                check(subpixel_batch_get(&self.get(), field, values.data(), values.size()));
            },
            "field"_a, "values"_a.noconvert())
        .def(
            "set",
            [](Batch& self, size_t field, const Array<const int64_t>& values) {
                check(subpixel_batch_set(&self.get(), field, values.data(), values.size()));
            },
            "field"_a, "values"_a.noconvert())
        .def(
            "save",
            [](Batch& self, size_t index) {
                return saved_by([&](auto... buffer) { return subpixel_batch_save(&self.get(), index, buffer...); });
            },
            "index"_a)
        .def(
            "restore",
            [](Batch& self, size_t index, const nb::bytes& saved) {
                check(subpixel_batch_restore(&self.get(), index, saved.data(), saved.size()));
            },
            "index"_a, "saved"_a);
}
}  // namespace subpixel::python
