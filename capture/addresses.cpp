#include <fmt/core.h>

#include <algorithm>

#include "libretro/emulator.hpp"
#include "subpixel/capture/emulation.hpp"
#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
constexpr std::uint32_t genesis_ram_at = 0xFF0000;

/// As the console's CPU sees it, in hexadecimal.
std::string address_text(const RamCell& cell, Console console) {
    return fmt::format("{:04X}", cell.address + (console == Console::genesis ? genesis_ram_at : 0));
}

const RamMap& map_of(const Adapter& adapter) {
    if (adapter.ram != nullptr) return *adapter.ram;
    std::vector<std::string_view> readable;
    for (const Adapter& other : catalog()) {
        if (other.ram != nullptr) readable.push_back(other.game->name);
    }
    throw Error(fmt::format("we have no RAM map of {}; capture reads {}", adapter.game->name, join(readable)));
}

/// Always hexadecimal. Disassemblies write one place in the Genesis's RAM as B000, FFB000 or FFFFB000.
std::uint32_t parse_address(std::string_view typed, Console console) {
    const std::string text = lower_case(trim(typed));
    const auto address = parse_integer(text.starts_with('$') || text.starts_with("0x") ? text : '$' + text);
    if (!address) throw Error("write CELL=ADDRESS, with the address in hexadecimal");
    const std::int64_t page = *address >> 16;
    const bool prefixed = console == Console::genesis && (page == 0xFF || page == 0xFFFF);
    const std::int64_t offset = prefixed ? *address & 0xFFFF : *address;
    if (offset < 0 || offset >= work_ram_size(console)) {
        throw Error(fmt::format("work RAM is {} to {}; give an address in it", address_text({"", 0}, console),
                                address_text({"", work_ram_size(console) - 1}, console)));
    }
    return static_cast<std::uint32_t>(offset);
}

RamCell& find_cell(std::vector<RamCell>& cells, std::string_view name) {
    std::vector<std::string_view> known;
    for (RamCell& cell : cells) {
        if (cell.address == RamCell::nowhere) continue;
        if (cell.name == name) return cell;
        known.push_back(cell.name);
    }
    throw Error(unknown_name("cell", name, known));
}

void move_cell(std::vector<RamCell>& cells, std::string_view setting, Console console) {
    const std::size_t equals = std::min(setting.find('='), setting.size());
    RamCell& cell = find_cell(cells, plain_name(setting.substr(0, equals)));
    cell.address = parse_address(setting.substr(std::min(equals + 1, setting.size())), console);
    cell.base = {};
}

void check_cell(const RamCell& cell, Console console) {
    const bool outside = cell.address + cell.size() > work_ram_size(console);
    if (!outside && (cell.kind == RamCell::Kind::byte || cell.address % 2 == 0)) return;
    throw Error(fmt::format("--address puts {} at {}, {}; check it", cell.name, address_text(cell, console),
                            outside ? "past the end of work RAM" : "but a word's address is even"));
}
}  // namespace

CellList locate_cells(const Adapter& adapter, std::span<const std::string> addresses) {
    const std::span<const RamCell> stock = map_of(adapter).cells;
    const Console console = adapter.game->console;
    std::vector<RamCell> cells(stock.begin(), stock.end());
    for (const std::string& setting : addresses) {
        at_place(in_quotes(setting), [&] { move_cell(cells, setting, console); });
    }
    for (RamCell& cell : cells) {
        if (cell.address == RamCell::nowhere) continue;
        if (!cell.base.empty()) cell.address += find_cell(cells, cell.base).address;
        check_cell(cell, console);
    }
    return {console, std::move(cells)};
}

Json to_json(const CellList& list) {
    Json addresses = Json::object();
    for (const RamCell& cell : list.cells) {
        if (cell.address != RamCell::nowhere) addresses[cell.name] = address_text(cell, list.console);
    }
    return {{"addresses", addresses}};
}

std::string to_text(const CellList& list) {
    std::vector<std::vector<std::string>> rows{{"cell", "address", "size", "moves with"}};
    for (const RamCell& cell : list.cells) {
        if (cell.address == RamCell::nowhere) continue;
        const char* words = cell.kind == RamCell::Kind::long_word ? "long" : "word";
        rows.push_back({std::string(cell.name), address_text(cell, list.console), cell.size() == 1 ? "byte" : words,
                        std::string(cell.base)});
    }
    return table_text(rows);
}
}  // namespace subpixel
