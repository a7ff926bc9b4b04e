#include "subpixel/core/replay.hpp"

namespace subpixel {
Snapshot final_state(const Engine& engine, std::span<const Input> inputs) {
    Snapshot state = engine.start();
    engine.run(state.data(), inputs, nullptr, nullptr);
    return state;
}

void Signature::add(Value value) {
    for (int shift = 0; shift < 64; shift += 8) {
        hash_ = (hash_ ^ (static_cast<std::uint64_t>(value) >> shift & 0xFF)) * 0x100000001B3;
    }
}

void Signature::add(const Engine& engine, std::span<const Input> inputs) {
    const std::vector<const Field*> columns = engine.columns();
    std::string text;
    replay(engine, inputs, [&](const Moment& moment) {
        for (const Field* field : columns) {
            if (field->domain.kind != Domain::Kind::text) {
                add(field->access.get(moment.state));
                continue;
            }
            text.clear();
            field->access.get_text(moment.state, text);
            for (const char letter : text) add(letter);
        }
    });
}
}  // namespace subpixel
