// An act from sonicretro/s2disasm, as any commit since its first lays it out, or as its branches split it.
#include <fmt/core.h>

#include <set>

#include "act_data.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::sonic {
namespace {
/// Removes the first line from `text`, and gives it without its comment or the spaces round it.
std::string_view take_code(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return trim(line.substr(0, line.find(';')));
}

/// The disassembly, which remembers the files that gave something.
class Disassembly {
public:
    explicit Disassembly(Path root) : root_(std::move(root)) {
        sources_.push_back({remember(root_ / "s2.asm"), "\n" + read_bytes(root_ / "s2.asm")});
    }

    [[nodiscard]] const std::vector<Path>& files() const { return files_; }
    [[nodiscard]] bool has(const std::string& name) const {
        std::error_code ignored;
        return std::filesystem::is_regular_file(root_ / name, ignored);
    }

    /// `old_name` is what the file used to be called.
    GameBytes read(const std::string& name, std::size_t least_bytes = 0, const std::string& old_name = "") {
        const Path path = remember(root_ / (!has(name) && has(old_name) ? old_name : name));
        GameBytes bytes{read_bytes(path)};
        at_place(path.string(), [&] {
            if (name.ends_with(".kos")) bytes = GameBytes::unpack(bytes.data);
            if (bytes.data.size() < least_bytes)
                throw Error(fmt::format("it should hold at least {} bytes", least_bytes));
        });
        return bytes;
    }

    /// Packed files were called .bin until September 2023.
    GameBytes unpack(const std::string& stem, std::size_t least_bytes = 0) {
        return read(stem + ".kos", least_bytes, stem + ".bin");
    }

    struct Source {
        Path path;
        std::string text;
    };

    /// The file that has a line beginning with `start`, from that line on. It is s2.asm or one that that includes.
    std::optional<Source> find(std::string_view start) {
        for (std::size_t index = 0; index < sources_.size(); ++index) {
            const Source& source = sources_[index];
            const std::size_t at = source.text.find(fmt::format("\n{}", start));
            if (at != std::string::npos) return Source{remember(source.path), source.text.substr(at + 1)};
            if (index == searched_for_includes_) add_includes(std::string(sources_[searched_for_includes_++].text));
        }
        return {};
    }

private:
    Path remember(const Path& path) {
        if (std::find(files_.begin(), files_.end(), path) == files_.end()) files_.push_back(path);
        return path;
    }

    void add_includes(std::string_view text) {
        while (!text.empty()) {
            const std::string_view code = take_code(text);
            const std::size_t quote = code.find('"');
            if (quote == std::string_view::npos || lower_case(trim(code.substr(0, quote))) != "include") continue;
            const std::string_view name = code.substr(quote + 1, code.rfind('"') - quote - 1);
            std::error_code missing;
            const Path path = std::filesystem::canonical(beside(root_ / "s2.asm", name), missing);
            if (!missing && std::filesystem::is_regular_file(path, missing) && included_.insert(path).second) {
                sources_.push_back({path, "\n" + read_bytes(path)});
            }
        }
    }

    Path root_;
    std::vector<Path> files_;
    std::vector<Source> sources_;
    std::size_t searched_for_includes_ = 0;
    std::set<Path> included_;
};

/// The operands of the table of words that `text` begins with: a `zoneOrderedTable`, or a run of `dc.w`.
std::vector<std::string_view> operands_of_table(std::string_view text) {
    bool is_by_zone = take_code(text).find("zoneOrderedTable") != std::string_view::npos;
    std::vector<std::string_view> operands;
    while (!text.empty()) {
        std::string_view code = take_code(text);
        const std::size_t size = code.find(".w");
        const std::string_view directive = code.substr(0, size);
        if (size == std::string_view::npos || !(directive.ends_with("zoneTableEntry") || directive.ends_with("dc"))) {
            if (is_by_zone ? code.starts_with("zoneTableEnd") : !code.empty()) break;
            continue;
        }
        is_by_zone = is_by_zone || directive.ends_with("zoneTableEntry");
        for (std::size_t comma = size + 1; comma != std::string_view::npos; comma = code.find(',')) {
            code.remove_prefix(comma + 1);
            operands.push_back(trim(code.substr(0, code.find(','))));
        }
    }
    return operands;
}

std::array<int, 4> read_camera_limits(Disassembly& disassembly, ActName act) {
    const auto source = disassembly.find("LevelSize:");
    const auto operands = operands_of_table(source ? std::string_view(source->text) : "");
    const std::string place = (source ? source->path : disassembly.files().front()).string();
    std::array<int, 4> limits{};
    std::size_t index = limits.size() * table_row(act);
    if (index + limits.size() > operands.size()) {
        throw Error(place + ": the table after LevelSize: is missing, or too short for this act");
    }
    for (int& limit : limits) {
        const std::string_view operand = operands[index++];
        const auto value = parse_integer(operand);
        if (!value) throw Error(place + ": LevelSize needs four plain numbers for this act, not " + in_quotes(operand));
        limit = static_cast<int>(*value);
    }
    return limits;
}

/// There is a table for all zones and then the game's own short one, and an option chooses between them.
std::optional<int> read_water(Disassembly& disassembly, ActName act) {
    constexpr std::string_view label = "\nWaterHeight:";
    const auto source = has_water(act) ? disassembly.find(label.substr(1)) : std::nullopt;
    if (!source) return {};
    std::string_view text = source->text;
    const auto option = disassembly.find("useFullWaterTables");
    std::string_view setting = option ? std::string_view(option->text) : "";
    const std::size_t second = text.find(label);
    if (take_code(setting).ends_with('0') && second != std::string_view::npos) text.remove_prefix(second + 1);

    const std::vector<std::string_view> heights = operands_of_table(text);
    const bool is_short = heights.size() <= 2 * first_water_row;
    const auto row = static_cast<std::size_t>(table_row(act) - (is_short ? first_water_row : 0));
    const auto height = row < heights.size() ? parse_integer(heights[row]) : std::nullopt;
    return height ? std::optional<int>(static_cast<std::int16_t>(*height)) : std::nullopt;
}

std::map<int, std::string> read_object_names(Disassembly& disassembly) {
    constexpr std::string_view prefix = "ObjPtr_";
    const auto source = disassembly.find("Obj_Index:");
    std::string_view text = source ? std::string_view(source->text) : "";
    std::map<int, std::string> names;
    bool is_alternative = false;  // Both branches of an `if` give the same ids.
    for (int id = 1; !text.empty() && id <= UINT8_MAX;) {
        const std::string_view code = take_code(text);
        if (code.starts_with("ObjNull:")) break;
        if (code == "else" || code == "endif") is_alternative = code == "else";
        if (is_alternative || code.find("dc.l") == std::string_view::npos) continue;
        if (code.starts_with(prefix)) names[id] = code.substr(prefix.size(), code.find(':') - prefix.size());
        ++id;
    }
    return names;
}

void read_collision(Disassembly& disassembly, const Zone& zone, ActData& data) {
    data.heights =
        disassembly.read("collision/Collision array - Vertical.bin", tile_size, "collision/Collision array 1.bin");
    const std::size_t size = data.heights.data.size();
    data.widths =
        disassembly.read("collision/Collision array - Horizontal.bin", size, "collision/Collision array 2.bin");
    data.angles = disassembly.read("collision/Curve and resistance mapping.bin", size / tile_size);

    std::string shared(zone.shared);
    if (const std::size_t joint = shared.find('_'); joint != std::string::npos) shared.replace(joint, 1, " and ");
    data.indexes[0] = disassembly.unpack(fmt::format("collision/{} primary 16x16 collision index", shared));
    const std::string secondary = fmt::format("collision/{} secondary 16x16 collision index", shared);
    const bool may_lack = zone.name == "MCZ" || zone.name == "MTZ" || zone.name == "OOZ";
    const bool lacks = may_lack && !disassembly.has(secondary + ".kos") && !disassembly.has(secondary + ".bin");
    data.indexes[1] = lacks ? data.indexes[0] : disassembly.unpack(secondary);
}
}  // namespace

ImportedLevel import_disassembly(const Path& folder, ActName act, bool with_springs) {
    const Zone& zone = zone_of(act);
    const std::string name = fmt::format("{}_{}", zone.name, act.number);
    const std::string short_name = zone.acts == 1 ? std::string(zone.name) : name;
    Disassembly disassembly(folder);

    ActData data;
    constexpr std::size_t layout_row = 256;
    data.layout = disassembly.unpack("level/layout/" + short_name, layout_row);
    data.chunks = disassembly.unpack(fmt::format("mappings/128x128/{}", zone.shared));
    read_collision(disassembly, zone, data);
    data.objects = disassembly.read("level/objects/" + name + ".bin");
    const std::string rings = "level/rings/" + name + ".bin";
    if (disassembly.has(rings)) data.rings = disassembly.read(rings);
    data.start = disassembly.read("startpos/" + name + ".bin", 4, "startpos/" + short_name + ".bin");
    data.camera_limits = read_camera_limits(disassembly, act);
    data.water_y = read_water(disassembly, act);
    data.object_names = read_object_names(disassembly);

    std::optional<ImportedLevel> level;
    at_place(folder.string(), [&] { level = level_of(data, act, with_springs); });
    if (!disassembly.has(rings)) level->act->notes.push_back("the act has no rings, since there is no file " + rings);
    level->files = disassembly.files();
    return std::move(*level);
}
}  // namespace subpixel::sonic
