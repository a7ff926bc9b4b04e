#include "subpixel/adapter/adapter.hpp"

namespace subpixel {
void read_start(const Node& start, const GameInfo& game, void* draft) {
    for (const Field& field : game.fields) {
        if (field.access.set == nullptr) continue;
        if (const Node* entry = start.find(field.name)) field.access.set(draft, entry->value(field.domain));
    }
}
}  // namespace subpixel
