#include "subpixel/session/shared_link.hpp"

#include <fmt/core.h>

#include "subpixel/core/cartridge.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/session/opening.hpp"
#include "subpixel/session/run_parcel.hpp"

namespace subpixel {
namespace {
constexpr std::string_view link_version = "1.";
/// A few letters can stand for any number of frames, and all up to the playhead are played on opening.
constexpr std::size_t link_frames = 1'000'000;
constexpr std::size_t link_files = 256;

void check_link_limits(std::size_t frames, std::size_t files) {
    if (frames > link_frames) throw Error("a link holds at most 1,000,000 frames; pass the run on as files");
    if (files > link_files) throw Error("a link holds at most 256 files; pass the run on as files");
}

void set_list(Node& table, std::string_view key, std::span<const std::string> texts) {
    std::vector<Node> items;
    for (const std::string& text : texts) items.push_back(Node::of_text(text));
    if (!items.empty()) table.set(key, Node::of_list(std::move(items)));
}

std::span<const Node> list_at(const Node& table, std::string_view key) {
    const Node* list = table.find(key);
    return list != nullptr ? list->items() : std::span<const Node>();
}

/// The scenario first, and then its map.
Parcel parcel_of(const Session& session) {
    MapFiles map = map_files(session.scenario());
    const std::string name = session.scenario().path.stem().string() + ".toml";
    map.files.insert(map.files.begin(), {name, portable_toml(session, map.root / name)});
    return std::move(map.files);
}

Parcel take_files(const Node& header, std::string_view bytes) {
    Parcel parcel;
    for (const Node& file : list_at(header, "file")) {
        const auto size =
            static_cast<std::size_t>(file.at("size", "size = 100").value(range(0, static_cast<Value>(bytes.size()))));
        parcel.push_back({file.at("name", "name = \"run.toml\"").text(), std::string(bytes.substr(0, size))});
        bytes.remove_prefix(size);
    }
    if (parcel.empty() || extension_of(parcel.front().name) != ".toml") throw Error("it holds no scenario");
    return parcel;
}

SharedRun read_link(std::string_view text, const Path& store, const Overrides& own) {
    if (!text.starts_with(link_version)) {
        const bool is_later = parse_integer(text.substr(0, text.find('.'))) > 1;
        throw Error(is_later ? "a later version of Subpixel made it; open it in that version"
                             : "it is cut short or damaged; copy the whole of it again");
    }
    const std::string bytes = from_link_text(text.substr(link_version.size()));
    const std::string_view toml = bytes.c_str();
    const Node header = Node::parse(toml, "its header");
    const Parcel parcel = take_files(header, std::string_view(bytes).substr(std::min(toml.size() + 1, bytes.size())));
    const Node& keys = header.at("keys", "keys = \"R*30\"");
    const Value frame = header.value_or("frame", range(0, link_frames), 0);
    LinkedView view;
    if (const Node* lesson = header.find("lesson")) view.lesson = lesson->text();
    for (const Node& overlay : list_at(header, "overlays")) view.overlays.push_back(overlay.text());
    Overrides overrides;
    for (const Node& field : list_at(header, "fields")) overrides.fields.push_back(field.text());
    header.reject_unknown_keys();
    check_link_limits(parse_keys(keys.text()).size(), parcel.size());

    Node document = Node::parse(parcel.front().bytes, parcel.front().name);
    if (has_real_act(document)) {
        if (!own.rom && !own.disassembly) throw Unavailable("it plays one of the game's own acts, which no link holds");
        overrides.rom = own.rom;
        overrides.disassembly = own.disassembly;
    }
    Scenario scenario = make_scenario(std::move(document), unpack(parcel, store) / parcel.front().name, overrides);
    overlay_bits(*scenario.adapter, view.overlays);
    std::vector<Input> inputs = parse_keys(keys.text(), pad_buttons(scenario.game().console));
    SharedRun run{Session(std::move(scenario), std::move(inputs)), std::move(view)};
    run.session.set_markers(Markers::from_comments(parcel.front().bytes));
    run.session.mark_saved();
    run.session.seek(static_cast<std::size_t>(frame));
    return run;
}

/// A map may name a file by a path that means nothing elsewhere, or have changed since it was loaded.
void check_link(std::string_view link, const Session& session, const Path& store) {
    std::optional<SharedRun> opened;
    at_place("a link would not open", [&] { opened = read_link(link, store, {}); });
    const auto ending = [](const Session& run) { return final_state(run.engine(), run.inputs()); };
    if (opened && ending(opened->session) != ending(session))
        throw Error("a link would not give the same frames; open the scenario again, and then share it");
}
}  // namespace

std::string shared_link(const Session& session, const LinkedView& view, const Path& store) {
    const Parcel parcel = parcel_of(session);
    check_link_limits(session.length(), parcel.size());
    Node header;
    header.set("keys", Node::of_text(to_keys(session.inputs())));
    header.set("frame", Node::of_integer(static_cast<std::int64_t>(session.frame())));
    if (!view.lesson.empty()) header.set("lesson", Node::of_text(view.lesson));
    set_list(header, "overlays", view.overlays);
    set_list(header, "fields", session.scenario().overrides.fields);
    std::vector<Node> entries(parcel.size());
    std::string contents;
    for (std::size_t index = 0; index < parcel.size(); ++index) {
        entries[index].set("name", Node::of_text(parcel[index].name));
        entries[index].set("size", Node::of_integer(std::ssize(parcel[index].bytes)));
        contents += parcel[index].bytes;
    }
    header.set("file", Node::of_list(std::move(entries)));

    const std::string link = std::string(link_version) + to_link_text(header.to_toml() + '\0' + contents);
    if (!has_real_act(session.scenario().document)) check_link(link, session, store);
    return std::string(run_link_mark) + link;
}

std::optional<SharedRun> open_shared_link(std::string_view text, const Path& store, const Overrides& own) {
    const std::size_t start = text.find(run_link_mark);
    if (start == std::string_view::npos) return {};
    const auto placed = [](const Error& error) { return fmt::format("cannot open this link: {}", error.what()); };
    try {
        return read_link(text.substr(start + run_link_mark.size()), store, own);
    } catch (const Unavailable& error) {
        throw Unavailable(placed(error));
    } catch (const Error& error) {
        throw Error(placed(error));
    }
}
}  // namespace subpixel
