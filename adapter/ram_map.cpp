#include "subpixel/adapter/ram_map.hpp"

#include <stdexcept>

#include "subpixel/formats/libretro.hpp"

namespace subpixel {
namespace {
Value value_of(const RamCell& cell, const Emulator& emulator) {
    if (cell.address == RamCell::nowhere) return 0;
    if (cell.kind == RamCell::Kind::byte) return emulator.byte(cell.address);
    const int word = emulator.byte(cell.address) << 8 | emulator.byte(cell.address + 1);
    return cell.kind == RamCell::Kind::word ? word : static_cast<std::int16_t>(word);
}
}  // namespace

void Ram::read(const Emulator& emulator) {
    for (std::size_t i = 0; i < cells_.size(); ++i) values_[i] = value_of(cells_[i], emulator);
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
