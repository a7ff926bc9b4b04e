#include "subpixel/adapter/ram_map.hpp"

#include <stdexcept>

namespace subpixel {
namespace {
Value value_of(const RamCell& cell, WorkRam ram) {
    if (cell.address == RamCell::nowhere) return 0;
    Value value = 0;
    for (std::uint32_t i = 0; i < cell.size(); ++i) value = value << 8 | ram.byte(cell.address + i);
    return cell.kind == RamCell::Kind::signed_word ? static_cast<std::int16_t>(value) : value;
}
}  // namespace

void Ram::read(WorkRam ram) {
    for (std::size_t i = 0; i < cells_.size(); ++i) values_[i] = value_of(cells_[i], ram);
}

Value Ram::operator[](std::string_view cell) const {
    for (std::size_t i = 0; i < cells_.size(); ++i) {
        if (cells_[i].name == cell) return values_[i];
    }
    throw std::logic_error("the RAM map has no cell " + std::string(cell));
}

Pad RamPad::decode(Value cell) const {
    Pad pad;
    for (std::size_t bit = 0; bit < bits.size(); ++bit) {
        if ((cell >> bit & 1) != 0) pad |= bits[bit];
    }
    return pad;
}
}  // namespace subpixel
