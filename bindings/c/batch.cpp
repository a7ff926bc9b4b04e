#include "handles.hpp"

using namespace subpixel;
using namespace subpixel::c;

namespace {
size_t offset_of(const subpixel_batch* batch, size_t index) {
    if (index >= required(batch, "batch")->count) fail_index("state", index, batch->count);
    return index * batch->engine->state_size();
}
}  // namespace

subpixel_status subpixel_batch_create(const subpixel_game* game, size_t count, subpixel_batch** batch) {
    return hand_over(batch, [&] {
        const size_t size = engine_of(game).state_size();
        check_array(game, count, size, "states");
        Snapshot states(count * size);
        for (size_t i = 0; i < count; ++i) copy_bytes(&states[i * size], game->state.data(), size);
        return subpixel_batch{game->engine, std::move(states), count};
    });
}

void subpixel_batch_destroy(subpixel_batch* batch) { delete batch; }

subpixel_status subpixel_batch_step(subpixel_batch* batch, const subpixel_input* inputs, size_t count,
                                    subpixel_events* events) {
    return guard([&] {
        check_size("count", count, required(batch, "batch")->count);
        play_in_stretches(inputs, count, events, [&](size_t first, std::span<const Input> pads, Events* raised) {
            batch->engine->step_each(&batch->states[offset_of(batch, first)], pads, raised);
        });
    });
}

subpixel_status subpixel_batch_get(const subpixel_batch* batch, size_t field, int64_t* values, size_t count) {
    return guard([&] {
        check_size("count", count, required(batch, "batch")->count);
        check_array(values, count, sizeof(Value), "values");
        const Access access = numeric(row_at(batch->engine->game().fields, field, "field")).access;
        read_field(access, batch->states.data(), batch->engine->state_size(), count, values);
    });
}

subpixel_status subpixel_batch_set(subpixel_batch* batch, size_t field, const int64_t* values, size_t count) {
    return guard([&] {
        check_size("count", count, required(batch, "batch")->count);
        check_array(values, count, sizeof(Value), "values");
        const Field& chosen = row_at(batch->engine->game().fields, field, "field");
        Snapshot drafts = batch->states;
        for (size_t i = 0; i < count; ++i) {
            void* draft = &drafts[offset_of(batch, i)];
            set_field(chosen, draft, read(values + i, "values"));
            check_state(*batch->engine, draft);
        }
        batch->states = std::move(drafts);
    });
}

subpixel_status subpixel_batch_save(const subpixel_batch* batch, size_t index, void* bytes, size_t capacity,
                                    size_t* needed) {
    return guard([&] {
        const size_t offset = offset_of(batch, index);
        save_state(*batch->engine, &batch->states[offset], bytes, capacity, needed);
    });
}

subpixel_status subpixel_batch_restore(subpixel_batch* batch, size_t index, const void* bytes, size_t size) {
    return guard([&] {
        const size_t offset = offset_of(batch, index);
        restore_state(*batch->engine, &batch->states[offset], bytes, size);
    });
}
