#include "subpixel/session/lesson.hpp"

#include <fmt/core.h>

#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/session/lesson_judge.hpp"
#include "subpixel/session/opening.hpp"

namespace subpixel {
namespace {
constexpr std::size_t most_companions = 3;

std::span<const Node> items_at(const Node& table, std::string_view key) {
    const Node* list = table.find(key);
    return list != nullptr ? list->items() : std::span<const Node>{};
}

/// As one paragraph, however the file breaks its lines.
std::string prose_of(const Node& node) {
    std::string prose;
    for (const char letter : trim(node.text())) {
        const bool is_space = static_cast<unsigned char>(letter) <= ' ';
        if (!is_space || !prose.ends_with(' ')) prose += is_space ? ' ' : letter;
    }
    return prose;
}

std::string prose_at(const Node& table, const std::string& key) { return prose_of(table.at(key, key + " = \"...\"")); }

std::string prose_or(const Node& table, std::string_view key, std::string_view otherwise = {}) {
    const Node* node = table.find(key);
    return node != nullptr ? prose_of(*node) : std::string(otherwise);
}

double speed_at(const Node& table, double otherwise) {
    const Node* percent = table.find("speed_percent");
    return percent != nullptr ? static_cast<double>(percent->value(range(5, 400))) / 100 : otherwise;
}

std::vector<Input> keys_of(const Node& node, const GameInfo& game) {
    const std::string& text = node.text();
    std::vector<Input> inputs;
    node.blame([&] { inputs = parse_keys(text, pad_buttons(game.console)); });
    if (inputs.size() > longest_try) node.fail(fmt::format("a lesson's keys may have at most {} steps", longest_try));
    return inputs;
}

/// A table of `name = "Label"` lines.
template <class Thing, class Find>
std::vector<Labelled<Thing>> labelled_at(const Node& table, std::string_view key, Find find) {
    std::vector<Labelled<Thing>> all;
    const Node* labels = table.find(key);
    if (labels == nullptr) return all;
    for (const Node& entry : labels->entries()) {
        const std::string label = prose_of(entry);
        entry.blame([&] { all.push_back({find(entry.key()), label}); });
    }
    return all;
}

void read_goal(Lesson& lesson, const Node& table) {
    const GameInfo& game = lesson.scenario.game();
    const auto trigger_of = [&](const Node& entry) { return Trigger(game, entry.at("when", "when = \"x >= 150\"")); };
    const Node& tasks = table.at("task", "[[lesson.task]] with say = \"...\" and when = \"x >= 150\"");
    for (const Node& task : tasks.items()) {
        lesson.tasks.push_back({prose_at(task, "say"), trigger_of(task), speed_at(task, lesson.speed)});
    }
    if (lesson.tasks.empty()) tasks.fail("a lesson needs at least one [[lesson.task]]");
    const Domain task_numbers = range(1, static_cast<Value>(lesson.tasks.size()));
    for (const Node& entry : items_at(table, "miss")) {
        Lesson::Miss miss{prose_at(entry, "say"), trigger_of(entry)};
        for (const Node& number : items_at(entry, "during")) {
            miss.tasks.push_back(static_cast<std::size_t>(number.value(task_numbers) - 1));
        }
        lesson.misses.push_back(std::move(miss));
    }
    lesson.timed = game.buttons;
    if (const Node* timed = table.find("timed")) {
        const std::string& letters = timed->text();
        timed->blame([&] { lesson.timed = parse_pad(letters, game.buttons); });
    }
}

void read_panel(Lesson& lesson, const Node& table) {
    const GameInfo& game = lesson.scenario.game();
    lesson.values = labelled_at<const Field*>(table, "values", [&](const auto& name) { return &game.field(name); });
    lesson.sliders = labelled_at<const Rule*>(table, "sliders", [&](const auto& name) { return &game.rule(name); });
    lesson.start_values = labelled_at<const Field*>(table, "start_values", [&](const std::string& name) {
        if (game.field(name).access.set == nullptr) throw Error(name + " cannot be set at the start");
        return &game.field(name);
    });
    lesson.explained = labelled_at<Events>(table, "explain", [&](const auto& name) { return event_named(game, name); });
    for (const Node& overlay : items_at(table, "overlays")) {
        const std::string& name = overlay.text();
        overlay.blame([&] { lesson.overlays |= overlay_bits(*lesson.scenario.adapter, {&name, 1}); });
    }
    if (const Node* steps = table.find("table")) {
        const std::string& name = steps->at("field", "field = \"y_vel\"").text();
        const auto count = static_cast<std::size_t>(steps->at("steps", "steps = 10").value(range(1, 60)));
        const std::string label = prose_at(*steps, "label");
        steps->blame([&] { lesson.table = {&game.field(name), count, label}; });
        if (game.field(name).domain.kind == Domain::Kind::text) steps->fail(name + " is text, and a table has numbers");
    }
    lesson.chart_seconds = static_cast<double>(table.value_or("height_chart_seconds", range(0, 30), 0));
}

void read_company(Lesson& lesson, const Node& table) {
    const Scenario& own = lesson.scenario;
    if (const Node* ghost = table.find("ghost")) {
        if (Node(*ghost).find("start") != nullptr) ghost->fail("a ghost starts where the player does; give only set");
        lesson.ghost = {varied(own, *ghost).engine->rules(), prose_at(*ghost, "label")};
    }
    for (const Node& entry : items_at(table, "beside")) {
        if (lesson.companions.size() == most_companions) entry.fail("there is room for 3 runs beside the player's");
        Scenario scenario = own;
        if (const Node* file = entry.find("scenario")) {
            const std::string& name = file->text();
            file->blame([&] { scenario = load_scenario(beside(own.path, name)); });
        }
        Lesson::Companion companion{prose_at(entry, "label"), varied(std::move(scenario), entry)};
        if (const Node* keys = entry.find("keys")) companion.inputs = keys_of(*keys, companion.scenario.game());
        lesson.companions.push_back(std::move(companion));
    }
    lesson.own_label = prose_or(table, "own_label", "You");
    lesson.view_width = static_cast<double>(table.value_or("view_width", range(16, 4096), own.adapter->screen_width));
    if (const Node* sync = table.find("sync")) lesson.sync.emplace(own.game(), *sync);
}

void check_demonstration(const Lesson& lesson, const Node& keys) {
    const Judgement judgement = judge_try(lesson, *lesson.scenario.engine, lesson.demonstration);
    if (judgement.verdict == Verdict::success) return;
    const std::string ending =
        judgement.verdict == Verdict::undecided ? "ends" : fmt::format("misses ({})", in_quotes(judgement.detail));
    keys.fail(fmt::format("the demonstration {} on frame {} with task {} not done; mend its keys or that task", ending,
                          judgement.frame, judgement.tasks_done + 1));
}
}  // namespace

Scenario varied(Scenario scenario, const Node& table) {
    RuleSet rules = scenario.engine->rules();
    for (const Node& item : items_at(table, "set")) {
        const std::string& setting = item.text();
        item.blame([&] { rules.assign(setting); });
    }
    std::vector<std::pair<const Field*, Value>> start;
    for (const Node& item : items_at(table, "start")) {
        const std::string& setting = item.text();
        item.blame([&] {
            const Condition equation = parse_condition(scenario.game(), setting);
            if (equation.comparison != Comparison::equal) throw Error(in_quotes(setting) + " is not FIELD=VALUE");
            start.emplace_back(equation.field, equation.value);
        });
    }
    table.blame([&] { scenario.engine = scenario.engine->with_rules(rules)->with_start(start); });
    return scenario;
}

bool is_lesson(const Path& path) { return extension_of(path) == ".toml" && Node::load(path).find("lesson") != nullptr; }

Lesson load_lesson(const Path& path, const Overrides& overrides) {
    const Node document = Node::load(path);
    Node table = document.at("lesson", "[lesson] with title, text, demonstration and a [[lesson.task]]");
    Lesson lesson{make_scenario(document, path, overrides)};
    lesson.title = prose_at(table, "title");
    lesson.summary = prose_or(table, "summary");
    lesson.text = prose_at(table, "text");
    lesson.success = prose_or(table, "success");
    lesson.differs = prose_or(table, "differs");
    lesson.speed = speed_at(table, 1);
    table.erase("proof");  // The tests read it.
    const Node& demonstration = table.at("demonstration", "demonstration = \"R*30 RA*4 R*20\"");
    lesson.demonstration = keys_of(demonstration, lesson.scenario.game());
    read_goal(lesson, table);
    read_panel(lesson, table);
    read_company(lesson, table);
    table.reject_unknown_keys();
    check_demonstration(lesson, demonstration);
    return lesson;
}
}  // namespace subpixel
