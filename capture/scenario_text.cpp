#include "scenario_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/rule_codes.hpp"
#include "subpixel/jobs/scenario.hpp"

namespace subpixel::emulation {
namespace {
namespace fs = std::filesystem;

constexpr std::string_view mark =
    "# Written by `subpixel capture`, which may replace this file until you remove this line.";

/// A scenario in the making.
class ScenarioWriter {
public:
    ScenarioWriter(const RealGame& real, const CaptureRequest& request, const Recording& recording, const Path& path)
        : real_(real),
          request_(request),
          recording_(recording),
          ram_(recording.act != nullptr && recording.opening ? *recording.opening : *recording.start),
          path_(path) {}

    std::string text(const Movie& movie) {
        if (recording_.act != nullptr) scene_.unread = scene_.unread_by_act;
        list_later_changes(movie);
        const std::string toml = document().to_toml();
        return comments() + toml;
    }

    /// Whether the model, playing the act from its start, comes to the recording's first frame as the game did.
    bool follows_lead_in() {
        if (!recording_.opening) return false;
        if (recording_.played.empty()) return true;
        try {
            const Scenario scenario = make_scenario(document(), path_);
            const Snapshot state = scenario.engine->start();
            return std::all_of(recording_.columns.begin(), recording_.columns.end(), [&](const RamValue& column) {
                const Value real = column.read(*recording_.start);
                return real == absent || real == scenario.game().field(column.name).access.get(state.data());
            });
        } catch (const Error&) {
            return false;  // A hack's level data may be unreadable. Whoever loads the scenario is told why.
        }
    }

private:
    Node document() {
        const RamAct* act = recording_.act;
        Node table;
        table.set("game", Node::of_text(real_.game.name));
        if (act != nullptr && !scene_.sidekick.empty()) table.set(sidekick_key, Node::of_text(scene_.sidekick));
        table.set("level", level());
        if (act != nullptr) {
            table.set("engine", engine(*act));
        } else {
            if (!real_.map.world.empty()) table.set("world", world());
            table.set("start", start());
        }
        write_rules(table, coded_rules());
        if (!scene_.character.empty()) table.set(character_rule, Node::of_text(scene_.character));
        return table;
    }

    /// `target` as the scenario must name it.
    [[nodiscard]] Node path_to(const Path& target) const {
        return Node::of_text(fs::proximate(fs::absolute(target), fs::absolute(path_).parent_path()).generic_string());
    }

    Node level() {
        if (request_.level) return path_to(*request_.level);
        if (scene_.level.entries().empty()) {
            const std::string map = path_.filename().replace_extension(".tmx").string();
            scene_.unread.push_back("the terrain (draw it as " + in_quotes(map) + ", or name a map with --level)");
            return Node::of_text(map);
        }
        Node level;
        level.set(request_.disassembly ? "disassembly" : "rom",
                  path_to(request_.disassembly.value_or(request_.emulation.rom)));
        for (const Node& entry : scene_.level.entries()) level.set(entry.key(), entry);
        if (recording_.act == nullptr) {
            level.set("springs", Node::of_boolean(true));
            scene_.unread.emplace_back(
                "the act's objects, since the model cannot follow the act from its start to here");
        }
        return level;
    }

    [[nodiscard]] Node world() const {
        Node table;
        for (const RamValue& key : real_.map.world) {
            if (key.applies_to(ram_)) table.set(key.name, Node::of_integer(key.read(ram_)));
        }
        return table;
    }

    [[nodiscard]] Node engine(const RamAct& act) const {
        Node table;
        table.set(act.video_counter, Node::of_integer(ram_[act.video_counter]));
        const Pad held = real_.map.pad.decode(ram_["pad"]) & real_.game.buttons;
        if (!held.empty()) table.set(held_key, Node::of_text(to_string(held)));
        if (!recording_.played.empty()) table.set(played_key, Node::of_text(to_keys(recording_.played)));
        return table;
    }

    Node start() {
        Node table;
        for (const std::span<const RamValue> keys : {std::span(recording_.columns), real_.map.start}) {
            for (const RamValue& key : keys) {
                const Field* field = key.applies_to(ram_) ? &real_.game.field(key.name) : nullptr;
                const Value value = field != nullptr && field->access.set != nullptr ? key.read(ram_) : absent;
                if (value == absent || (value == 0 && key.name != "x" && key.name != "y")) continue;
                if (!field->domain.contains(value)) {
                    scene_.unread.push_back(fmt::format("{} = {}, which our model lacks", key.name, value));
                } else {
                    const bool is_flag = field->domain.kind == Domain::Kind::flag;
                    table.set(key.name, is_flag ? Node::of_integer(value) : Node::of_value(field->domain, value));
                }
            }
        }
        return table;
    }

    /// The rules as the codes leave them. One that gives lives, say, must not cost the user those that we know.
    RuleSet coded_rules() {
        std::vector<std::string> codes = real_.options.codes;
        if (auto all = rules_with(codes)) return *all;
        std::erase_if(codes, [&](const std::string& text) {
            const Code code = decode_code(text, real_.game.console);
            const bool is_unknown = effects_of(code, real_.game).empty() && !is_master_code(code, real_.game);
            if (is_unknown) scene_.unread.push_back(fmt::format("the code {}, which changes no rule of ours", text));
            return is_unknown;
        });
        if (auto known = rules_with(codes)) return *known;
        scene_.unread.emplace_back("the codes, which our rules cannot follow (`subpixel code` says why)");
        return RuleSet(real_.game);
    }

    [[nodiscard]] std::optional<RuleSet> rules_with(std::span<const std::string> codes) const {
        RuleSet rules(real_.game);
        std::vector<std::string> notes;
        try {
            if (!codes.empty()) apply_codes(rules, codes, notes);
        } catch (const Error&) {
            return {};
        }
        return rules;
    }

    void list_later_changes(const Movie& movie) {
        if (recording_.act == nullptr && !recording_.drifting_key.empty()) {
            scene_.unread.push_back(fmt::format("changes to [world], the first of them to {} on frame {}",
                                                recording_.drifting_key, recording_.drifting_frame));
        }
        const std::span played = std::span(movie.rows).first(recording_.end_row).subspan(first_row());
        if (recording_.act != nullptr && !scene_.sidekick.empty() && has_second_player(played))
            scene_.unread.emplace_back("the second pad, which steers the sidekick");
    }

    [[nodiscard]] std::size_t first_row() const { return recording_.stretches.front().row; }

    [[nodiscard]] std::string comments() const {
        std::string text = fmt::format("{}\n# Frame 1 is row {} of {}.\n", mark, first_row(),
                                       in_quotes(request_.input.filename().string()));
        const std::vector<std::string_view> codes(real_.options.codes.begin(), real_.options.codes.end());
        if (!codes.empty()) text += fmt::format("# The game ran with the codes {}.\n", join(codes, " "));
        for (const std::string& item : scene_.unread) {
            text += "# Not captured: " + item + ".\n";
            real_.control.note("not captured: " + item);
        }
        return text;
    }

    const RealGame& real_;
    const CaptureRequest& request_;
    const Recording& recording_;
    const Ram& ram_;  ///< Where the scenario begins.
    const Path& path_;
    RamScene scene_ = real_.map.scene(ram_);
};
}  // namespace

std::string captured_scenario(const RealGame& real, const CaptureRequest& request, const Movie& movie,
                              const Recording& recording, const Path& path) {
    return ScenarioWriter(real, request, recording, path).text(movie);
}

bool model_reaches_start(const RealGame& real, const CaptureRequest& request, const Recording& recording) {
    return ScenarioWriter(real, request, recording, request.trace).follows_lead_in();
}

bool is_captured_scenario(const Path& path) { return read_text(path).starts_with(mark); }
}  // namespace subpixel::emulation
